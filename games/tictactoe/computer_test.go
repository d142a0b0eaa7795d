package tictactoe

import (
	"math/big"
	"testing"

	"github.com/pocketcade/pocketcade/game"
)

// thought is a computer that has had its wait, as the game gives it.
func thought(level opponent, p position) *computer {
	c := new(computer)
	c.begin(level, p)
	for range thinkingTicks {
		c.think()
	}
	return c
}

func each(set cells) (single []cells) {
	for cell := cell0; cell <= cell8; cell <<= 1 {
		if set&cell != 0 {
			single = append(single, cell)
		}
	}
	return single
}

// evenSeeds make the generator's next state each of 1 to 2520. Every count of
// moves divides 2520, so these seeds give a move's odds exactly.
var evenSeeds = func() (seeds []uint32) {
	const modulus, inverseOf16807 = 1<<31 - 1, 1407677000
	for state := range uint64(2520) {
		seeds = append(seeds, uint32((state+1)*inverseOf16807%modulus))
	}
	return seeds
}()

// moveOdds asks the computer for a move once for each of evenSeeds.
func moveOdds(level opponent, p position) map[cells]*big.Rat {
	c, counts := thought(level, p), map[cells]int64{}
	for _, seed := range evenSeeds {
		var rand game.Rand
		rand.Seed(seed)
		counts[c.move(&rand)]++
	}
	odds := map[cells]*big.Rat{}
	for move, count := range counts {
		odds[move] = big.NewRat(count, int64(len(evenSeeds)))
	}
	return odds
}

// outcomeOdds plays out every game between a level and a human who takes any free cell.
func outcomeOdds(t *testing.T, level opponent, xStarts bool) *[undecided]big.Rat {
	known := map[round]*[undecided]big.Rat{}
	var from func(r round) *[undecided]big.Rat
	from = func(r round) *[undecided]big.Rat {
		if known[r] != nil {
			return known[r]
		}
		total := new([undecided]big.Rat)
		known[r] = total
		if result := r.outcome(); result != undecided {
			total[result].SetInt64(1)
			return total
		}
		moves := map[cells]*big.Rat{}
		if free := each(r.position().free()); r.xToMove {
			for _, move := range free {
				moves[move] = big.NewRat(1, int64(len(free)))
			}
		} else {
			moves = moveOdds(level, r.position())
		}
		for move, odds := range moves {
			next := r
			if move.count() != 1 || !next.play(move) {
				t.Fatalf("level %d plays %09b in %+v", level, move, r)
			}
			after := from(next)
			for result := range undecided {
				total[result].Add(&total[result], new(big.Rat).Mul(odds, &after[result]))
			}
		}
		return total
	}
	return from(round{xToMove: xStarts})
}

func TestEasyHasTheOriginalsOdds(t *testing.T) {
	odds := outcomeOdds(t, easy, false)
	for result, want := range map[outcome]string{oWon: "123/160", drawn: "233/1920", xWon: "211/1920"} {
		if got := odds[result].String(); got != want {
			t.Errorf("outcome %d has odds %s, want %s", result, got, want)
		}
	}
}

func TestEasyBlocksSevenOfTheTwentyFourThreats(t *testing.T) {
	blocked := 0
	for _, line := range lines {
		for _, gap := range each(line) {
			// A block is the only move that it likes wherever its own two marks are.
			always := true
			for _, a := range each(allCells &^ line) {
				for _, b := range each(allCells &^ line &^ a) {
					always = always && easyMoves(position{mine: a | b, theirs: line &^ gap}) == gap
				}
			}
			want := line == lines[0] || line == lines[1] || line == lines[4] && gap == cell1
			if always != want {
				t.Errorf("line %09b, gap %09b: always blocked is %v", line, gap, always)
			}
			if always {
				blocked++
			}
		}
	}
	if blocked != 7 {
		t.Errorf("it blocks %d", blocked)
	}
}

func TestUnbeatableNeverLosesAndMediumLiesBetween(t *testing.T) {
	for _, xStarts := range []bool{false, true} {
		loses := func(level opponent) *big.Rat { return &outcomeOdds(t, level, xStarts)[xWon] }
		e, m, u := loses(easy), loses(medium), loses(unbeatable)
		if u.Sign() != 0 || m.Sign() <= 0 || e.Cmp(m) <= 0 {
			t.Errorf("X starts %v: Easy loses %v, Medium %v, Unbeatable %v", xStarts, e, m, u)
		}
	}
}

// everyRound returns each board that play can reach, and how many games there are.
func everyRound() (rounds map[round]int, games int) {
	rounds = map[round]int{}
	var from func(r round) int
	from = func(r round) int {
		if rounds[r] == 0 && r.outcome() != undecided {
			rounds[r] = 1
		} else if rounds[r] == 0 {
			for _, move := range each(allCells) {
				if next := r; next.play(move) {
					rounds[r] += from(next)
				}
			}
		}
		return rounds[r]
	}
	return rounds, from(round{})
}

// everyPosition is every position with a move to make, whoever started.
func everyPosition() (positions []position) {
	rounds, _ := everyRound()
	for r := range rounds {
		if r.outcome() == undecided {
			positions = append(positions, r.position())
		}
	}
	return positions
}

func TestRulesGiveTheKnownCounts(t *testing.T) {
	if rounds, games := everyRound(); len(rounds) != 5478 || games != 255168 {
		t.Errorf("%d positions and %d games, want 5478 and 255168", len(rounds), games)
	}
}

// makingALine finds by trial the free cells that give a set a line.
func makingALine(set, free cells) (moves cells) {
	for _, move := range each(free) {
		if (set | move).line() != 0 {
			moves |= move
		}
	}
	return moves
}

func TestMediumWinsElseBlocksElsePlaysAsEasy(t *testing.T) {
	for _, p := range everyPosition() {
		want := makingALine(p.mine, p.free())
		if want == 0 {
			want = makingALine(p.theirs, p.free())
		}
		if want == 0 {
			want = thought(easy, p).likedMoves()
		}
		if got := thought(medium, p).likedMoves(); got != want {
			t.Fatalf("%+v: likes %09b, want %09b", p, got, want)
		}
	}
}

// plainMinimax is the slow, obvious search: recursive, and with no pruning.
type plainMinimax map[position]value

func (known plainMinimax) worth(p position, move cells) value {
	next := p.after(move)
	if next.theirs.line() != 0 {
		return value(p.free().count())
	}
	if _, seen := known[next]; !seen && next.free() != 0 {
		known[next], _ = known.best(next)
	}
	return -known[next]
}

func (known plainMinimax) best(p position) (best value, moves cells) {
	best = -beyondAnyValue
	for _, move := range each(p.free()) {
		if worth := known.worth(p, move); worth > best {
			best, moves = worth, move
		} else if worth == best {
			moves |= move
		}
	}
	return best, moves
}

// The best moves are all those that win soonest, or else draw, or else lose latest.
func TestSearchFindsEveryBestMoveWithinTheWait(t *testing.T) {
	plain := plainMinimax{}
	for _, p := range everyPosition() {
		c := thought(unbeatable, p)
		if _, want := plain.best(p); !c.search.done() || c.likedMoves() != want {
			t.Fatalf("%+v: done %v, likes %09b, want %09b", p, c.search.done(), c.likedMoves(), want)
		}
	}
}

func TestUnbeatableVariesEvenly(t *testing.T) {
	odds := moveOdds(unbeatable, position{})
	for _, move := range each(allCells) {
		if odds[move] == nil || odds[move].String() != "1/9" {
			t.Errorf("opening %09b has odds %v, want 1/9", move, odds[move])
		}
	}
}
