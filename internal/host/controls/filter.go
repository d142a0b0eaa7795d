// Package controls fits a player's input, live or replayed, to the controls that a rig has.
package controls

import (
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Filter passes on what a rig's controls can do. With no touch panel a touch presses A, and with
// no A that key touches where the finger last was. Of two keys that the rig cannot
// hold at once, the later ends the earlier. Filtering twice changes nothing more.
type Filter struct {
	// X and Y are where the finger last was.
	X, Y int16
	// Dropped counts the presses that the rig has no control for.
	Dropped int

	rig  rig.Rig
	has  device.Controls
	down loop.Key
	room [2]loop.Event // for what Apply returns
}

// NewFilter returns a filter whose finger is over the middle of the full screen.
func NewFilter(r rig.Rig) *Filter {
	return &Filter{X: panel.Width / 2, Y: panel.Height / 2, rig: r, has: r.Controls()}
}

// Centre moves the finger over the middle of a smaller screen.
func (f *Filter) Centre(screen device.Layout) { f.X, f.Y = screen.Width/2, screen.Height/2 }

// Apply returns the events that one becomes, in a slice that it uses again.
// No rig has Back, so a host that quits on it must look first.
func (f *Filter) Apply(event loop.Event) []loop.Event {
	down := event.Kind == loop.EventPress || event.Kind == loop.EventTouch
	key, keys := event.Key, loop.Key(f.has&^device.Touch)
	isFinger := event.Kind == loop.EventTouch || event.Kind == loop.EventLift
	if isFinger {
		key = loop.KeyA
	}
	if event.Kind == loop.EventTouch {
		f.X, f.Y = event.X, event.Y
	}
	touches := f.has&device.Touch != 0 && (isFinger || key == loop.KeyA && keys&key == 0)
	switch {
	case touches && down:
		return append(f.room[:0], loop.Event{Kind: loop.EventTouch, X: f.X, Y: f.Y})
	case touches:
		return append(f.room[:0], loop.Event{Kind: loop.EventLift})
	case keys&key != 0 && down:
		return f.press(key)
	case keys&key != 0:
		f.down &^= key
		return append(f.room[:0], loop.Event{Kind: loop.EventRelease, Key: key})
	case down:
		f.Dropped++
	}
	return nil
}

func (f *Filter) press(key loop.Key) []loop.Event {
	events := f.room[:0]
	// Only one of a key's rivals can be down.
	if rival := f.down & loop.Key(f.rig.Rivals(rig.Keys(key))); rival != 0 {
		f.down &^= rival
		events = append(events, loop.Event{Kind: loop.EventRelease, Key: rival})
	}
	f.down |= key
	return append(events, loop.Event{Kind: loop.EventPress, Key: key})
}

// Replay returns a replay as it comes out of the filter.
func (f *Filter) Replay(recorded *replay.Replay) *replay.Replay {
	onRig := new(*recorded)
	onRig.Events = replay.Events{}
	for given := range recorded.Events.All() {
		for _, event := range f.Apply(given.Event) {
			onRig.Events.Add(given.Tick, event)
		}
	}
	return onRig
}
