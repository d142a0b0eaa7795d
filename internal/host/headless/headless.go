// Package headless runs a game as fast as it will go, with its picture in memory.
package headless

import (
	"fmt"
	"maps"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/replay"
)

// Machine is a console with a display and a save. Give input to its Console.
type Machine struct {
	Console loop.Console
	Display loop.Display
	Image   panel.Image
	// Panel is what Tick paints on. It is Image, unless something that wraps Image is put here.
	Panel panel.Panel
	Saves record.Memory
	// Ticks counts the ticks that have run.
	Ticks uint32

	reference *reference
}

// Start switches on a machine with a copy of saves, and paints the first screen.
func Start(g game.Game, seed uint32, saves record.Memory) (*Machine, error) {
	on, err := loop.Desktop(g)
	if err != nil {
		return nil, err
	}
	return StartOn(on, g, seed, saves)
}

// StartOn is Start on a device of the caller's choice.
func StartOn(on device.Device, g game.Game, seed uint32, saves record.Memory) (*Machine, error) {
	if err := gameinfo.Check(g.Info()); err != nil {
		return nil, err
	}
	const room = 16 // so that a game's first save allocates nothing
	m := &Machine{Saves: make(record.Memory, len(saves)+room)}
	maps.Copy(m.Saves, saves)
	m.Panel = &m.Image
	m.Image.Resize(on.Glass().Width, on.Glass().Height)
	m.Console.PlayOn(on)
	if err := paint.CatchMisuse(func() { m.Console.Start(g, seed, m.Saves) }); err != nil {
		return nil, err
	}
	if err := gameinfo.CheckScreen(m.Console.Screen()); err != nil {
		return nil, err
	}
	if err := paint.CatchMisuse(func() { m.Display.Paint(&m.Console, m.Panel) }); err != nil {
		return nil, err
	}
	return m, nil
}

// StartReplay is Start with a replay's seed and save. Go on with Step until Ticks is r.End.
func StartReplay(g game.Game, r *replay.Replay) (*Machine, error) {
	on, err := loop.Desktop(g)
	if err != nil {
		return nil, err
	}
	return StartReplayOn(on, g, r)
}

// StartReplayOn is StartReplay on a device of the caller's choice.
func StartReplayOn(on device.Device, g game.Game, r *replay.Replay) (*Machine, error) {
	if err := r.CheckGame(g.Info().Name); err != nil {
		return nil, err
	}
	return StartOn(on, g, r.Seed, r.Saves)
}

// Tick runs one tick and paints it. It reports whether anything was painted.
func (m *Machine) Tick() bool {
	m.Ticks++
	m.Console.Tick()
	return m.Display.Paint(&m.Console, m.Panel)
}

// Checked runs tick, which calls Tick or Step, and reports a rule of the kit that the game broke in it.
func (m *Machine) Checked(tick func()) error {
	if err := paint.CatchMisuse(tick); err != nil {
		return fmt.Errorf("on tick %d, %w", m.Ticks, err)
	}
	return nil
}

// Step is Tick, after the replay's events for that tick.
func (m *Machine) Step(r *replay.Replay) bool {
	for event := range r.At(m.Ticks + 1) {
		m.Console.Apply(event.Event)
	}
	return m.Tick()
}
