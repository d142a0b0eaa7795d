package flappy

import (
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

// playTrace starts a round, and plays the first frames of trace 01.
func playTrace(t *testing.T, player *gametest.Player, frames int) {
	t.Helper()
	player.Tap(game.A)
	for _, row := range readTrace(t, "testdata/traces/01.csv")[:frames] {
		if row.touch == 1 {
			player.Tap(game.A)
		} else {
			player.Tick(1)
		}
	}
}

func crash(player *gametest.Player) {
	for rounds := len(player.Rounds()); len(player.Rounds()) == rounds; {
		player.Tick(1)
	}
}

func TestEveryScreen(t *testing.T) {
	player := gametest.Start(t, New(), 1, gametest.Save{Best: 1})
	player.Golden("title")
	player.TapAt(280, 10)
	player.Golden("reset")
	playTrace(t, player, 305)
	player.Golden("play")
	player.Pause()
	player.Golden("paused")
	player.Pause()
	crash(player)
	if player.Best() != 2 {
		t.Errorf("the record is %d at the crash, want 2", player.Best())
	}
	player.Golden("crash")
	player.Tick(second)
	player.Golden("record")
	player.Tick(2 * second)
	player.Tap(game.A)
	crash(player)
	player.Tick(2 * second)
	player.Golden("gameover")
}

func TestTheDocumentedReplayEndsInTick59(t *testing.T) {
	player := gametest.Start(t, New(), 1)
	player.Tap(game.A)
	player.Tick(18)
	player.Touch(160, 120)
	player.Tick(2)
	player.Lift()
	player.Tick(879)
	if want := []gametest.Round{{Tick: 59}}; !slices.Equal(player.Rounds(), want) {
		t.Errorf("got %+v, want %+v", player.Rounds(), want)
	}
}

var resetControls = map[string]func(*gametest.Player){
	"touch": func(p *gametest.Player) { p.TapAt(250, 28) },
	"key":   func(p *gametest.Player) { p.Tap(game.B) },
}

func TestResetNeedsThreeSeparatePressesAndIsStored(t *testing.T) {
	for name, press := range resetControls {
		player := gametest.Start(t, New(), 1, gametest.Save{Best: 300, Slots: [game.Slots]uint16{playedSlot: 1}})
		press(player)
		player.Tick(3 * second) // the question lapses
		for _, question := range []string{">SURE?<", "REALLY?"} {
			if press(player); player.Best() != 300 || !player.Shows(question) {
				t.Errorf("%s: the record is %d, and the screen says %q, want %s", name, player.Best(), player.Texts(), question)
			}
			player.Tick(gapTicks)
		}
		if press(player); player.Save() != (gametest.Save{Game: "flappy"}) || player.Shows("300") || !player.Shows(">RESET<") {
			t.Errorf("%s: three presses left the save %v and the screen %q", name, player.Save(), player.Texts())
		}
	}
}

func TestNoDoublePressOrRepeatingKeyErasesTheRecord(t *testing.T) {
	for name, press := range resetControls {
		player := gametest.Start(t, New(), 1, gametest.Save{Best: 300})
		player.Tick(1000) // past the ticks that are each checked against a full repaint
		for gap := range questionTicks + 2 {
			press(player)
			player.Tick(gap)
			press(player)
			if player.Tick(questionTicks); player.Best() != 300 {
				t.Fatalf("%s: two presses %d ticks apart erased the record", name, gap+1)
			}
		}
		// A key that is held in a terminal repeats after half a second.
		press(player)
		player.Tick(second / 2)
		for range 5 * second {
			press(player)
		}
		if player.Best() != 300 {
			t.Errorf("%s: a repeating press erased the record", name)
		}
	}
}

func TestLeavingInMidFlightKeepsARecordAndPausingDoesNotHideIt(t *testing.T) {
	player := gametest.Start(t, New(), 1, gametest.Save{Best: 1})
	playTrace(t, player, 305)
	if player.Back(); player.Best() != 2 || len(player.Rounds()) != 0 {
		t.Errorf("the record is %d after the rounds %v", player.Best(), player.Rounds())
	}
	for best, announced := range map[uint32]bool{1: true, 2: false} {
		player = gametest.Start(t, New(), 1, gametest.Save{Best: best})
		playTrace(t, player, 305)
		player.Pause()
		player.Pause()
		crash(player)
		if player.Tick(second); player.Shows("NEW RECORD!") != announced {
			t.Errorf("2 after a record of %d: the screen says %q", best, player.Texts())
		}
	}
}

func TestTheTopStripDoesNotStartPlay(t *testing.T) {
	player := gametest.Start(t, New(), 1)
	player.TapAt(100, 29)
	player.TapAt(300, 29)
	if !player.Shows("TAP TO START") || !player.Shows(">RESET<") {
		t.Errorf("the screen shows %q", player.Texts())
	}
}

func TestAStartingTouchThatStaysDownFlaps(t *testing.T) {
	g := New()
	player := gametest.Start(t, g, 1)
	player.Touch(160, 120)
	if player.Tick(3); g.flight.step != -5 {
		t.Errorf("the bird moves %d, want -5", g.flight.step)
	}
}

func TestAPressSkipsTheCountdownButNotTheFreezeAndEverythingResets(t *testing.T) {
	g := New()
	player := gametest.Start(t, g, 1)
	playTrace(t, player, 700)
	crash(player)
	for range second {
		player.Tap(game.A)
	}
	if !player.Shows("GAME OVER") {
		t.Fatalf("after the freeze the screen shows %q", player.Texts())
	}
	if player.Tap(game.A); !player.Shows("TAP TO START") || g.flight != newFlight() {
		t.Errorf("after a press the screen shows %q, and the round is %+v", player.Texts(), g.flight)
	}
}

// gametest fails a test on any stray pixel.
func TestNoSpeedLeavesATrail(t *testing.T) {
	for _, speed := range []int16{5, 10, 11, 25, 50, 51, 90} {
		g := New()
		player := gametest.Start(t, g, 1)
		player.Tap(game.A)
		g.flight.speed = speed
		for range 100 {
			g.flight.birdY, g.flight.fall = g.flight.gapY+20, restingFall()
			player.Tick(1)
		}
		if g.flight.score == 0 {
			t.Errorf("no pillar passed at speed %d", speed)
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	player := gametest.Start(t, New(), 1)
	allocations := gametest.Allocations(func() {
		for range 420 {
			player.Tap(game.A)
			player.Tick(22)
		}
	})
	if allocations != nil || len(player.Rounds()) <= 20 {
		t.Errorf("allocations at %q in %d rounds", allocations, len(player.Rounds()))
	}
}
