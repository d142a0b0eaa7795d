// Package hd44780 drives a 16x2 character LCD over four data lines. It never
// reads the busy flag, so it works with RW wired to ground too.
package hd44780

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/internal/avr"
)

// The piezo's interrupt flips a pin of port B, so these change one at a time.
const (
	enable   = avr.PB + 1
	rw       = avr.PB + 2
	rs       = avr.PB + 3
	contrast = avr.PB + 4

	// D4 to D7 run backwards.
	d4, d5, d6, d7 = avr.PD + 6, avr.PD + 5, avr.PD + 4, avr.PD + 3
)

const (
	clearDisplay = 0x01
	stepRight    = 0x06
	displayOff   = 0x08
	displayOn    = 0x0c
	twoLines     = 0x28
	glyphAddress = 0x40
	topRow       = 0x80
	bottomRow    = 0xc0
)

// LCD is the module.
type LCD struct {
	known bool // shown is what the module holds
	shown charlcd.Screen
}

// Start sets the module up from any state, and leaves its display off.
func (*LCD) Start() {
	enable.Output()
	rw.Output()
	rs.Output()
	contrast.Output()
	d4.Output()
	d5.Output()
	d6.Output()
	d7.Output()
	avr.SleepMillis(50)
	// Three of these reach 8-bit mode even from the middle of a byte. The
	// first may complete a slow command, so each has the long wait.
	for range uint8(3) {
		sendNibble(0x30)
		avr.SleepMillis(5)
	}
	sendNibble(0x20)
	avr.SleepMicros(100)
	send(twoLines)
	send(displayOff)
	send(clearDisplay)
	avr.SleepMicros(2200)
	send(stepRight)
}

// On shows the cells.
func (*LCD) On() { send(displayOn) }

// Show sends the glyph rows and the cells that have changed.
func (l *LCD) Show(screen *charlcd.Screen) {
	l.update(glyphAddress, glyphRows(&l.shown), glyphRows(screen))
	l.update(topRow, l.shown.Cells[0][:], screen.Cells[0][:])
	l.update(bottomRow, l.shown.Cells[1][:], screen.Cells[1][:])
	l.known = true
}

func glyphRows(screen *charlcd.Screen) []byte {
	return (*[64]byte)(unsafe.Pointer(&screen.Glyphs))[:]
}

// update makes shown equal wanted, there and in the module from an address on.
//
//go:noinline
func (l *LCD) update(address uint8, shown, wanted []byte) {
	known := l.known
	var cursor uint8 // the module's address, once this call has set it
	for i := range uint8(len(wanted)) {
		if value := wanted[i]; value != shown[i] || !known {
			shown[i] = value
			if cursor != address+i {
				send(address + i)
			}
			cursor = address + i + 1
			rs.High()
			send(value)
			rs.Low()
		}
	}
}

// send waits as long as the slowest module needs.
//
//go:noinline
func send(value uint8) {
	sendNibble(value)
	sendNibble(value << 4)
	avr.SleepMicros(60)
}

// sendNibble sends the high four bits, slowly enough for a 3 V module.
//
//go:noinline
func sendNibble(bits uint8) {
	enable.High()
	d4.Set(bits&0x10 != 0)
	d5.Set(bits&0x20 != 0)
	d6.Set(bits&0x40 != 0)
	d7.Set(bits&0x80 != 0)
	avr.DelayMicro()
	enable.Low()
	if avr.SlowBus {
		avr.DelayMicro()
	}
}
