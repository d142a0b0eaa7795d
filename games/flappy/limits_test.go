package flappy

import (
	"math"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

// hover keeps the bird in the gap for the next frame.
func (f *flight) hover() { f.birdY, f.step, f.fall = f.gapY+20, 0, restingFall() }

// A pillar this fast can step over the bird, so only the ground would end the round.
func TestSpeedNeverWraps(t *testing.T) {
	f := newFlight()
	var rand game.Rand
	for f.score < pointsPerSpeedUp*(math.MaxInt16+1) {
		before := f.speed
		f.hover()
		if f.frame(false, &rand) == crashed || f.speed < before {
			t.Fatalf("after a frame at speed %d the round is %+v", before, f)
		}
		if want := 3 + f.score/pointsPerSpeedUp; uint32(f.speed) != min(want, 370) {
			t.Fatalf("at score %d the speed is %d", f.score, f.speed)
		}
	}
	if f.hover(); f.frame(false, &rand) != scored {
		t.Error("at the top speed a pillar lasts more than a frame, so a higher one would play differently")
	}
}

func TestScoreAndRecordNeverWrap(t *testing.T) {
	for from, want := range map[uint32]uint32{255: 257, 65535: 65537, math.MaxUint32 - 1: math.MaxUint32} {
		g := New()
		player := gametest.Start(t, g, 1, gametest.Save{Best: from})
		player.Tap(game.A)
		g.flight.score = from
		for range 2 {
			g.flight.pillarX = pillarGoneX + 1
			player.Tick(1)
		}
		crash(player)
		if player.Tick(second); player.Rounds()[0].Score != want || player.Best() != want || !player.Shows("NEW RECORD!") {
			t.Errorf("two points after %d: rounds %v, record %d, screen %q", from, player.Rounds(), player.Best(), player.Texts())
		}
	}
}
