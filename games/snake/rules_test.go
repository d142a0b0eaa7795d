package snake

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/game"
)

// round is the rules with their generator.
type round struct {
	rules
	rand game.Rand
}

func newRound(m mode) *round {
	r := &round{}
	r.reset(m)
	return r
}

// grownRound has a snake of 8 cells going right, with its head at column 17 of row 10.
func grownRound() *round {
	r := newRound(wrapMode)
	r.walk(right, 7)
	return r
}

// advance runs the ticks of one step.
func (r *round) advance() (last event) {
	for range ticksPerStep {
		last = r.tick(&r.rand)
	}
	return last
}

func (r *round) walk(d direction, steps int) (last event) {
	r.steer(d)
	for range steps {
		last = r.advance()
	}
	return last
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}

func TestSnakeRestsUntilSteeredThenStepsEveryThirdTick(t *testing.T) {
	r := newRound(wrapMode)
	r.tick(&r.rand) // a new snake must not inherit this
	r.reset(wrapMode)
	for range 30 {
		want(t, "a resting tick", r.tick(&r.rand), waited)
	}
	want(t, "head", r.snake.head, cell{10, 10})
	r.steer(left)
	for _, e := range []event{waited, waited, moved, waited, waited, moved} {
		want(t, "a tick", r.tick(&r.rand), e)
	}
	want(t, "head", r.snake.head, cell{8, 10})
}

func TestSnakeGrowsToEightCells(t *testing.T) {
	r := newRound(wrapMode)
	for _, length := range []uint16{2, 3, 4, 5, 6, 7, 8, 8, 8} {
		r.walk(left, 1)
		want(t, "length", r.snake.length(), length)
	}
}

func TestMealScoresAndAddsOneCell(t *testing.T) {
	r := newRound(wrapMode)
	want(t, "the fifth step up", r.walk(up, 5), ate)
	want(t, "score", r.score, 1)
	r.tick(&r.rand)
	// Seed 1 draws 16807, and 16807 modulo 394 free cells is 259. The snake has 6 cells before that one.
	want(t, "next food", r.food, cell{5, 13})
	r.walk(up, 5)
	want(t, "length", r.snake.length(), 9)
}

func TestScoreNeverWraps(t *testing.T) {
	r := newRound(wrapMode)
	r.score = maxScore
	want(t, "the fifth step up", r.walk(up, 5), ate)
	want(t, "score", r.score, maxScore)
}

// Growth still to come is counted in a signed byte.
func TestAMealAtEveryStepPilesUpNoGrowth(t *testing.T) {
	r := newRound(wrapMode)
	path := newTour(&r.rules)
	for last := moved; last != filledBoard; {
		for r.clock != ticksPerStep-1 {
			r.tick(&r.rand)
		}
		r.food, r.berryLeft = path.next(r.snake.head), 0
		r.steer(path.way[r.snake.head.row][r.snake.head.column])
		if last = r.tick(&r.rand); last != ate && last != filledBoard || r.snake.growing < 0 || r.snake.growing > startGrowing {
			t.Fatalf("at length %d: event %d, growing %d", r.snake.length(), last, r.snake.growing)
		}
	}
	want(t, "score", r.score, boardSize*boardSize-1)
}

func TestBoardWrapsAfterTwentyCells(t *testing.T) {
	for d := range directions {
		r := newRound(wrapMode)
		r.food = cell{0, 0}
		want(t, "the last step", r.walk(d, 20), moved)
		want(t, "head", r.snake.head, cell{10, 10})
	}
}

func TestOppositeKeyIsIgnored(t *testing.T) {
	r := grownRound()
	want(t, "the step", r.walk(left, 1), moved)
	want(t, "head", r.snake.head, cell{18, 10})
}

func TestTwoQuickTurnsAreTakenOneAStep(t *testing.T) {
	r := grownRound()
	r.steer(up)
	r.steer(left)
	for _, head := range []cell{{17, 9}, {16, 9}, {15, 9}} {
		want(t, "the step", r.advance(), moved)
		want(t, "head", r.snake.head, head)
	}
}

func TestNoRunOfKeysReversesTheSnake(t *testing.T) {
	const keys = 6 // twice what the queue holds
	for run := range 1 << (2 * keys) {
		r := grownRound()
		for key := range keys {
			r.steer(direction(run >> (2 * key) & 3))
		}
		for range keys {
			heading := r.heading
			if r.advance(); r.heading == heading.turned(2) {
				t.Fatalf("the keys %012b reversed the snake", run)
			}
		}
	}
}

func TestHeadMayFollowTheTailUnlessGrowing(t *testing.T) {
	for growing, outcome := range []event{moved, crashed} {
		r := newRound(wrapMode)
		r.snake.growing = 3 + int8(growing)
		r.walk(right, 1)
		r.walk(down, 1)
		r.walk(left, 1)
		want(t, "the step onto the tail", r.walk(up, 1), outcome)
	}
}

func TestNegativeGrowthShrinksTheSnakeButKeepsItsHead(t *testing.T) {
	r := grownRound()
	for _, lengths := range [][]uint16{{7, 6, 5, 5}, {4, 3, 2, 2}, {1, 1, 1, 1}} {
		r.snake.growing = -3
		for _, length := range lengths {
			want(t, "the step", r.advance(), moved)
			want(t, "length", r.snake.length(), length)
		}
		want(t, "growing", r.snake.growing, 0)
	}
}

func TestBerrySetsGrowingAndScoresNothing(t *testing.T) {
	r := newRound(wrapMode)
	r.berry, r.berryLeft = cell{12, 10}, berryTicks
	want(t, "the second step", r.walk(right, 2), ateBerry)
	want(t, "growing", r.snake.growing, -3)
	want(t, "score", r.score, 0)
	want(t, "the berry's ticks", r.berryLeft, 0)
}

func TestBerryGoesAfterAWhile(t *testing.T) {
	r := newRound(wrapMode)
	r.berry, r.berryLeft = cell{11, 10}, berryTicks
	for range berryTicks {
		r.tick(&r.rand)
	}
	want(t, "a step onto its place", r.walk(right, 1), moved)
}

func TestFoodLandsOnEveryFreeCellAndNoOther(t *testing.T) {
	for _, m := range []mode{wrapMode, wallsMode} {
		r := newRound(m)
		r.walk(right, 7)
		var seen cellSet
		for range 10_000 {
			r.placeFood(&r.rand)
			seen.add(r.food)
		}
		for c := range everyCell {
			if free := !r.snake.cells.has(c) && !r.walls.has(c); seen.has(c) != free {
				t.Errorf("%s: %v is free: %v, but had food: %v", m.name(), c, free, seen.has(c))
			}
		}
	}
}

func TestBorderAndInnerWallsAreDeadly(t *testing.T) {
	for d, steps := range map[direction]int{up: 10, right: 9, down: 9, left: 10} {
		r := newRound(wallsMode)
		r.food = cell{1, 1}
		want(t, "the step beside the border", r.walk(d, steps-1), moved)
		want(t, "the next", r.advance(), crashed)
	}
	r := newRound(wallsMode)
	r.walk(left, 4)
	want(t, "the step beside a bracket", r.walk(up, 5), moved)
	want(t, "the next", r.advance(), crashed)
}

// This also shows that every cell that food can land on can be reached, and left again.
func TestWallsBoardCanBeFilled(t *testing.T) {
	r := newRound(wallsMode)
	path, meals, berries := newTour(&r.rules), 0, 0
	for last := moved; last != filledBoard; {
		hadBerry := r.berryLeft > 0
		for r.clock != ticksPerStep-1 {
			r.tick(&r.rand)
		}
		r.steer(path.toward(&r.rules, r.food))
		if last = r.tick(&r.rand); last == crashed {
			t.Fatalf("crashed at %v", r.snake.head)
		}
		if last == ate {
			meals++
		}
		if r.berryLeft > 0 && !hadBerry {
			berries++
		}
		if r.berryLeft > 0 && (r.berry == r.food || r.snake.cells.has(r.berry) || r.walls.has(r.berry)) {
			t.Fatalf("the berry at %v is not on a free cell", r.berry)
		}
	}
	want(t, "length", r.snake.length(), 18*18-4*12)
	if berries < meals/10 || berries > meals/4 {
		t.Errorf("%d meals brought %d berries", meals, berries)
	}
}

func TestBodyAgreesWithAListOfCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b body
		b.reset(cell{10, 10})
		b.path.oldest = rapid.Uint16Range(0, ringSize-1).Draw(t, "oldest")
		list := []cell{b.head}
		for range 100 {
			b.growing = rapid.Int8Range(-1, 2).Draw(t, "growing")
			d := direction(rapid.Uint8Range(0, 3).Draw(t, "direction"))
			head := list[len(list)-1].next(d)
			dropped := min(len(list), max(0, 1-int(b.growing)))
			vacated, rest := list[:dropped], list[dropped:]
			if slices.Contains(rest, head) {
				if trial := b; !trial.step(d) {
					t.Fatalf("no bite at %v", head)
				}
				continue
			}
			if b.step(d) || !slices.Equal(b.vacated[:b.vacatedCount], vacated) {
				t.Fatalf("a false bite, or vacated %v and not %v", b.vacated[:b.vacatedCount], vacated)
			}
			list = slices.Concat(rest, []cell{head})
			var cells cellSet
			least, greatest := head, head
			for _, c := range list {
				cells.add(c)
				least = cell{min(least.column, c.column), min(least.row, c.row)}
				greatest = cell{max(greatest.column, c.column), max(greatest.row, c.row)}
			}
			first, last := b.cells.extent()
			if b.cells != cells || b.tail != list[0] || int(b.length()) != len(list) || first != least || last != greatest {
				t.Fatalf("the body is %+v within %v and %v, and the list is %v", b, first, last, list)
			}
		}
	})
}
