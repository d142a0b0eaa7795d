package menu

import (
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

// The games, each with the middle of its card and the keys that reach it from any other.
var places = []struct {
	name string
	x, y int16
	keys game.Buttons
}{
	{"flappy", 82, 94, game.Up | game.Left},
	{"runner", 238, 94, game.Up | game.Right},
	{"tictactoe", 82, 186, game.Down | game.Left},
	{"snake", 238, 186, game.Down | game.Right},
}

func wantRunning(t *testing.T, p *gametest.Player, name string) {
	t.Helper()
	if got := p.Info().Name; got != name {
		t.Fatalf("%s is running, want %s", got, name)
	}
}

func TestFirstStart(t *testing.T) {
	p := gametest.Start(t, New(), 1)
	p.Golden("first-start")
	p.Pause()
	if p.Paused() {
		t.Error("the menu paused")
	}
	p.Tap(game.A)
	wantRunning(t, p, "flappy")
}

func TestBestScoresShow(t *testing.T) {
	p := gametest.Start(t, New(), 1,
		gametest.Save{Game: "flappy", Best: 42}, gametest.Save{Game: "runner", Best: 318},
		gametest.Save{Game: "tictactoe", Best: 2}, gametest.Save{Game: "snake", Best: 57})
	want := []string{"Flappy", "Runner", "Best:", "42", "Best:", "318", "Tic-tac-toe", "Snake", "Best:", "a win", "Best:", "57"}
	if got := p.Texts(); !slices.Equal(got, want) {
		t.Errorf("the menu says %q, want %q", got, want)
	}
	p.Golden("scores")
}

func TestLongestScoreAndADrawShow(t *testing.T) {
	p := gametest.Start(t, New(), 1, gametest.Save{Game: "runner", Best: 1<<32 - 1}, gametest.Save{Game: "tictactoe", Best: 1})
	p.Tap(game.Right)
	if !p.Shows("4294967295") || !p.Shows("a draw") {
		t.Errorf("the menu says %q", p.Texts())
	}
}

func TestArrowsReachEachGameAndTheChoiceIsRemembered(t *testing.T) {
	p := gametest.Start(t, New(), 1)
	for _, from := range places {
		for _, to := range places {
			p.Tap(from.keys)
			p.Tap(to.keys)
			if sounds := p.Tone() != 0; sounds != (from != to) {
				t.Errorf("from %s to %s: a sound is %v", from.name, to.name, sounds)
			}
			for range 2 {
				p.Tap(game.A)
				wantRunning(t, p, to.name)
				p.Back()
			}
		}
	}
}

func TestTapLaunchesAsTheFingerLifts(t *testing.T) {
	p := gametest.Start(t, New(), 1)
	for _, place := range places {
		p.Touch(place.x, place.y)
		p.Tick(5)
		wantRunning(t, p, "menu")
		p.Lift()
		p.Tick(1)
		wantRunning(t, p, place.name)
		p.Back()

		p.TapAt(place.x, place.y) // down and up within one tick
		p.Tick(1)
		wantRunning(t, p, place.name)
		p.Back()
	}
}

func TestTouchThatStartsOrEndsOffTheCardLaunchesNothing(t *testing.T) {
	p := gametest.Start(t, New(), 1)
	for _, drag := range [][2][2]int16{{{82, 94}, {238, 94}}, {{82, 94}, {82, 20}}, {{82, 20}, {82, 94}}} {
		for _, point := range drag {
			p.Touch(point[0], point[1])
			p.Tick(1)
		}
		p.Lift()
		p.Tick(2)
		wantRunning(t, p, "menu")
	}
}

func TestFingerThatLeftAGameLaunchesNothing(t *testing.T) {
	p := gametest.Start(t, New(), 1)
	p.Tap(game.A)
	p.Pause()
	p.Touch(120, 156) // the pause screen's MENU, and then a card
	p.Tick(5)
	p.Lift()
	p.Tick(2)
	wantRunning(t, p, "menu")
}

func TestAPauseCostsNoGameAnything(t *testing.T) {
	for _, place := range places {
		play := func(meanwhile func(p *gametest.Player)) *gametest.Player {
			p := gametest.Start(t, New(), 1)
			p.Tap(place.keys)
			p.Tap(game.A)
			p.Tick(doubleTapTicks)
			p.Tap(game.A)
			p.Tap(game.Up)
			p.Tick(5)
			meanwhile(p)
			p.Tick(20)
			return p
		}
		want := play(func(*gametest.Player) {}).Picture().Pix
		if slices.Equal(play(func(p *gametest.Player) { p.Tick(100) }).Picture().Pix, want) {
			t.Fatalf("%s stands still by itself, so a pause proves nothing", place.name)
		}
		for how, press := range map[string]func(p *gametest.Player){
			"key": (*gametest.Player).Pause, "touch": func(p *gametest.Player) { p.TapAt(310, 230) },
		} {
			got := play(func(p *gametest.Player) {
				press(p)
				if p.Tick(100); !p.Shows("PAUSED") || !p.Shows("MENU") || p.Tone() != 0 {
					t.Errorf("%s paused by %s sounds %d Hz, and says %q", place.name, how, p.Tone(), p.Texts())
				}
				p.Golden("paused-" + place.name)
				press(p)
			})
			if !slices.Equal(got.Picture().Pix, want) {
				t.Errorf("%s went differently after a pause by %s", place.name, how)
			}
		}
	}
}

func TestSampleReplayPlaysEachGameAndBringsItsScoreBack(t *testing.T) {
	p := gametest.Replay(t, New(), "sample.replay")
	wantRunning(t, p, "menu")
	var scores []uint32
	for _, round := range p.Rounds() {
		scores = append(scores, round.Score)
	}
	if want := []uint32{0, 3, 2, 1}; !slices.Equal(scores, want) {
		t.Errorf("the rounds are %v, want the scores %v", p.Rounds(), want)
	}
	p.Golden("after-play")
}

func TestTickAndPaintingAllocateNothing(t *testing.T) {
	p := gametest.Start(t, New(), 1, gametest.Save{Game: "flappy", Best: 42})
	allocations := gametest.Allocations(func() {
		for _, place := range places {
			p.Tap(place.keys)
			p.Tap(game.A)
			p.Back()
		}
	})
	if allocations != nil {
		t.Errorf("allocations at %q", allocations)
	}
}
