// Package play plays a simulated board: in real time as a host's machine,
// or headless from a replay.
package play

import (
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/controls"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
)

// Hand turns a console's events into moves of a rig's finger and keys.
type Hand struct {
	// Filter fits the events to the rig first.
	Filter *controls.Filter

	input sim.Input
	moved bool // since the last Take
}

// NewHand returns a hand over the middle of the screen.
func NewHand(r rig.Rig) *Hand { return &Hand{Filter: controls.NewFilter(r)} }

// Apply takes an event.
func (h *Hand) Apply(given loop.Event) {
	for _, event := range h.Filter.Apply(given) {
		switch key, keys := rig.Keys(event.Key), &h.input.Keys; event.Kind {
		case loop.EventPress:
			keys.Pressed |= key &^ keys.Held
			keys.Held |= key &^ rig.KeyPause // the console needs no release of Pause, so each press is a tap
		case loop.EventRelease:
			keys.Held &^= key
		case loop.EventTouch:
			h.input.Pressed = h.input.Pressed || !h.input.Held
			h.input.Held, h.moved = true, true
		case loop.EventLift:
			h.input.Held = false
		}
	}
}

// LetGo lifts the finger, and releases every key.
func (h *Hand) LetGo() {
	h.Apply(loop.Event{Kind: loop.EventLift})
	for key := loop.KeyA; key <= loop.KeyPause; key <<= 1 {
		h.Apply(loop.Event{Kind: loop.EventRelease, Key: key})
	}
}

// Take returns the input since the last call.
func (h *Hand) Take() sim.Input {
	input := h.input
	input.X, input.Y = int(h.Filter.X), int(h.Filter.Y)
	// As on the console, a finger that moves and lifts in one tick is down for that tick.
	input.Held = input.Held || h.moved && !input.Pressed
	h.input.Pressed, h.input.Keys.Pressed, h.moved = false, 0, false
	return input
}

// At returns the input of a replay's next tick.
func (h *Hand) At(r *replay.Replay, tick uint32) sim.Input {
	for event := range r.At(tick) {
		h.Apply(event.Event)
	}
	return h.Take()
}
