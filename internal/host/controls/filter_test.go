package controls

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
)

func TestTheLaterOfTwoRivalKeysEndsTheEarlier(t *testing.T) {
	press := func(key loop.Key) loop.Event { return loop.Event{Kind: loop.EventPress, Key: key} }
	releaseUp := loop.Event{Kind: loop.EventRelease, Key: loop.KeyUp}
	stick := rigtest.Parse("base = 'uno-lcd'\nstick = { x = 'A0', y = 'A1' }")
	for _, c := range []struct {
		rig    rig.Rig
		second loop.Key
		want   []loop.Event
	}{
		{rig.UnoKeypad, loop.KeyA, []loop.Event{releaseUp, press(loop.KeyA)}},
		{rig.UnoKeypad, loop.KeyB, nil},
		{stick, loop.KeyDown, []loop.Event{releaseUp, press(loop.KeyDown)}},
		{stick, loop.KeyLeft, []loop.Event{press(loop.KeyLeft)}},
		{rig.UnoOLED, loop.KeyDown, []loop.Event{press(loop.KeyDown)}},
	} {
		filter := NewFilter(c.rig)
		filter.Apply(press(loop.KeyUp))
		if got := filter.Apply(press(c.second)); !slices.Equal(got, c.want) {
			t.Errorf("%s: Up and then key %#x gives %v, want %v", c.rig.Name, c.second, got, c.want)
		}
	}
}

func TestFilteringTwiceChangesNothingMore(t *testing.T) {
	for seed := range uint32(100) {
		r := rigtest.Random(rand.New(rand.NewPCG(uint64(seed), 0)))
		once, again := NewFilter(r).Replay(monkey.Replay("any", seed+1, 500, monkey.Everything)), NewFilter(r)
		if twice := again.Replay(once); !once.Events.Equal(twice.Events) || again.Dropped > 0 {
			t.Fatalf("seed %d: %d events became %d", seed, once.Events.Len(), twice.Events.Len())
		}
	}
}

func TestThePlayerIsToldHowToPause(t *testing.T) {
	for want, r := range map[string]rig.Rig{
		"Arrows move, Space (A), X (B). Hold Space and X": rig.UnoOLED,
		"Space (A). It cannot pause":                      rig.UnoKeypad,
		"A touch on the mark":                             rig.UnoTFT,
		"P pauses":                                        rigtest.Parse("base = 'uno-lcd'\nbuttons.pause = 7"),
	} {
		if got := NewFilter(r).Describe(); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
