// Package bench measures firmware on the simulated boards. Its cycles and
// bytes are exact, and the same on every machine.
package bench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/crash"
	"github.com/pocketcade/pocketcade/internal/sim/play"
)

const randomTicks = 2000

// Trial is firmware and the input to measure it on.
type Trial struct {
	Firmware *build.Firmware
	// Replay is the input. With none, the rig's finger or button is pressed at random.
	Replay *replay.Replay
	// Autoplay wires the autoplay pin to the button.
	Autoplay bool
	// Profile counts the cycles at each address, from the second tick on.
	Profile bool
}

// Run is what a Trial cost.
type Run struct {
	Firmware *build.Firmware
	Ticks    Ticks
	Stack    int      // the most bytes in use
	profile  []uint64 // by word of flash
}

// Measure plays the trial on a simulated board.
func (t Trial) Measure(ctx context.Context) (*Run, error) {
	run, err := t.play(ctx)
	if err != nil {
		return nil, crash.Explain(fmt.Errorf("%s on %s: %w", t.Firmware.Name, t.Firmware.Rig.Name, err), t.Firmware)
	}
	return run, nil
}

func (t Trial) play(ctx context.Context) (*Run, error) {
	r := t.Firmware.Rig
	if t.Replay == nil {
		t.Replay = monkey.Replay(t.Firmware.Name, 1, randomTicks, monkey.On(r))
	}
	flash, err := patch.Apply(t.Firmware.Flash, r, patch.Settings{Seed: t.Replay.Seed})
	if err != nil {
		return nil, err
	}
	options := sim.Options{Flash: flash, AutoplayLink: t.Autoplay, Profile: t.Profile}
	play.Calibrate(r, &options)
	play.StoreSaves(r, &options, t.Replay.Saves)
	board, err := sim.Start(r, options)
	if err != nil {
		return nil, err
	}
	board.Interrupted = ctx.Err
	run, hand := &Run{Firmware: t.Firmware}, play.NewHand(r)
	// A tick's cost is known once the next has started.
	for tick := range t.Replay.End + 1 {
		if err := board.Tick(hand.At(t.Replay, tick+1)); err != nil {
			return nil, err
		}
		if t.Profile && (tick == 0 || tick == t.Replay.End) {
			run.profile = board.TakeProfile()
		}
	}
	if complaints := board.Complaints(); len(complaints) > 0 {
		return nil, fmt.Errorf("the simulated parts found faults: %s", strings.Join(complaints, "; "))
	}
	run.Ticks, run.Stack = board.TakeCosts(), board.Stack().Used
	return run, nil
}

// Ticks are the costs of some ticks.
type Ticks []sim.Cost

func (t Ticks) where(keep func(sim.Cost) bool) Ticks {
	return slices.DeleteFunc(slices.Clone(t), func(c sim.Cost) bool { return !keep(c) })
}

// Lateness counts those that took longer than their period, changes of screen included.
func (t Ticks) Lateness() (late sim.Lateness) {
	late.Add(t...)
	return late
}

// Play leaves out the changes of screen.
func (t Ticks) Play() Ticks {
	return t.where(func(c sim.Cost) bool { return !c.ChangesScreen() })
}

// ScreenChanges are the ticks that Play leaves out.
func (t Ticks) ScreenChanges() Ticks { return t.where(sim.Cost.ChangesScreen) }

// Drawing leaves out the ticks that sent the display nothing.
func (t Ticks) Drawing() Ticks {
	return t.where(func(c sim.Cost) bool { return c.Pixels.Written+c.LCDBytes > 0 })
}

// Median returns the median of a figure, or 0 for no ticks.
func (t Ticks) Median(figure Figure) float64 {
	values := t.sorted(figure)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// Worst returns the largest value of a figure, or 0 for no ticks.
func (t Ticks) Worst(figure Figure) float64 { return slices.Max(t.sorted(figure)) }

func (t Ticks) sorted(figure Figure) []float64 {
	values := make([]float64, max(1, len(t)))
	for i, cost := range t {
		values[i] = figure(cost)
	}
	slices.Sort(values)
	return values
}

// Figure is one number about a tick.
type Figure func(sim.Cost) float64

// Awake is the cycles that the CPU did not sleep, interrupts and input sampling included.
func Awake(c sim.Cost) float64 { return float64(c.Awake) }

// Millis is the time from the tick's start to the end of its painting.
func Millis(c sim.Cost) float64 { return c.Paint.Duration().Seconds() * 1000 }

// Written is the pixels written.
func Written(c sim.Cost) float64 { return float64(c.Pixels.Written) }

// Changed is the pixels that ended with a new colour.
func Changed(c sim.Cost) float64 { return float64(c.Pixels.Changed) }

// Overdraw is the pixels written for each that changed.
func Overdraw(c sim.Cost) float64 { return Written(c) / max(1, Changed(c)) }
