package dev

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/controls"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/check"
	"github.com/pocketcade/pocketcade/internal/sim/crash"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/sim/wire"
)

const (
	// headStart leaves the computer to the page while it catches up, and spares a quick run of saves the firmware's compiler.
	headStart = time.Second
	// stride is how many ticks are simulated before the page is told of them, and the run is looked at again.
	stride = 64
)

// board is what is known of the firmware. The zero value means that it is being built.
type board struct {
	Flash     int    `json:"flash"`
	FlashRoom int    `json:"flashRoom"`
	RAM       int    `json:"ram"`
	RAMRoom   int    `json:"ramRoom"`
	Notes     string `json:"notes"`
}

// cost is what a tick took on the board.
type cost struct {
	Cycles wire.Cycle `json:"cycles"`
	Period wire.Cycle `json:"period"`
	Late   bool       `json:"late"`
}

// measure builds the firmware while its source is fresh, and then keeps a simulated board up with the page's run.
func measure(ctx, fresh context.Context, program build.Program, r rig.Rig, h *hub) {
	select {
	case <-time.After(headStart):
	case <-fresh.Done():
		return
	}
	firmware, err := build.Link(fresh, program, r, build.Options{})
	if err != nil && fresh.Err() != nil {
		return
	}
	var known board
	if firmware != nil {
		known = board{len(firmware.Flash), r.Board.UsableFlash(), firmware.StaticRAM, r.Board.RAM, firmware.Warnings}
	}
	if err == nil {
		err = firmware.Finish(patch.Settings{})
	}
	publish := func(fault error) {
		shown := known
		if fault != nil {
			shown.Notes = strings.TrimSpace(fault.Error() + "\n" + known.Notes)
		}
		h.update(ctx, func(s *state) { s.Board = shown })
	}
	if publish(err); err != nil {
		return
	}
	t := trial{firmware: firmware}
	_ = h.follow(ctx, func(latest news) error { // until the context ends
		before := t.fault
		// Telling the hub of progress wakes this follower again, for the next stride.
		if kept, moved := t.follow(ctx, latest.run); moved {
			h.setCosts(ctx, kept, t.costs[kept:])
		}
		if (before == nil) != (t.fault == nil) || t.fault != nil && before.Error() != t.fault.Error() {
			publish(t.fault)
		}
		return nil
	})
}

// trial is firmware on a simulated board, part of the way through a run.
type trial struct {
	firmware *build.Firmware
	board    *check.Board
	filter   *controls.Filter
	run      *replay.Replay
	now      uint32
	// costs has an entry for each tick so far. The last is a forecast, since a tick's cost is settled when the next starts.
	costs []cost
	fault error
}

// follow goes a stride further along a run, from power-on if the run has been rewritten. It returns how many of the costs it left alone.
func (t *trial) follow(ctx context.Context, run *replay.Replay) (kept int, moved bool) {
	if run == nil {
		return 0, false
	}
	if t.run == nil || !agree(t.run, run, t.now) {
		*t, moved = trial{firmware: t.firmware}, true
		t.fault = t.powerOn(ctx, run.Seed)
	}
	t.run, kept = run, max(len(t.costs)-1, 0)
	for end := min(t.now+stride, run.End); t.now < end && t.fault == nil; moved = true {
		if err := t.step(); err != nil {
			t.fault = fmt.Errorf("on tick %d, on the board: %w", t.now, crash.Explain(err, t.firmware))
		}
	}
	return kept, moved
}

// agree reports whether b has the same input as a, as far as a tick.
func agree(a, b *replay.Replay, tick uint32) bool {
	return a == b || a.Seed == b.Seed && b.End >= tick && a.Events.Until(tick).Equal(b.Events.Until(tick))
}

func (t *trial) powerOn(ctx context.Context, seed uint32) error {
	r := t.firmware.Rig
	flash, err := patch.Apply(t.firmware.Flash, r, patch.Settings{Seed: seed})
	if err != nil {
		return err
	}
	options := sim.Options{Flash: flash}
	play.Calibrate(r, &options)
	if t.board, err = check.Start(r, options); err != nil {
		return err
	}
	t.board.Layout, t.board.Interrupted = t.firmware.Layout, ctx.Err
	t.filter = controls.NewFilter(r)
	t.filter.Centre(cmp.Or(t.firmware.Layout, device.Full))
	return nil
}

func (t *trial) step() error {
	t.now++
	var events []loop.Event
	for given := range t.run.At(t.now) {
		events = append(events, t.filter.Apply(given.Event)...)
	}
	if err := t.board.Step(events...); err != nil {
		return err
	}
	forecast := cost{Cycles: t.board.Painted()}
	for _, settled := range t.board.TakeCosts() {
		forecast.Period = wire.Cycles(settled.Period)
		forecast.Late = forecast.Cycles > forecast.Period
		if len(t.costs) > 0 {
			t.costs[len(t.costs)-1] = cost{settled.Paint, forecast.Period, settled.Late() > 0}
		}
	}
	t.costs = append(t.costs, forecast)
	return nil
}
