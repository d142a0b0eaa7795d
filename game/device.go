package game

import "github.com/pocketcade/pocketcade/internal/engine/device"

// Layout is a screen that a game is laid out for: a size of up to 320x240
// pixels, in colour or in black and white.
type Layout struct {
	Width, Height int16
	// Mono is black and white. Every colour but black is then shown as white.
	Mono bool
}

// LaidOut is a game that lists its layouts. A game that does not is 320x240 in colour.
//
// A rig takes the layout that suits its display best, enlarges it by a whole
// number if there is room, and centres it. The desktop takes the first.
type LaidOut interface {
	Game
	// Layouts must do nothing but return a list that is written with constants,
	// because "pocketcade build" reads it from the source.
	Layouts() []Layout
}

// Device is what a game is being played on. Keep it in the game's struct, or in
// an item. On a board it takes no RAM and its answers are constants, so the code
// and the art for the other layouts are left out of the firmware.
//
// On a board, the zero value describes that board. Anywhere else, it describes a 320x240 screen
// with every control.
//
// Use it to decide what is shown, but never to change the rules, so that a replay scores the same
// everywhere.
type Device struct{ core device.Device }

// Layout returns the layout that the game is shown in. It does not change after Start.
//
//go:inline
func (d Device) Layout() Layout { return Layout(d.core.Layout()) }

// HasTouch reports whether the player has a touch screen or a mouse.
//
//go:inline
func (d Device) HasTouch() bool { return d.core.Has(device.Touch) }

// HasButton reports whether the player has one of the buttons A, B, Up, Down, Left and Right.
//
//go:inline
func (d Device) HasButton(button Buttons) bool {
	return d.core.Controls()&device.Controls(button&^Touch) != 0
}

// CanPause reports whether the player's controls can reach the pause screen.
//
//go:inline
func (d Device) CanPause() bool { return d.core.CanPause() }

// DeviceOf returns what the game with this kit is being played on.
//
//go:inline
func DeviceOf(kit Kit) Device { return Device{device.Of(kit)} }
