package game

// Buttons is a set of buttons. A touch on the screen counts as a button.
type Buttons uint8

// The buttons. On the desktop A is Space, Enter or Z, B is X, and a click is a Touch. Some rigs
// have only Touch, some have only A, and some have buttons but no Touch, so make sure that your
// game can be played with your rig's controls.
const (
	A Buttons = 1 << iota
	B
	Up
	Down
	Left
	Right
	Touch
)

// Has reports whether any of the given buttons is in the set.
func (b Buttons) Has(buttons Buttons) bool { return b&buttons != 0 }

// Input is the player's input for one tick.
type Input struct {
	// Pressed has the buttons that went down since the last tick, however briefly.
	Pressed Buttons
	// Held has the buttons that are down now, or were pressed or dragged since the last tick. A
	// terminal cannot tell when a key is let go, so there a held key arrives as repeated presses.
	Held Buttons
	// X and Y are where the screen is being touched, or was last touched, in the layout's pixels.
	X, Y int16
}
