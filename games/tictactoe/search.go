package tictactoe

// stepsPerTick is enough for the longest search, from the empty board, to end
// within thinkingTicks. A test tries every position.
const stepsPerTick = 400

// value is what a position is worth to the player about to move, if both play
// perfectly: 0 for a draw, and for a win the number of cells that were free
// before the winning move, so that a quicker win is worth more. One player's
// gain is the other's loss.
type value int8

const beyondAnyValue value = 10

// search is minimax with alpha-beta pruning. A recursive function would hold
// up the tick and fill an Uno's stack, so this one keeps the line of play that
// it is trying in an array, and can stop after any step.
type search struct {
	depth     uint8
	bestValue value
	// bestMoves holds every move that is worth bestValue, once the search is done.
	bestMoves cells
	// plies[0] is the real board, and each later ply is a move further on.
	plies [10]ply
}

// ply is one position in the line of play.
type ply struct {
	position
	// untried are the moves still to weigh. The first of them is being weighed.
	untried cells
	// The player to move can get atLeast, and the other need not allow more
	// than atMost. Once they meet, the remaining moves make no difference.
	atLeast, atMost value
}

func (s *search) begin(p position) {
	s.depth, s.bestValue, s.bestMoves = 0, -beyondAnyValue, p.wins()
	root := &s.plies[0]
	root.position, root.untried = p, 0
	root.atLeast, root.atMost = -beyondAnyValue, beyondAnyValue
	if s.bestMoves == 0 {
		root.untried = p.free()
	}
}

func (s *search) done() bool { return s.plies[0].untried == 0 }

// advance does one tick's share of the search.
func (s *search) advance() {
	for steps := uint16(stepsPerTick); steps > 0 && !s.done(); steps-- {
		if now := &s.plies[s.depth]; now.untried != 0 && now.atLeast < now.atMost {
			s.tryMove(now)
		} else {
			s.takeBack(-now.atLeast)
		}
	}
}

// tryMove goes one ply deeper. No move tried here wins: a ply that has a win
// is valued at once, and tries nothing.
func (s *search) tryMove(now *ply) {
	s.depth++
	next := &s.plies[s.depth]
	next.position = now.after(now.untried.first())
	next.untried, next.atLeast, next.atMost = 0, -now.atMost, -now.atLeast
	switch free := next.free(); {
	case free == 0:
		next.atLeast = 0
	case next.wins() != 0:
		next.atLeast = value(free.count())
	default:
		// Under a threat, anything but a block loses at once.
		if next.untried = next.threats(); next.untried == 0 {
			next.untried = free
		}
	}
}

// takeBack returns to the ply before, with what its move turned out to be worth.
func (s *search) takeBack(worth value) {
	s.depth--
	now := &s.plies[s.depth]
	move := now.untried.first()
	now.untried = now.untried.rest()
	switch {
	case s.depth > 0:
		now.atLeast = max(now.atLeast, worth)
	case worth > s.bestValue:
		// Asking for one less keeps a later move that ties from being pruned.
		s.bestValue, s.bestMoves, now.atLeast = worth, move, worth-1
	case worth == s.bestValue:
		s.bestMoves |= move
	}
}
