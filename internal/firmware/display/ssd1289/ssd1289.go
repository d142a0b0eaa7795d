// Package ssd1289 drives an SSD1289 on the Mega's 16-bit bus.
package ssd1289

import (
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/firmware/bus/par16"
	"github.com/pocketcade/pocketcade/internal/firmware/display/indexed"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
)

//go:section .progmem.ssd1289
var setUp = [...]indexed.Step{
	// Oscillator on.
	{0x00, 0x00, 0x01},
	// Step-up, supply, grey-scale and VCOM voltages.
	{0x03, 0xa8, 0xa4}, {0x0c, 0x00, 0x00}, {0x0d, 0x08, 0x0c}, {0x0e, 0x2b, 0x00}, {0x1e, 0x00, 0xb7},
	// Driver output and line inversion, then wake.
	{0x01, 0x2b, 0x3f}, {0x02, 0x06, 0x00}, {0x10, 0x00, 0x00}, {indexed.Wait, 0, 30},
	// Entry mode for landscape rows, compare values, porches.
	{0x11, 0x60, 0x58}, {0x05, 0x00, 0x00}, {0x06, 0x00, 0x00}, {0x16, 0xef, 0x1c}, {0x17, 0x00, 0x03},
	// Frame cycle, first gate, no scrolling, one whole screen.
	{0x0b, 0x00, 0x00}, {0x0f, 0x00, 0x00}, {0x41, 0x00, 0x00}, {0x42, 0x00, 0x00}, {0x48, 0x00, 0x00},
	{0x49, 0x01, 0x3f}, {0x4a, 0x00, 0x00}, {0x4b, 0x00, 0x00},
	// Gamma.
	{0x30, 0x07, 0x07}, {0x31, 0x02, 0x04}, {0x32, 0x02, 0x04}, {0x33, 0x05, 0x02}, {0x34, 0x05, 0x07},
	{0x35, 0x02, 0x04}, {0x36, 0x02, 0x04}, {0x37, 0x05, 0x02}, {0x3a, 0x03, 0x02}, {0x3b, 0x03, 0x02},
	// Write masks and frame rate.
	{0x23, 0x00, 0x00}, {0x24, 0x00, 0x00}, {0x25, 0x80, 0x00},
}

var bus par16.Bus

// Start sets up a chip that has just been reset, and leaves its display off.
func Start(flags settings.Flags) {
	// These are bits of the high byte of the driver output register.
	const driverOutput, upright, flipY, invert, swapRedAndBlue, flipX = 0x01, 0x2b, 0x40, 0x20, 0x08, 0x02
	indexed.Run(setUp[:], writeSlowly)
	output := uint8(upright)
	if flags&settings.Rotate != 0 {
		output ^= flipX | flipY
	}
	if flags&settings.Mirror != 0 {
		output ^= flipX
	}
	if flags&settings.Invert != 0 {
		output ^= invert
	}
	if flags&settings.BGR != 0 {
		output ^= swapRedAndBlue
	}
	writeSlowly(driverOutput, uint16(output)<<8|0x3f)
}

// On shows what is in the chip's RAM.
func On() { writeSlowly(0x07, 0x0233) }

// Scroll is that of panel.Scroller. The picture lies backwards in RAM, whatever the flags.
//
//go:inline
func Scroll(offset int16) { write(0x41, uint16(panel.Wrap(-offset))) }

// Window implements panel.Panel.
//
//go:inline
func Window(x0, x1 int16, y0, y1 uint8) {
	w := indexed.Place(x0, x1, y0, y1, true)
	write(0x44, uint16(w.HEnd)<<8|uint16(w.HStart))
	write(0x45, w.VStart)
	write(0x46, w.VEnd)
	write(0x4e, uint16(w.H))
	write(0x4f, w.V)
	bus.Command(0x22)
}

//go:inline
func write(register uint8, value uint16) {
	bus.Command(register)
	bus.Word(value)
}

//go:noinline
func writeSlowly(register uint8, value uint16) {
	par16.Slow{}.Command(register)
	par16.Slow{}.Word(value)
}
