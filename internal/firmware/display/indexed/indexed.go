// Package indexed holds what the SSD1289 and the ILI9325 share: each is set up
// through numbered 16-bit registers, and addresses its RAM in portrait only.
package indexed

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/flash"
	"github.com/pocketcade/pocketcade/internal/engine/flashword"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/firmware/mcu/avr"
)

// Wait takes a register's place in a script, to pause for the value's milliseconds, up to 255.
const Wait = 0xff

// Step is a line of a script: a register, then its value's high and low bytes.
type Step [3]byte

// Run carries out a script that is in flash.
//
//go:inline
func Run(script []Step, write func(register uint8, value uint16)) {
	step := unsafe.SliceData(script)
	for range uint8(len(script)) {
		register, value := flash.Byte(&step[0]), flashword.At(&step[1])
		value = value<<8 | value>>8 // a step has its high byte first
		if register == Wait {
			avr.SleepMillis(uint8(value))
		} else {
			write(register, value)
		}
		step = (*Step)(unsafe.Add(unsafe.Pointer(step), len(step)))
	}
}

// Window is a rectangle of display RAM, ends included, and where the cursor starts in it.
type Window struct {
	HStart, HEnd, H uint8
	VStart, VEnd, V uint16
}

// Place finds a panel's window in RAM. If vFalls, H is y and V is 319-x;
// otherwise the picture is the other way up: H is 239-y and V is x.
//
//go:inline
func Place(x0, x1 int16, y0, y1 uint8, vFalls bool) Window {
	if vFalls {
		left := uint16(panel.Width - 1 - x0)
		return Window{HStart: y0, HEnd: y1 - 1, H: y0, VStart: uint16(panel.Width - x1), VEnd: left, V: left}
	}
	top := panel.Height - 1 - y0
	return Window{HStart: panel.Height - y1, HEnd: top, H: top, VStart: uint16(x0), VEnd: uint16(x1 - 1), V: uint16(x0)}
}
