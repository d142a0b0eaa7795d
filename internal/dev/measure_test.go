package dev

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/flappy"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/check"
	"github.com/pocketcade/pocketcade/internal/sim/wire"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestARunThatGrowsAndIsRewrittenCostsWhatCheckMeasures(t *testing.T) {
	firmware := buildtest.Shipped(t, "flappy", rig.UnoTFT, build.Options{})
	sample, err := replay.ReadFile(filepath.Join(testenv.Root(t), "games", "flappy", "sample.replay"))
	expect.NoError(t, err)
	upTo := func(end uint32) *replay.Replay {
		return &replay.Replay{Game: sample.Game, Seed: sample.Seed, Events: sample.Events, End: end}
	}
	desktop, err := check.Linked(t.Context(), func() game.Game { return flappy.New() })
	expect.NoError(t, err)
	const ticks = 2*stride + 10
	var want, got []cost
	_, err = desktop.Run(t.Context(), firmware, check.Input{Replay: upTo(ticks), Watch: func(c sim.Cost) {
		want = append(want, cost{c.Paint, wire.Cycles(c.Period), c.Late() > 0})
	}})
	expect.NoError(t, err)

	board := trial{firmware: firmware}
	for _, run := range []*replay.Replay{{Seed: sample.Seed, End: 90}, upTo(100), upTo(20), upTo(21), upTo(ticks)} {
		for kept, moved := board.follow(t.Context(), run); moved; kept, moved = board.follow(t.Context(), run) {
			got = append(got[:kept], board.costs[kept:]...)
		}
		if expect.NoError(t, board.fault); len(got) != int(run.End) || run.Events.Len() != 0 && !slices.Equal(got, want[:run.End]) {
			t.Fatalf("after a run of %d ticks the costs are\n%v, and check has\n%v", run.End, got, want)
		}
	}
}
