// Package host says what a window or a terminal needs of the thing it shows,
// and keeps that thing's time.
package host

import (
	"errors"
	"time"

	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/lcdview"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
)

// ErrQuit is what Machine.Tick returns to end the show without a fault.
var ErrQuit = errors.New("quit")

// Machine is a game on a console, a simulated board or a replay. A host calls
// it from one goroutine at a time.
type Machine interface {
	// Title names the window. It may change.
	Title() string
	// Period is the time that the next Tick stands for.
	Period() time.Duration
	// Apply takes input for the next Tick. A touch is at a pixel of View's Picture, and Esc arrives as a press of KeyBack.
	Apply(loop.Event)
	// Pause is called when the player looks away. It never resumes.
	Pause()
	// Tick advances by one period. Any error ends the show.
	Tick() error
	// View is what to show now, valid until the next Tick.
	View() View
	// Tone is the pitch in hertz to sound until the next Tick, or 0.
	Tone() uint16
	// Status is a short line to show under the picture, or "". A window makes
	// room for one that is there before the first Tick; a later one covers the picture's foot.
	Status() string
	// Keys lists the controls that do something here, the way out last.
	Keys() []Hint
}

// TerminalUser is a Machine that reads and prints on the standard streams as it runs.
type TerminalUser interface {
	// YieldTerminal is called before the first Tick if the terminal is to show the machine.
	YieldTerminal()
}

// Pauser is a Machine whose Pause may really stop the game. After a suspension, a terminal holds any other still.
type Pauser interface {
	// HasPauseScreen reports whether Pause leaves the game waiting for the player.
	HasPauseScreen() bool
}

// Hint names a control and what it does, in a word of up to 7 letters each.
type Hint struct{ Key, Action string }

// View is a machine's screen.
type View struct {
	// Version differs from that of the last View if anything below does.
	// A host does no work for a version that it has shown.
	Version uint64
	// Picture is never nil, and its size never changes.
	Picture *panel.Image
	// Source, if known, is what painted Picture. A terminal takes its text from it.
	Source paint.Source
	// Device is what Source paints for.
	Device device.Device
	// LCD, if not nil, is the character screen that Picture shows. A terminal draws it instead.
	LCD *lcdview.Glass
	// Turn is how to show Picture. It never changes, and only a View with no Source or LCD has one.
	Turn Turn
}

// ViewOf is the View of a console, which display has painted on picture.
func ViewOf(c *loop.Console, display *loop.Display, picture *panel.Image, version uint64) View {
	view := View{Version: version, Picture: picture, Source: display, Device: c.Device()}
	if !c.Paused() {
		view.LCD = display.Glass()
	}
	return view
}
