package check

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/crash"
	"github.com/pocketcade/pocketcade/internal/sim/play"
)

// RandomTicks is the usual length of random input: a minute of most games.
const RandomTicks = 2000

// Input is a replay or, if there is none, the seed and length of random input.
type Input struct {
	Replay      *replay.Replay
	Seed, Ticks uint32
	// Watch, if not nil, is told what each tick cost the board.
	Watch func(sim.Cost)
}

// Run plays the input on the game and on its firmware, and compares them after every tick.
// Its error is for a check that could not be made.
func (g *Game) Run(ctx context.Context, firmware *build.Firmware, input Input) (*Result, error) {
	r, recorded := firmware.Rig, input.Replay
	if recorded == nil {
		recorded = monkey.Replay(g.Name, input.Seed, input.Ticks, monkey.On(r))
		spreadOver(firmware.Layout, recorded)
	}
	if err := recorded.CheckGame(g.Name); err != nil {
		return nil, err
	}
	result := &Result{rig: r.Name, random: input.Replay == nil, madeText: firmware.MadeText}
	result.Played, result.dropped = play.ThroughControls(r, recorded)
	flash, err := patch.Apply(firmware.Flash, r, patch.Settings{Seed: recorded.Seed})
	if err != nil {
		return nil, err
	}
	options := sim.Options{Flash: flash}
	play.Calibrate(r, &options)
	play.StoreSaves(r, &options, recorded.Saves)
	board, err := Start(r, options)
	if err != nil {
		return nil, err
	}
	board.Layout, board.Interrupted = firmware.Layout, ctx.Err
	desktop, stop, err := g.play(ctx, &r, result.Played)
	if err != nil {
		return nil, err
	}
	defer stop()
	if _, err := desktop(); err != nil {
		return nil, fmt.Errorf("%s does not start on the desktop: %w", g.Name, err)
	}

	// count takes the costs of the ticks that the board has finished, and explains why it stopped, if it did.
	count := func(stopped error) error {
		for _, cost := range board.TakeCosts() {
			if result.Late.Add(cost); input.Watch != nil {
				input.Watch(cost)
			}
		}
		return crash.Explain(stopped, firmware)
	}
	step := func(tick uint32) error {
		if err := count(board.StepReplay(result.Played, tick)); err != nil {
			return err
		}
		frame, err := desktop()
		if err != nil {
			return fmt.Errorf("the game crashed on the desktop, and not on the board: %w", err)
		}
		if err := board.Compare(frame); err != nil || tick < recorded.End {
			return err
		}
		return count(board.FinishTick())
	}
	for tick := uint32(1); tick <= recorded.End && result.Failure == nil; tick++ {
		if err := step(tick); err != nil {
			result.failAt(tick, err)
		}
	}
	result.Stack = stackOf(board, firmware)
	if result.Failure == nil {
		result.Failure = firmware.CheckStack(result.Stack.Needed)
	}
	return result, ctx.Err()
}

// spreadOver moves touches that are all over the full screen into a smaller layout.
func spreadOver(layout device.Layout, r *replay.Replay) {
	layout = cmp.Or(layout, device.Full)
	var spread replay.Events
	for event := range r.Events.All() {
		event.X = int16(int(event.X) * int(layout.Width) / int(device.Full.Width))
		event.Y = int16(int(event.Y) * int(layout.Height) / int(device.Full.Height))
		spread.Add(event.Tick, event.Event)
	}
	r.Events = spread
}
