// Package timeline is a game whose input is all kept, so that another build of it can catch up to any tick.
package timeline

import (
	"fmt"
	"image"
	"runtime/debug"
	"time"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/music"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/controls"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Machine is a host.Machine that records its run. It only goes forwards, because a game
// may keep state in package variables: going back takes a fresh program, and Seek.
// After an error, only Run and Now may be called.
type Machine struct {
	run  replay.Replay
	now  uint32
	down held // what the run has down after that tick
	hand hand

	filter  *controls.Filter // nil with no rig
	console loop.Console
	display loop.Display
	glass   glass
	version uint64
}

// Start paints the first screen of a run, whose saves start empty. The rig may be nil.
// The run keeps the input as the player gave it, so it may have been made on another rig.
func Start(g game.Game, run replay.Replay, on *rig.Rig) (*Machine, error) {
	m := &Machine{run: replay.Replay{Seed: run.Seed, Events: run.Events.Until(run.End), End: run.End}}
	return m, m.guard(func() error { return m.start(g, on) })
}

func (m *Machine) start(g game.Game, r *rig.Rig) (err error) {
	if err := gameinfo.Check(g.Info()); err != nil {
		return err
	}
	m.run.Game = g.Info().Name
	var on device.Device
	if r == nil {
		on, err = loop.Desktop(g)
	} else {
		on, m.filter, err = controls.OnRig(g, *r)
	}
	if err != nil {
		return err
	}
	m.console.PlayOn(on)
	m.glass.Resize(on.Glass().Width, on.Glass().Height)
	m.console.Start(g, m.run.Seed, record.Memory{})
	if err := gameinfo.CheckScreen(m.console.Screen()); err != nil {
		return err
	}
	m.paint()
	return nil
}

// guard returns a panic as an error that ends with Go's trace. Even a Misuse has one, since it may lead to the game's line.
func (m *Machine) guard(work func() error) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if _, misuse := cause.(paint.Misuse); !misuse {
			cause = fmt.Sprint("panic: ", cause)
		}
		err = fmt.Errorf("on tick %d, %v\n\n%s", m.now, cause, debug.Stack())
	}()
	return work()
}

// Run is the input so far, with any that lies after Now. It includes a tick that panicked.
func (m *Machine) Run() *replay.Replay { return &m.run }

// Now is the last tick that ran.
func (m *Machine) Now() uint32 { return m.now }

// Repainted returns the parts of the picture that the last tick sent to the display.
func (m *Machine) Repainted() []image.Rectangle { return m.glass.windows }

// Hold tells a fresh machine which keys the player already has down.
func (m *Machine) Hold(keys loop.Key) { m.hand.hold(keys) }

// Apply implements host.Machine.
func (m *Machine) Apply(event loop.Event) {
	if on := m.console.Device(); event.Kind == loop.EventTouch {
		event.X, event.Y = on.Clamp(on.OnLayout(event.X, event.Y))
	}
	m.hand.apply(event)
}

// Tick plays a new tick on the player's input, in place of all that the run had after Now.
func (m *Machine) Tick() error {
	if m.now < m.run.End {
		m.run.Events = m.run.Events.Until(m.now)
	}
	m.run.End = m.now + 1
	for _, event := range m.hand.take(m.down) {
		m.run.Events.Add(m.run.End, event)
	}
	return m.guard(func() error {
		m.advance()
		return nil
	})
}

// Step goes on by one tick: the run's next, or a new one if the run has no more.
func (m *Machine) Step() error {
	if m.now < m.run.End {
		return m.Seek(m.now + 1)
	}
	return m.Tick()
}

// Seek follows the run as far as a tick, or to its end, in silence. Only the last tick is painted.
func (m *Machine) Seek(tick uint32) error {
	tick = min(tick, m.run.End)
	m.hand.forget()
	return m.guard(func() error {
		if m.now+1 < tick {
			m.glass.blind = true
			for m.now+1 < tick {
				m.advance()
				m.console.Listen() // which keeps a tune's place
			}
			m.glass.catchUp(&m.display)
			m.version++
		}
		if m.now < tick {
			m.advance()
			m.console.Listen()
		}
		return nil
	})
}

func (m *Machine) advance() {
	m.now++
	for given := range m.run.At(m.now) {
		if m.down.apply(given.Event); m.filter == nil {
			m.console.Apply(given.Event)
			continue
		}
		for _, event := range m.filter.Apply(given.Event) {
			m.console.Apply(event)
		}
	}
	m.console.Tick()
	m.paint()
}

// paint is needed even when the glass is blind: Scene.At goes by the last frame's changes.
func (m *Machine) paint() {
	m.glass.windows = m.glass.windows[:0]
	if m.display.Paint(&m.console, &m.glass) {
		m.version++
	}
}

// Pause does nothing. The page stops ticking instead, so that no pause screen hides the picture.
func (m *Machine) Pause() {}

// Title implements host.Machine.
func (m *Machine) Title() string { return gameinfo.Title(m.console.Info()) }

// Period implements host.Machine.
func (m *Machine) Period() time.Duration { return gameinfo.Period(m.console.Info()) }

// View implements host.Machine.
func (m *Machine) View() host.View {
	return host.ViewOf(&m.console, &m.display, &m.glass.Image, m.version)
}

// Tone implements host.Machine.
func (m *Machine) Tone() uint16 { return m.console.Tone() }

// Listen implements host.Musician.
func (m *Machine) Listen() ([]music.Sound, bool) { return m.console.Listen() }

// Status implements host.Machine.
func (m *Machine) Status() string { return "" }

// Keys implements host.Machine. No rig has Back.
func (m *Machine) Keys() []host.Hint {
	hints := append(host.HintsFor(m.console.Device().Controls()), host.Hint{Key: "M", Action: "mute"})
	if m.filter == nil {
		hints = append(hints, host.Hint{Key: "Esc", Action: "back"})
	}
	return hints
}
