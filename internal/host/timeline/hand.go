package timeline

import "github.com/pocketcade/pocketcade/internal/engine/loop"

// holdable leaves out Pause and Back, which act when they are pressed and need no release.
const holdable = ^(loop.KeyPause | loop.KeyBack)

// held is what is down.
type held struct {
	keys loop.Key
	// touch is where the finger is, or the zero value if it is up.
	touch loop.Event
}

func (h *held) apply(event loop.Event) {
	switch event.Kind {
	case loop.EventPress:
		h.keys |= event.Key & holdable
	case loop.EventRelease:
		h.keys &^= event.Key
	case loop.EventTouch:
		h.touch = event
	case loop.EventLift:
		h.touch = loop.Event{}
	}
}

// towards returns the events that turn h into wanted.
func (h held) towards(wanted held) (events []loop.Event) {
	for key := loop.KeyA; key&holdable != 0; key <<= 1 {
		switch {
		case h.keys&^wanted.keys&key != 0:
			events = append(events, loop.Event{Kind: loop.EventRelease, Key: key})
		case wanted.keys&^h.keys&key != 0:
			events = append(events, loop.Event{Kind: loop.EventPress, Key: key})
		}
	}
	switch {
	case h.touch == wanted.touch:
		return events
	case wanted.touch.Kind == loop.EventTouch:
		return append(events, wanted.touch)
	}
	return append(events, loop.Event{Kind: loop.EventLift})
}

// hand is the player's input since the last tick.
type hand struct {
	before held
	events []loop.Event
}

func (h *hand) hold(keys loop.Key) { h.before.keys = keys & holdable }

func (h *hand) apply(event loop.Event) { h.events = append(h.events, event) }

// forget drops the events, and keeps what they have left down.
func (h *hand) forget() {
	for _, event := range h.events {
		h.before.apply(event)
	}
	h.events = h.events[:0]
}

// take returns the next tick's events. They start by letting go of whatever the run has down and the player has not.
func (h *hand) take(run held) []loop.Event {
	defer h.forget()
	return append(run.towards(h.before), h.events...)
}
