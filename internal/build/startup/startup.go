// Package startup is what an ATmega32U4 runs before TinyGo's own start-up.
//
// It keeps the board easy to flash again, so the builder puts it in every image.
// No game, and no copy of the kit, can leave it out or run before it.
package startup

import (
	"cmp"
	"slices"

	"github.com/pocketcade/pocketcade/internal/rig"
)

// Code is a vector table, and the instructions that its first entry leads to. They run on into TinyGo's.
type Code struct {
	Vectors []string // the linker's symbols
	Words   []uint16
}

// handlers gives each of the chip's vectors the name that TinyGo has for it on an ATmega328P.
// Timer3 takes the place of Timer2, which this chip lacks.
var handlers = [43]string{
	0: "START", 1: "INT0", 2: "INT1", 9: "PCINT0", 17: "TIMER1_COMPA", 18: "TIMER1_COMPB", 20: "TIMER1_OVF",
	21: "TIMER0_COMPA", 22: "TIMER0_COMPB", 23: "TIMER0_OVF", 24: "SPI_STC", 25: "USART_RX", 26: "USART_UDRE",
	29: "ADC", 30: "EE_READY", 32: "TIMER2_COMPA", 36: "TWI",
}

// Data addresses.
const (
	pllcsr, mcusr, wdtcsr, prr1         = 0x49, 0x54, 0x60, 0x65
	uhwcon, usbcon, udcon, udint, udien = 0xD7, 0xD8, 0xE0, 0xE1, 0xE2
	bootKeyAt                           = 0x800
)

// For returns a rig's start-up, or nil if TinyGo's own is enough.
func For(r rig.Rig) *Code {
	if !r.Board.OwnUSB() {
		return nil
	}
	c := &Code{}
	for _, name := range handlers {
		c.Vectors = append(c.Vectors, "__vector_"+cmp.Or(name, "default"))
	}
	c.stopWatchdog()
	c.switchUSBOff()
	c.releaseLEDs()
	if r.Board.Key == rig.Arduboy.Key {
		c.quietenArduboy(r)
	}
	if down, fitted := r.DownButton(); fitted {
		c.enterBootloaderIfLow(r.Board.PortBit(down))
	}
	return c
}

func (c *Code) setWatchdog(control byte) {
	const unlock = 0x18
	c.store(wdtcsr, unlock)
	c.store(wdtcsr, control)
}

// stopWatchdog first clears the causes of the reset, since one of them holds the watchdog on.
func (c *Code) stopWatchdog() {
	c.emit(wdr)
	c.store(mcusr, 0)
	c.setWatchdog(0)
}

// switchUSBOff must come before the first SEI: the bootloader leaves USB's interrupts on, and nothing here answers them.
func (c *Code) switchUSBOff() {
	const detach, freezeClock, powerDownUSB = 0x01, 0x20, 0x80
	c.store(udcon, detach)
	c.store(udien, 0)
	c.store(udint, 0)
	c.store(usbcon, freezeClock)
	c.store(uhwcon, 0)
	c.store(pllcsr, 0)
	c.store(prr1, powerDownUSB)
}

// releaseLEDs lets go of pins 13 and 17, which the bootloader leaves as outputs. A rig may have a button there.
func (c *Code) releaseLEDs() {
	for _, pin := range []rig.PortBit{{Port: 'C', Bit: 7}, {Port: 'B', Bit: 0}} {
		c.onPin(cbi, direction, pin)
	}
}

// quietenArduboy puts out the five LEDs, and keeps an FX's flash chip off the display's bus. A pin that the rig uses or reserves is left to it.
func (c *Code) quietenArduboy(r rig.Rig) {
	red, green, blue := rig.PortBit{Port: 'B', Bit: 6}, rig.PortBit{Port: 'B', Bit: 7}, rig.PortBit{Port: 'B', Bit: 5}
	receive, transmit, flashSelect := rig.PortBit{Port: 'B', Bit: 0}, rig.PortBit{Port: 'D', Bit: 5}, rig.PortBit{Port: 'D', Bit: 1}
	for _, pin := range []rig.PortBit{red, green, blue, receive, transmit, flashSelect} {
		if !slices.ContainsFunc(r.Claimed(), func(w rig.Wire) bool { return r.Board.PortBit(w.Pin) == pin }) {
			c.onPin(sbi, output, pin)
			c.onPin(sbi, direction, pin)
		}
	}
}

// enterBootloaderIfLow lets the watchdog reset the chip with the bootloader's key in RAM. Nothing else runs meanwhile to spoil the key.
func (c *Code) enterBootloaderIfLow(button rig.PortBit) {
	const settleMillis, keyByte, resetIn16ms = 10, 0x77, 0x08
	var held Code
	held.store(bootKeyAt, keyByte)
	held.store(bootKeyAt+1, keyByte)
	held.setWatchdog(resetIn16ms)
	held.emit(rjmp(-1))

	c.onPin(sbi, output, button)
	c.spin(settleMillis * rig.ClockHz / 1000)
	c.onPin(sbic, input, button)
	c.emit(rjmp(len(held.Words)))
	c.emit(held.Words...)
}
