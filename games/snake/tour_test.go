package snake

// tour is a closed path through every cell that is not wall. A snake that
// keeps to one can never crash, and so fills the board.
type tour struct {
	way    [boardSize][boardSize]direction // out of each cell
	border uint8                           // the blocks start inside it
}

func (t *tour) next(c cell) cell { return c.next(t.way[c.row][c.column]) }

// newTour makes a small loop in each block of 2 by 2 cells, and splices them into one.
func newTour(r *rules) *tour {
	t := &tour{}
	if r.mode == wallsMode {
		t.border = 1
	}
	for c := range everyCell {
		t.way[c.row][c.column] = [2][2]direction{{right, down}, {up, left}}[(c.row+t.border)%2][(c.column+t.border)%2]
	}
	for loop := t.from(r.snake.head); len(loop.cells) < int(r.room); loop = t.from(r.snake.head) {
		for _, c := range loop.cells {
			if other := t.partner(c); !r.walls.has(other) && loop.place(other) < 0 {
				t.splice(c)
				break
			}
		}
	}
	return t
}

// otherWay is a cell's second way out, as if the rows and columns were one-way streets.
func (t *tour) otherWay(c cell) direction {
	if way := t.way[c.row][c.column]; way == left || way == right {
		return [2]direction{up, down}[(c.column+t.border)%2]
	}
	return [2]direction{right, left}[(c.row+t.border)%2]
}

// partner is the one other cell that can lead to the same two cells as c.
func (t *tour) partner(c cell) cell { return t.next(c).next(t.otherWay(c)) }

// splice swaps where a cell and its partner lead. That cuts one loop into two, or joins two into one.
func (t *tour) splice(c cell) {
	for _, end := range []cell{c, t.partner(c)} {
		t.way[end.row][end.column] = t.otherWay(end)
	}
}

// loop is the cells of a tour in order.
type loop struct {
	cells  []cell
	places [boardSize][boardSize]int // from 1
}

// place is how many steps into the loop a cell is, or -1.
func (l *loop) place(c cell) int { return l.places[c.row][c.column] - 1 }

func (t *tour) from(start cell) *loop {
	l := &loop{}
	for c := start; l.place(c) < 0; c = t.next(c) {
		l.cells = append(l.cells, c)
		l.places[c.row][c.column] = len(l.cells)
	}
	return l
}

// toward shortens the way to a target as far as it can, and returns the snake's next direction.
func (t *tour) toward(r *rules, target cell) direction {
	for t.shorten(r, target) {
	}
	return t.way[r.snake.head.row][r.snake.head.column]
}

// shorten cuts the longest detour that it can from before the target, and
// splices it in after. The part of the tour under the snake stays as it is.
func (t *tour) shorten(r *rules, target cell) bool {
	l := t.from(r.snake.head)
	goal, lastFree := l.place(target), int(r.room-r.snake.length())
	var cut, join cell
	longest := 0
	for from, c := range l.cells[:goal] {
		to := l.place(t.partner(c))
		if to >= goal || to-from <= longest {
			continue
		}
		for _, inner := range l.cells[from+1 : to] {
			if place := l.place(t.partner(inner)); place >= goal && place <= lastFree {
				cut, join, longest = c, inner, to-from
				break
			}
		}
	}
	if longest > 0 {
		t.splice(cut)
		t.splice(join)
	}
	return longest > 0
}

func everyCell(yield func(cell) bool) {
	for i := range boardSize * boardSize {
		if !yield(cell{uint8(i % boardSize), uint8(i / boardSize)}) {
			return
		}
	}
}
