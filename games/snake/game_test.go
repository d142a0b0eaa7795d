package snake

import (
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/scene"
)

func middle(r scene.Rect) (x, y int16) { return r.X + r.W/2, r.Y + r.H/2 }

// play leaves the title for a resting snake.
func play(t *testing.T, m mode, saves ...gametest.Save) (*Game, *gametest.Player) {
	g := New()
	p := gametest.Start(t, g, 1, saves...)
	p.TapAt(middle(look{}.buttonRect(m)))
	return g, p
}

// crashUpward plays a round of Walls that eats the first food and hits the border.
func crashUpward(p *gametest.Player) {
	p.Tap(game.Up)
	p.Tick(10*ticksPerStep - 1)
}

func TestTitleOffersBothModes(t *testing.T) {
	g := New()
	p := gametest.Start(t, g, 1, gametest.Save{Best: 57, Slots: [game.Slots]uint16{wrapMode: 57, wallsMode: 21}})
	p.Golden("title")
	p.Tap(game.A)
	want(t, "the default mode", g.rules.mode, wrapMode)
	want(t, "Wrap's best shows", p.Shows("57"), true)
	want(t, "the first food", g.rules.food, cell{10, 5})

	p.Back()
	p.Tap(game.Right)
	want(t, "Walls' best shows", p.Shows("21"), true)
	p.Tap(game.A)
	want(t, "the chosen mode", g.rules.mode, wallsMode)
}

func TestDeathShowsTheScoreAndWaitsForAPress(t *testing.T) {
	g, p := play(t, wallsMode, gametest.Save{Best: 9, Slots: [game.Slots]uint16{wallsMode: 9}})
	crashUpward(p)
	if rounds := p.Rounds(); len(rounds) != 1 || rounds[0] != (gametest.Round{Tick: 31, Score: 1}) {
		t.Fatalf("rounds = %v", rounds)
	}
	want(t, "a sound", p.Tone() != 0, true)
	for range lingerTicks {
		p.Tap(game.Down) // too late to steer, and too soon to play again
	}
	p.Tick(300)
	want(t, "GAME OVER shows", p.Shows("GAME OVER"), true)
	want(t, "NEW BEST! shows", p.Shows("NEW BEST!"), false)
	want(t, "Walls' best", p.Save().Slots[wallsMode], 9)
	p.Golden("game-over")

	p.TapAt(20, 30)
	p.Tick(10)
	r := &g.rules
	if g.phase != playing || r.mode != wallsMode || r.moving || r.score != 0 || r.snake.length() != 1 || r.food == (cell{10, 5}) {
		t.Errorf("want a resting snake and a random food, got %+v", r)
	}
}

func TestEachModeKeepsItsOwnBest(t *testing.T) {
	_, p := play(t, wallsMode, gametest.Save{Best: 30, Slots: [game.Slots]uint16{wrapMode: 30}})
	crashUpward(p)
	want(t, "the save at the crash", p.Save(),
		gametest.Save{Game: "snake", Best: 30, Slots: [game.Slots]uint16{wrapMode: 30, wallsMode: 1, modeSlot: 1}})
	p.Tick(lingerTicks)
	want(t, "NEW BEST! shows", p.Shows("NEW BEST!"), true)
}

func TestLeavingInMidRoundKeepsTheModesRecord(t *testing.T) {
	g, p := play(t, wallsMode)
	p.Tap(game.Up)
	p.Tick(6 * ticksPerStep)
	want(t, "the phase", g.phase, playing)
	p.Back()
	want(t, "the save", p.Save(), gametest.Save{Game: "snake", Best: 1, Slots: [game.Slots]uint16{wallsMode: 1, modeSlot: 1}})
}

func TestTheModeIsRemembered(t *testing.T) {
	var save gametest.Save
	for _, step := range []struct {
		key      game.Buttons
		from, to mode
	}{{game.Right, wrapMode, wallsMode}, {game.A, wallsMode, wallsMode}, {game.Left, wallsMode, wrapMode}, {game.A, wrapMode, wrapMode}} {
		g := New()
		p := gametest.Start(t, g, 1, save)
		want(t, "the mode at the start", g.rules.mode, step.from)
		p.Tap(step.key)
		p.Back()
		want(t, "the mode after leaving", g.rules.mode, step.to)
		save = p.Save()
	}
}

func TestTheLargestScoreIsStoredAndShown(t *testing.T) {
	g, p := play(t, wallsMode)
	g.rules.score = maxScore
	crashUpward(p) // with one more meal
	p.Tick(lingerTicks)
	want(t, "the save", p.Save(), gametest.Save{Game: "snake", Best: 65535, Slots: [game.Slots]uint16{wallsMode: 65535, modeSlot: 1}})
	want(t, "the score shows", p.Shows("65535"), true)
}

func TestStartResetsEverything(t *testing.T) {
	fresh, freshPlayer := play(t, wallsMode, gametest.Save{Best: 1, Slots: [game.Slots]uint16{wallsMode: 1}})
	g, p := play(t, wallsMode)
	crashUpward(p)
	p.Back()
	p.Tap(game.A)
	want(t, "the rules", g.rules, fresh.rules)
	want(t, "the picture is as new", string(p.Picture().Pix) == string(freshPlayer.Picture().Pix), true)
}

func TestPauseStopsTheSnakeAndResumeKeepsItsSpeed(t *testing.T) {
	g, p := play(t, wrapMode)
	p.Tap(game.Left)
	for range 3 {
		p.Pause()
		p.Tick(20)
		p.Pause()
	}
	p.Tick(4*ticksPerStep - 1)
	want(t, "head", g.rules.snake.head, cell{6, 10})
}

func TestTwoArrowsInOneTickMakeAUTurn(t *testing.T) {
	for d := range directions {
		for _, side := range []direction{d.turned(1), d.turned(3)} {
			g, p := play(t, wrapMode)
			p.Tap(arrowKey(d))
			p.Tick(3*ticksPerStep - 1)
			head := g.rules.snake.head
			p.Tap(arrowKey(side) | arrowKey(d.turned(2)))
			p.Tick(2*ticksPerStep - 1)
			want(t, "head", g.rules.snake.head, head.next(side).next(d.turned(2)))
		}
	}
}

func TestPadSteersByTapAndByRolling(t *testing.T) {
	for d := range directions {
		g, p := play(t, wrapMode)
		p.TapAt(padX, padY)
		want(t, "moving after a tap between the keys", g.rules.moving, false)
		p.Touch(middle(arrowRect(d)))
		p.Tick(1)
		want(t, "course", g.rules.course(), d)
		p.Touch(middle(arrowRect(d.turned(1))))
		p.Tick(1)
		want(t, "course after rolling", g.rules.course(), d.turned(1))
	}
}

func TestSwipeSteersButJitterDoesNot(t *testing.T) {
	g, p := play(t, wrapMode)
	for _, move := range []struct {
		x, y   int16
		moving bool
		course direction
	}{
		{100, 100, false, up}, {108, 94, false, up},
		{120, 104, true, right}, {124, 125, true, down}, {100, 130, true, left}, {95, 110, true, up},
	} {
		p.Touch(move.x, move.y)
		p.Tick(ticksPerStep)
		want(t, "moving", g.rules.moving, move.moving)
		want(t, "course", g.rules.course(), move.course)
	}
}

func TestTouchThatStartedTheRoundDoesNotSteer(t *testing.T) {
	g := New()
	p := gametest.Start(t, g, 1)
	p.Touch(middle(arrowRect(up)))
	p.Tick(10)
	want(t, "phase", g.phase, playing)
	want(t, "moving", g.rules.moving, false)
}

func TestItemsHaveABoxAndAShape(t *testing.T) {
	g, p := play(t, wallsMode)
	v := &g.view
	want(t, "the food's box", v.food.Bounds(), scene.Rect{X: 100, Y: 60, W: 20, H: 20})
	want(t, "the disc's middle is food", v.scene.At(115, 75), &v.food.Node)
	want(t, "the disc's corner is floor", v.scene.At(112, 72), &v.floor.Node)
	want(t, "the border is wall", v.scene.At(15, 25), &v.wall.Node)

	p.Tap(game.Left)
	p.Tap(game.Up)
	p.Tick(6*ticksPerStep - 2)
	want(t, "the snake's box", v.snake.Bounds(), scene.Rect{X: 100, Y: 70, W: 20, H: 60})
	want(t, "the snake meets the food in its box", scene.Meet(&v.snake, &v.food), false)
	want(t, "the snake meets the wall whose box it is in", scene.Meet(&v.snake, &v.wall), false)
	p.Tick(5 * ticksPerStep)
	want(t, "the snake meets the wall that it hit", scene.Meet(&v.snake, &v.wall), true)
}

func TestTickAndPaintingAllocateNothing(t *testing.T) {
	_, p := play(t, wallsMode)
	allocations := gametest.Allocations(func() {
		for range 21 {
			crashUpward(p)
			p.Tick(lingerTicks)
			p.Tap(game.A)
		}
	})
	want(t, "allocations", strings.Join(allocations, " "), "")
	want(t, "rounds", len(p.Rounds()), 21)
}
