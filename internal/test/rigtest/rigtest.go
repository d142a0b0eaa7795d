// Package rigtest gives tests rigs of a maker's own.
package rigtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

// StockFile has an LCD on the pins of LiquidCrystal's examples, and its button on a pin with no interrupt of its own.
const StockFile = `board = "uno"

[display]
part = "hd44780"
pins = { rs = 12, e = 11, d4 = 5, d5 = 4, d6 = 3, d7 = 2 }

[buttons]
a = 7

[piezo]
pin = "A0"
`

// Parse returns the rig in a file that is known to be right.
func Parse(text string) rig.Rig {
	r, err := rig.Parse("my.toml", []byte(text))
	if err != nil {
		panic(fmt.Sprintf("%v\n%s", err, text))
	}
	return r
}

// usablePins leaves out the Leonardo's pin that leads only to a light.
func usablePins(board rig.Board) []rig.Pin {
	return slices.DeleteFunc(board.Pins(), func(pin rig.Pin) bool { return board.MCU == rig.Leonardo.MCU && pin == board.SPI.SS })
}

// Random returns any valid rig. Most have an LCD, since that has the most choices.
func Random(random *rand.Rand) rig.Rig {
	board := rig.Boards()[random.IntN(len(rig.Boards()))]
	text := fmt.Sprintf("board = %q\n", board.Key)
	free := usablePins(board)
	random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	// wire gives the key a pin, but for one time in leftOut.
	wire := func(key string, leftOut int) {
		if leftOut == 0 || random.IntN(leftOut) != 0 {
			text += fmt.Sprintf("%s = %q\n", key, free[0])
			free = free[1:]
		}
	}
	if random.IntN(5) == 0 && board.MCU != rig.Leonardo.MCU {
		parts := []string{"shield"}
		if board.Key == rig.Mega.Key {
			parts = append(parts, "ssd1289", "ili9341")
		}
		text += fmt.Sprintf("display = { part = %q, bus = 'parallel' }\n", parts[random.IntN(len(parts))])
		bare := Parse(text)
		for _, taken := range bare.Claimed() {
			free = slices.DeleteFunc(free, func(pin rig.Pin) bool { return pin == taken.Pin })
		}
	} else {
		text += "display.part = 'hd44780'\n"
		if free[0] == rig.LEDPin { // no place for a button
			free[0], free[1] = free[1], free[0]
		}
		wire("buttons.a", 8)
		for line := range strings.FieldsSeq("rs e d4 d5 d6 d7") {
			wire("display.pins."+line, 0)
		}
		wire("display.pins.rw", 2)
		wire("display.pins.v0", 2)
		wire("autoplay.pin", 2)
	}
	wire("piezo.pin", 5)
	return Parse(addControls(text, random))
}
