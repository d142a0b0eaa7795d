package monkey_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/test/paneltest"
)

var (
	soakTicks = flag.Uint("ticks", 12_000, "ticks of random input for each game")
	soakSeed  = flag.Uint("seed", 1, "the seed of the first sitting")
)

// A soak is many sittings, each with the next seed and the save of the last.
const sittingTicks = 4000

type tally struct{ ticks, rounds, pixels int }

func TestSoak(t *testing.T) {
	for _, entry := range catalog.All() {
		t.Run(entry.Name, func(t *testing.T) {
			t.Parallel()
			var total tally
			var saves record.Memory
			for seed := uint32(*soakSeed); total.ticks < int(*soakTicks); seed++ {
				inputs := []monkey.Inputs{monkey.Everything, monkey.TouchOnly}[seed%2]
				r := monkey.Replay(entry.Name, seed, uint32(min(sittingTicks, int(*soakTicks)-total.ticks)), inputs)
				r.Saves = saves
				saves = sit(t, entry, r, &total)
			}
			t.Logf("%d ticks, %d rounds, %d pixels written", total.ticks, total.rounds, total.pixels)
			if total.rounds == 0 {
				t.Error("no round was ever ended, so the input hardly reached the game")
			}
		})
	}
}

// sit checks every tick of a replay, and returns the save that it leaves.
func sit(t *testing.T, entry catalog.Entry, r *replay.Replay, total *tally) record.Memory {
	m, err := headless.StartReplay(entry.New(), r)
	if err != nil {
		t.Fatal(err)
	}
	passed := false
	defer func() { // also on a panic
		if !passed {
			r.End = m.Ticks
			keep(t, r)
		}
	}()
	strict := &paneltest.Strict{Image: m.Image}
	m.Panel = strict
	for m.Ticks < r.End {
		if m.Step(r) {
			m.Image.Pixels = strict.Pixels
		}
		written, err := strict.EndFrame()
		if err := cmp.Or(err, m.Verify()); err != nil {
			t.Fatalf("seed %d, tick %d: %v", r.Seed, m.Ticks, err)
		}
		if _, ended := m.Console.Round(); ended {
			total.rounds++
		}
		total.ticks++
		total.pixels += written
	}
	passed = true
	return m.Saves
}

func keep(t *testing.T, r *replay.Replay) {
	r.Events = r.Events.Until(r.End)
	dir, err := os.MkdirTemp("", "soak-")
	path := filepath.Join(dir, r.Game+".replay")
	if err == nil && os.WriteFile(path, r.Bytes(), 0o644) == nil {
		t.Logf("to see it: pocketcade replay %s --png last.png", path)
	}
}
