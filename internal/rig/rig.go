// Package rig reads the file that says what is wired to a board, and where.
// That file is the one source: the firmware's constants are generated from it,
// the simulator wires its models by it, and the diagrams are drawn from it.
package rig

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// Rig is a board and what is wired to it.
type Rig struct {
	// Name is a shipped rig's, or that of the file less its ending.
	Name string
	// File is the path that the rig was read from. It is empty for a shipped rig.
	File    string
	Board   Board
	Display Display
	Touch   TouchPanel
	Stick   StickAxes
	Keypad  KeypadVersion
	Wires   []Wire
	// Warnings are what will work but may give trouble, each with its line.
	Warnings []string
}

// TouchPanel is how a touch is read.
type TouchPanel uint8

// The kinds of touch panel.
const (
	NoTouch TouchPanel = iota
	ADS7843            // or its double, the XPT2046
	Plates             // a bare panel, on four of a shield's pins
)

// Part is something wired to the board.
type Part string

// The parts.
const (
	TFT      Part = "TFT"
	OLED     Part = "OLED"
	Touch    Part = "touch"
	LCD      Part = "LCD"
	Button   Part = "button"
	Stick    Part = "stick"
	Keypad   Part = "keypad"
	Autoplay Part = "autoplay"
	Piezo    Part = "piezo"
)

// Wire joins one line of a part to a header pin. Only the lines of an SPI bus share a pin.
type Wire struct {
	Part Part
	Line string
	Pin  Pin
}

// Pin returns the header pin that a part's line is wired to.
func (r Rig) Pin(part Part, line string) (Pin, bool) {
	for _, wire := range r.Wires {
		if wire.Part == part && wire.Line == line {
			return wire.Pin, true
		}
	}
	return 0, false
}

// DownButton returns the pin of the Down button. Held at power-on, it takes a board with OwnUSB to its bootloader.
func (r Rig) DownButton() (Pin, bool) { return r.Pin(Button, "Down") }

// Has reports whether a part is fitted.
func (r Rig) Has(part Part) bool {
	return slices.ContainsFunc(r.Wires, func(wire Wire) bool { return wire.Part == part })
}

// WiresOf returns the wires of one part.
func (r Rig) WiresOf(part Part) []Wire {
	return slices.DeleteFunc(slices.Clone(r.Wires), func(wire Wire) bool { return wire.Part != part })
}

// Reserved returns the lines that lead to a pin which the firmware does not use, and which nothing else may.
func (r Rig) Reserved() []Wire {
	if r.Has(Keypad) {
		return append(r.Display.kind().reserved, keypadBacklight)
	}
	return r.Display.kind().reserved
}

// Claimed returns every line that takes up a pin: the wires, and the reserved lines.
func (r Rig) Claimed() []Wire { return slices.Concat(r.Wires, r.Reserved()) }

// CanTransmit reports whether the serial port may take its pin. The autoplay link is taken out for that.
func (r Rig) CanTransmit() bool {
	return !slices.ContainsFunc(r.Wires, func(wire Wire) bool { return wire.Pin == TransmitPin && wire.Part != Autoplay })
}

// Fingerprint is the same for two rigs if one's firmware runs on the other.
// Images carry it, so a rig's must never change.
func (r Rig) Fingerprint() uint32 {
	lines := []string{r.Board.MCU}
	for _, wire := range r.Wires {
		lines = append(lines, fmt.Sprintf("%s %s %s", wire.Part, wire.Line, wire.Pin))
	}
	slices.Sort(lines[1:])
	// The wires do not say all that is compiled in. A parallel display's controller is a setting of the image instead.
	if d := r.Display; d.Bus == SPI || d.Bus == I2C {
		if d.Controller == SH1106 { // and so is an OLED's
			d.Controller = SSD1306
		}
		lines = append(lines, fmt.Sprintf("%s %dx%d %s %d %t %d %d", d.Controller, d.Width, d.Height, d.Variant, d.Address, d.Offset.Given, d.Offset.X, d.Offset.Y))
	}
	if r.Has(Stick) {
		lines = append(lines, fmt.Sprintf("stick %t %t %d", r.Stick.FlipX, r.Stick.FlipY, r.Stick.DeadZone))
	}
	if r.Has(Keypad) {
		lines = append(lines, "keypad "+string(r.Keypad))
	}
	if r.Board.Key == Arduboy.Key {
		lines = append(lines, r.Board.Key)
	}
	return crc32.ChecksumIEEE([]byte(strings.Join(lines, "\n")))
}

// Summary names the board and its parts.
func (r Rig) Summary() string {
	words := []string{strings.TrimPrefix(r.Board.Name, "Arduino "), r.Display.summary()}
	if r.Display.Bus == SPI && r.Has(Touch) {
		words = append(words, "touch chip")
	}
	switch buttons := len(r.WiresOf(Button)); buttons {
	case 0:
	case 1:
		words = append(words, "button")
	default:
		words = append(words, fmt.Sprintf("%d buttons", buttons))
	}
	for _, part := range []Part{Stick, Keypad, Piezo} {
		if r.Has(part) {
			words = append(words, string(part))
		}
	}
	return strings.Join(words, ", ")
}
