// Package par16 is the write-only 16-bit bus between a Mega and its TFT.
package par16

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/flash"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/firmware/mcu/avr"
	"github.com/pocketcade/pocketcade/internal/firmware/wired"
)

const (
	highByte = avr.PortA
	lowByte  = avr.PortC

	rs, wr, cs, rst = avr.Pin(wired.TFTRS), avr.Pin(wired.TFTWR), avr.Pin(wired.TFTCS), avr.Pin(wired.TFTRST)

	// Most adapter shields tie RD high, but a few lead it to a pin.
	strayRD = avr.Pin(wired.TFTRD)
)

// Bus is the bus. Between calls the chip is selected, and RS and WR are high.
type Bus struct{}

// Start sets up the pins and resets the chip.
func (Bus) Start() {
	strayRD.High()
	wr.High()
	wr.Output()
	cs.High()
	cs.Output()
	rs.High()
	rs.Output()
	rst.High()
	rst.Output()
	highByte.Direction().Set(0xff)
	lowByte.Direction().Set(0xff)
	avr.SleepMillis(5)
	rst.Low()
	avr.SleepMillis(15)
	rst.High()
	avr.SleepMillis(15)
	cs.Low()
}

// Word sends 16 bits of data.
//
//go:inline
func (Bus) Word(value uint16) {
	if avr.SlowBus {
		put(value)
		slowStrobe()
	} else {
		avr.Write16(value)
	}
}

//go:inline
func put(value uint16) {
	highByte.Out().Set(uint8(value >> 8))
	lowByte.Out().Set(uint8(value))
}

//go:noinline
func slowStrobe() { pulse() }

//go:inline
func pulse() {
	wr.Low()
	avr.DelayMicro()
	wr.High()
	avr.DelayMicro()
}

// Command sends a command, or a register's index.
//
//go:inline
func (b Bus) Command(code uint8) {
	rs.Low()
	b.Word(uint16(code))
	rs.High()
}

// Data sends a byte of data on the low lines.
//
//go:inline
func (b Bus) Data(value uint8) { b.Word(uint16(value)) }

// Fill implements panel.Panel.
//
//go:noinline
func (Bus) Fill(color, count uint16) {
	put(color)
	if !avr.SlowBus {
		avr.Repeat16(count)
		return
	}
	for range count {
		slowStrobe()
	}
}

// Runs implements panel.Panel.
func (b Bus) Runs(runs []byte, palette *panel.Palette) {
	if !avr.SlowBus {
		avr.Runs16(runs, (*[16]uint16)(palette))
		return
	}
	for _, run := range runs {
		b.Fill(palette[run>>4], uint16(run&15)+1)
	}
}

// FlashRuns implements panel.FlashReader.
func (b Bus) FlashRuns(first *byte, count uint8, palette *panel.Palette) {
	if !avr.SlowBus {
		avr.FlashRuns16(first, count, (*[16]uint16)(palette))
		return
	}
	runs := unsafe.Slice(first, count)
	for i := range runs {
		run := flash.Byte(&runs[i])
		b.Fill(palette[run>>4], uint16(run&15)+1)
	}
}
