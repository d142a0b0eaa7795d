package tictactoe

// cells is a set of the board's nine cells, a bit each:
//
//	0 1 2
//	3 4 5
//	6 7 8
type cells uint16

const (
	cell0 cells = 1 << iota
	cell1
	cell2
	cell3
	cell4
	cell5
	cell6
	cell7
	cell8

	corners  = cell0 | cell2 | cell6 | cell8
	allCells = cell8<<1 - 1
)

// lines are the rows, then the columns, then the diagonals.
var lines = [...]cells{
	cell0 | cell1 | cell2, cell3 | cell4 | cell5, cell6 | cell7 | cell8,
	cell0 | cell3 | cell6, cell1 | cell4 | cell7, cell2 | cell5 | cell8,
	cell0 | cell4 | cell8, cell2 | cell4 | cell6,
}

func cellAt(column, row uint8) cells { return cell0 << (3*row + column) }

// first is the lowest cell of the set, or none.
func (c cells) first() cells { return c & -c }

// rest is the set without its lowest cell.
func (c cells) rest() cells { return c & (c - 1) }

func (c cells) count() (n uint8) {
	for ; c != 0; c = c.rest() {
		n++
	}
	return n
}

// line is a whole line that the set holds, or no cells. A board's compiler
// copies a small function into every caller; noinline saves that flash.
//
//go:noinline
func (c cells) line() cells {
	for index := range uint8(len(lines)) {
		if lines[index]&^c == 0 {
			return lines[index]
		}
	}
	return 0
}

// completions are the cells, free or not, that would give the set a line.
func (c cells) completions() (found cells) {
	for index := range uint8(len(lines)) {
		if missing := lines[index] &^ c; missing.rest() == 0 {
			found |= missing
		}
	}
	return found
}

// position is the board as the player about to move sees it.
type position struct{ mine, theirs cells }

func (p position) free() cells { return allCells &^ (p.mine | p.theirs) }

// wins are the moves that win at once.
//
//go:noinline
func (p position) wins() cells { return p.mine.completions() & p.free() }

// threats are the moves with which the other player would win at once.
func (p position) threats() cells { return position{mine: p.theirs, theirs: p.mine}.wins() }

// after is what the other player sees once the move is made.
func (p position) after(move cells) position { return position{mine: p.theirs, theirs: p.mine | move} }

// outcome is how a round stands. That of a finished round is also its score.
type outcome uint8

const (
	oWon outcome = iota
	drawn
	xWon
	undecided
)

// round is one game. X is the human, and O the computer or a second human.
type round struct {
	x, o    cells
	xToMove bool
}

func (r *round) position() position {
	if r.xToMove {
		return position{mine: r.x, theirs: r.o}
	}
	return position{mine: r.o, theirs: r.x}
}

// play marks a cell for the player to move. If the cell is taken it reports
// false, and the turn stays with that player.
func (r *round) play(move cells) bool {
	if move&(r.x|r.o) != 0 {
		return false
	}
	if r.xToMove {
		r.x |= move
	} else {
		r.o |= move
	}
	r.xToMove = !r.xToMove
	return true
}

func (r *round) winningLine() cells { return r.x.line() | r.o.line() }

func (r *round) outcome() outcome {
	switch {
	case r.o.line() != 0:
		return oWon
	case r.x.line() != 0:
		return xWon
	case r.x|r.o == allCells:
		return drawn
	}
	return undecided
}
