//go:build !baremetal

package paint

import (
	"slices"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/message"
)

// WithFreshBounds calls repaint while a scene goes by its items' present
// bounds, and not by those that it remembers. A test's full repaint then shows
// an item that grew or moved and did not say so. Package scene sets it, and so
// keeps it out of the public API.
var WithFreshBounds func(screen game.Screen, repaint func())

// Misuse is what the kit panics with when a game has broken one of its rules.
// It says all that there is to say: a stack trace would show only where the
// fault was found, and not where it was made.
type Misuse string

// Misusef formats a Misuse.
func Misusef(format string, args ...any) Misuse { return Misuse(message.Sprintf(format, args...)) }

func (m Misuse) Error() string { return string(m) }

// CatchMisuse returns a Misuse that f panics with as an error. Any other panic goes on.
func CatchMisuse(f func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Misuse:
			err = cause
		default:
			panic(cause)
		}
	}()
	f()
	return nil
}

// Ledger is what a scene notes about the last frame, outside the game's memory.
type Ledger struct {
	Screen game.Screen
	// Frame counts from 1.
	Frame uint64
	// Changed has, for each item from the back, the frame in which it last changed.
	Changed []uint64
}

// Begin starts the notes of a new frame.
func (l *Ledger) Begin(screen game.Screen, items int) {
	l.Screen, l.Changed = screen, slices.Grow(l.Changed[:0], items)[:items]
	l.Frame++
}

// Forget drops the note on an item that has been removed.
func (l *Ledger) Forget(i int) { l.Changed = slices.Delete(l.Changed, i, i+1) }

// AddAtBack makes room for an item that has been put behind the others, and is yet to be painted.
func (l *Ledger) AddAtBack() { l.Changed = slices.Insert(l.Changed, 0, 0) }

// audit has a pointer so that a Damage can be compared.
type audit struct{ ledger *Ledger }

// Ledger returns the notes on the screen that this damage is collected for.
func (d *Damage) Ledger() *Ledger {
	if d.audit.ledger == nil {
		const room = 1024 // more items than fit any board, so that a tick allocates nothing
		d.audit.ledger = &Ledger{Changed: make([]uint64, 0, room)}
	}
	return d.audit.ledger
}

// Whole reports whether all of the screen is to be repainted.
func (d *Damage) Whole() bool { return d.count == 1 && d.areas[0] == d.shown(Screen()) }
