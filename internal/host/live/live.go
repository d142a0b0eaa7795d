// Package live is a game that someone is playing, as a host.Machine.
package live

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/music"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host"
)

const noticeTime = 5 * time.Second

// Recorder is told of each tick before it runs.
type Recorder interface {
	Tick(events []loop.Event)
	DropLastTick()
}

// Machine plays a game. Set its fields, then call Start.
type Machine struct {
	// Recorder may be nil.
	Recorder Recorder
	// Endless makes Back with no menu restart the game. Otherwise it quits.
	Endless bool
	// Device is the rig to play as. With none, the game is in its first layout.
	Device *device.Device
	// Filter, if not nil, fits the player's input to that rig's controls.
	Filter func(loop.Event) []loop.Event
	// Shared, if not nil, is the storage, and the game sees other copies' changes to it. A recording could not repeat those.
	Shared SharedSaves

	console loop.Console
	display loop.Display
	picture panel.Image
	version uint64
	events  []loop.Event

	savesFailed atomic.Bool
	noticeShown time.Duration
}

// RandomSeed is the seed of a game for which the player gave none.
func RandomSeed() uint32 { return 1 + rand.Uint32N(game.MaxSeed) }

// Start paints the game's first screen.
func (m *Machine) Start(g game.Game, seed uint32, storage record.Storage) error {
	if err := gameinfo.Check(g.Info()); err != nil {
		return err
	}
	if m.Device == nil {
		on, err := loop.Desktop(g)
		if err != nil {
			return err
		}
		m.Device = &on
	}
	m.console.PlayOn(*m.Device)
	m.picture.Resize(m.Device.Glass().Width, m.Device.Glass().Height)
	if err := paint.CatchMisuse(func() { m.console.Start(g, seed, storage) }); err != nil {
		return err
	}
	if err := gameinfo.CheckScreen(m.console.Screen()); err != nil {
		return err
	}
	return paint.CatchMisuse(m.paint)
}

// WarnOfSaves tells the player for a few seconds that saving failed. Any goroutine may call it.
func (m *Machine) WarnOfSaves() { m.savesFailed.Store(true) }

// Title implements host.Machine.
func (m *Machine) Title() string { return gameinfo.Title(m.console.Info()) }

// Period implements host.Machine.
func (m *Machine) Period() time.Duration { return gameinfo.Period(m.console.Info()) }

// Apply implements host.Machine.
func (m *Machine) Apply(event loop.Event) {
	if event.Kind == loop.EventTouch {
		// A recording has the layout's pixels, so that it plays the same on any glass.
		event.X, event.Y = m.Device.Clamp(m.Device.OnLayout(event.X, event.Y))
	}
	if m.Filter == nil || event.Key == loop.KeyBack {
		m.events = append(m.events, event)
	} else {
		m.events = append(m.events, m.Filter(event)...)
	}
}

// Pause presses the Pause key, so that a recording has it too. A rig with no such key plays on.
func (m *Machine) Pause() {
	press := loop.Event{Kind: loop.EventPress, Key: loop.KeyPause}
	if m.HasPauseScreen() && !m.console.Paused() && !m.console.Info().Launcher && !slices.Contains(m.events, press) {
		m.events = append(m.events, press, loop.Event{Kind: loop.EventRelease, Key: loop.KeyPause})
	}
}

// HasPauseScreen implements host.Pauser.
func (m *Machine) HasPauseScreen() bool { return m.Device.Has(device.Pause) }

// Retreat is one step out: back to the menu, or with no menu to the pause screen. It reports whether there was one to take.
func (m *Machine) Retreat() bool {
	before := len(m.events)
	if m.console.Launched() {
		m.events = append(m.events, loop.Event{Kind: loop.EventPress, Key: loop.KeyBack})
	} else {
		m.Pause()
	}
	return len(m.events) > before
}

// Tick implements host.Machine.
func (m *Machine) Tick() error {
	m.followSaves()
	if m.Recorder != nil {
		m.Recorder.Tick(m.events)
	}
	for _, event := range m.events {
		m.console.Apply(event)
	}
	m.events = m.events[:0]
	m.console.Tick()
	if m.console.Left() && !m.Endless {
		if m.Recorder != nil {
			m.Recorder.DropLastTick()
		}
		return host.ErrQuit
	}
	if m.savesFailed.Load() {
		m.noticeShown += m.Period()
	}
	m.paint()
	return nil
}

func (m *Machine) paint() {
	if m.display.Paint(&m.console, &m.picture) {
		m.version++
	}
}

// View implements host.Machine.
func (m *Machine) View() host.View { return host.ViewOf(&m.console, &m.display, &m.picture, m.version) }

// Tone implements host.Machine.
func (m *Machine) Tone() uint16 { return m.console.Tone() }

// Listen implements host.Musician.
func (m *Machine) Listen() ([]music.Sound, bool) { return m.console.Listen() }

// Keys implements host.Machine.
func (m *Machine) Keys() []host.Hint {
	return append(host.HintsFor(m.Device.Controls()), host.Hint{Key: "M", Action: "mute"}, host.Hint{Key: "Esc", Action: "back"})
}

// Status implements host.Machine. It starts empty, so that a window keeps no room for it.
func (m *Machine) Status() string {
	if m.noticeShown > 0 && m.noticeShown <= noticeTime {
		return "Trouble with the saves: scores may not be kept"
	}
	return ""
}
