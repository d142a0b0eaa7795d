package tictactoe

import "github.com/pocketcade/pocketcade/game"

// opponent is who plays O.
type opponent uint8

const (
	easy opponent = iota
	medium
	unbeatable
	secondPlayer
)

// thinkingTicks is how long the computer waits. It moves in the next tick, a
// second after the move before.
const thinkingTicks = 32

// computer chooses a move: call begin, think on each of thinkingTicks ticks, and then move.
type computer struct {
	level    opponent
	position position
	search   search
}

func (c *computer) begin(level opponent, p position) {
	c.level, c.position = level, p
	c.search.begin(p)
}

func (c *computer) think() {
	if c.level == unbeatable {
		c.search.advance()
	}
}

// move draws one of the moves that the level likes, each as likely as the others.
func (c *computer) move(rand *game.Rand) cells {
	liked := c.likedMoves()
	for skip := rand.Below(uint16(liked.count())); skip > 0; skip-- {
		liked = liked.rest()
	}
	return liked.first()
}

func (c *computer) likedMoves() cells {
	switch c.level {
	case unbeatable:
		return c.search.bestMoves
	case medium:
		if wins := c.position.wins(); wins != 0 {
			return wins
		}
		if threats := c.position.threats(); threats != 0 {
			return threats
		}
	}
	return easyMoves(c.position)
}

// easyBlocks are the only threats that Easy sees, in the order that it looks.
// There are 24 in all. Can you find the others, and beat it every time?
var easyBlocks = [...]struct{ pair, block cells }{
	{cell0 | cell1, cell2},
	{cell0 | cell2, cell1},
	{cell1 | cell2, cell0},
	{cell3 | cell4, cell5},
	{cell4 | cell5, cell3},
	{cell3 | cell5, cell4},
	{cell4 | cell7, cell1},
}

// easyMoves is a rule of thumb: open with two corners, then block a threat
// that it knows, or else take a corner. It never looks for its own win.
func easyMoves(p position) cells {
	free := p.free()
	if p.mine.count() >= 2 {
		for i := range uint8(len(easyBlocks)) {
			if known := &easyBlocks[i]; known.pair&^p.theirs == 0 && known.block&free != 0 {
				return known.block
			}
		}
	}
	if free&corners != 0 {
		return free & corners
	}
	return free
}
