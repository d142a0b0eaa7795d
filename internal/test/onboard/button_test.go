package onboard

import (
	"bytes"
	"strconv"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
)

// shownScore is the number at the right of the top row.
func shownScore(t *testing.T, board *sim.Board) int {
	t.Helper()
	cells := board.LCD().Cells
	row := cells[0][:]
	score, err := strconv.Atoi(string(row[len(bytes.TrimRight(row, "0123456789")):]))
	must(t, err)
	return score
}

func TestTheRunnerPlaysItselfForTenMinutes(t *testing.T) {
	t.Parallel()
	scoreAfterTenMinutes := func(linked bool) (score int, crashed bool) {
		flash := buildtest.Shipped(t, "runner", rig.UnoLCD, build.Options{}).Flash
		board := simtest.Boot(t, rig.UnoLCD, sim.Options{Flash: flash, AutoplayLink: linked, Bounce: true})
		must(t, board.RunFor(time.Second))
		board.Press(0, 0)
		must(t, board.RunFor(80*time.Millisecond))
		board.Release()
		for end := board.Now() + 10*time.Minute; board.Now() < end && !crashed; {
			must(t, board.Tick(sim.Input{}))
			cells := board.LCD().Cells
			crashed = board.Now() > 2*time.Second && bytes.HasPrefix(cells[0][:], []byte("Push button"))
		}
		simtest.NoComplaints(t, board)
		return shownScore(t, board), crashed
	}
	// A point is 8 frames of 100 ms.
	if score, crashed := scoreAfterTenMinutes(true); crashed || score < 745 {
		t.Errorf("with the link the score is %d, and crashed is %v", score, crashed)
	}
	if _, crashed := scoreAfterTenMinutes(false); !crashed {
		t.Error("the runner needs no link to survive, so this test shows nothing")
	}
}

// Letting go of a bouncing button must not count as a press.
func TestABouncingButtonIsOnePress(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		l := match{game: "runner", rig: rig.UnoLCD, parts: sim.Options{Bounce: true, Seed: seed}}.start(t, 1)
		l.tick()
		for range 8 {
			l.tick(loop.Event{Kind: loop.EventPress, Key: loop.KeyA})
			for range 12 { // longer than a jump, so that a second press would show
				l.tick()
			}
			l.tick(loop.Event{Kind: loop.EventRelease, Key: loop.KeyA})
		}
	}
}
