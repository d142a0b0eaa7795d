// Package rig holds the one table of pins for each way of wiring a board.
// The simulator and the wiring diagrams are made from it, and the firmware is
// proved against it by running on that simulator.
package rig

import "strings"

// Rig is a board and what is wired to it.
type Rig struct {
	Name    string
	Summary string
	Board   Board
	Display Display
	Wires   []Wire
}

// Display is the kind of screen and input that a rig has.
type Display uint8

const (
	// TFT16 is a 320x240 panel on a 16-bit bus, with an ADS7843 touch chip.
	TFT16 Display = iota
	// Shield8 is a 320x240 panel on an 8-bit bus, whose resistive touch panel shares the bus's pins.
	Shield8
	// LCD1602 is an HD44780 with 16x2 characters, and one button.
	LCD1602
)

// Part is something wired to the board.
type Part string

// The parts.
const (
	TFT      Part = "TFT"
	Touch    Part = "touch"
	LCD      Part = "LCD"
	Button   Part = "button"
	Autoplay Part = "autoplay"
	Piezo    Part = "piezo"
)

// Wire joins one line of a part to a header pin.
type Wire struct {
	Part Part
	Line string
	Pin  Pin
}

// BuildTag selects the rig's firmware.
func (r Rig) BuildTag() string { return "rig_" + strings.ReplaceAll(r.Name, "-", "_") }

// Pin returns the header pin that a part's line is wired to.
func (r Rig) Pin(part Part, line string) (Pin, bool) {
	for _, wire := range r.Wires {
		if wire.Part == part && wire.Line == line {
			return wire.Pin, true
		}
	}
	return 0, false
}

// The rigs. Each piezo is on Timer2's output pin, except on UnoLCD, where the LCD has that pin.
var (
	MegaTFT = Rig{
		Name: "mega-tft", Summary: "Mega 2560, 3.2\" 16-bit TFT with a touch chip", Board: Mega, Display: TFT16,
		Wires: []Wire{
			{TFT, "DB0", 37}, {TFT, "DB1", 36}, {TFT, "DB2", 35}, {TFT, "DB3", 34},
			{TFT, "DB4", 33}, {TFT, "DB5", 32}, {TFT, "DB6", 31}, {TFT, "DB7", 30},
			{TFT, "DB8", 22}, {TFT, "DB9", 23}, {TFT, "DB10", 24}, {TFT, "DB11", 25},
			{TFT, "DB12", 26}, {TFT, "DB13", 27}, {TFT, "DB14", 28}, {TFT, "DB15", 29},
			{TFT, "RS", 38}, {TFT, "WR", 39}, {TFT, "CS", 40}, {TFT, "RST", 41},
			{Touch, "CLK", 6}, {Touch, "CS", 5}, {Touch, "DIN", 4}, {Touch, "DOUT", 3}, {Touch, "IRQ", 2},
			{Piezo, "+", 10},
		},
	}
	UnoTFT = Rig{
		Name: "uno-tft", Summary: "Uno, 8-bit TFT touch shield", Board: Uno, Display: Shield8,
		Wires: shieldWires(11),
	}
	MegaShield = Rig{
		Name: "mega-shield", Summary: "Mega 2560, 8-bit TFT touch shield", Board: Mega, Display: Shield8,
		Wires: shieldWires(10),
	}
	UnoLCD = Rig{
		Name: "uno-lcd", Summary: "Uno or Nano, 16x2 LCD and a button", Board: Uno, Display: LCD1602,
		Wires: []Wire{
			{LCD, "RS", 11}, {LCD, "RW", 10}, {LCD, "E", 9},
			{LCD, "D4", 6}, {LCD, "D5", 5}, {LCD, "D6", 4}, {LCD, "D7", 3}, {LCD, "V0", 12},
			{Button, "switch", 2}, {Autoplay, "out", 1}, {Piezo, "+", 8},
		},
	}
)

// All returns every rig.
func All() []Rig { return []Rig{MegaTFT, UnoTFT, MegaShield, UnoLCD} }

func shieldWires(piezo Pin) []Wire {
	return []Wire{
		{TFT, "D0", 8}, {TFT, "D1", 9}, {TFT, "D2", 2}, {TFT, "D3", 3},
		{TFT, "D4", 4}, {TFT, "D5", 5}, {TFT, "D6", 6}, {TFT, "D7", 7},
		{TFT, "RD", A0}, {TFT, "WR", A1}, {TFT, "RS", A2}, {TFT, "CS", A3}, {TFT, "RST", A4},
		{Piezo, "+", piezo},
	}
}

// TouchWiring says which of a shield's pins the resistive panel's plates share.
type TouchWiring struct{ XP, XM, YP, YM Pin }

// TouchWirings returns the four wirings that shields are made with, the commonest first.
func TouchWirings() []TouchWiring {
	return []TouchWiring{{6, A2, A1, 7}, {7, A1, A2, 6}, {8, A2, A3, 9}, {9, A3, A2, 8}}
}
