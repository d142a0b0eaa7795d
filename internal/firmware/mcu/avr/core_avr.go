//go:build avr

package avr

/*
#cgo noescape avr_alike
#include <stdint.h>

static inline void avr_cli(void) { __asm__ volatile("cli" ::: "memory"); }
static inline void avr_sei(void) { __asm__ volatile("sei" ::: "memory"); }

// The instruction after sei always runs before an interrupt, so no wake-up is
// missed. The nop lets the waking interrupt run if it was already pending.
static inline void avr_sleep(void) { __asm__ volatile("sei\n sleep\n nop\n cli" ::: "memory"); }

// EEPE must follow EEMPE within four cycles.
static inline void avr_eeprom_write(void) { __asm__ volatile("cli\n sbi 0x1f, 2\n sbi 0x1f, 1\n sei"); }

// The low byte comes first, since reading it latches the high one.
static inline uint16_t avr_clock(void) {
	uint16_t now;
	__asm__ volatile("lds %A0, 0x84\n lds %B0, 0x85" : "=r"(now));
	return now;
}

// The high byte comes first, since it waits in a latch for the low one.
static inline void avr_alarm(uint16_t at) { __asm__ volatile("sts 0x89, %B0\n sts 0x88, %A0" : : "r"(at)); }

// 25 cycles for four bytes, where the compiler's loop takes 80.
static inline uint8_t avr_alike(const uint8_t *a, const uint8_t *b) {
	uint8_t first = (uintptr_t)a, other;
	__asm__ volatile(
		"1:\n .rept 3\n ld r0, X+\n ld %0, Z+\n cp r0, %0\n brne 2f\n .endr\n"
		"ld r0, X+\n ld %0, Z+\n cp r0, %0\n breq 1b\n 2:"
		: "=&r"(other), "+x"(a), "+z"(b) : : "r0", "memory");
	return (uint8_t)(uintptr_t)a - first - 1;
}

// 4 cycles.
static inline void avr_delay_quarter(void) { __asm__ volatile("rjmp 1f\n 1: rjmp 2f\n 2:"); }

// 16 cycles.
static inline void avr_delay_micro(void) {
	uint8_t count;
	__asm__ volatile("ldi %0, 5\n 1: dec %0\n brne 1b\n nop" : "=d"(count));
}
*/
import "C"

import (
	device "device/avr"
	"runtime/interrupt"
	"runtime/volatile"
	"unsafe"
)

// Get reads the register.
//
//go:inline
func (r Register) Get() uint8 { return volatile.LoadUint8((*uint8)(unsafe.Pointer(uintptr(r)))) }

// Set writes the register.
//
//go:inline
func (r Register) Set(value uint8) { volatile.StoreUint8((*uint8)(unsafe.Pointer(uintptr(r))), value) }

// DelayMicro spins for a microsecond.
//
//go:inline
func DelayMicro() { C.avr_delay_micro() }

// DelayQuarterMicro spins for 250 ns.
//
//go:inline
func DelayQuarterMicro() { C.avr_delay_quarter() }

// Alike counts the bytes that are the same from a and b on. One of the first 256 must differ.
//
//go:inline
func Alike(a, b *byte) uint8 { return C.avr_alike(a, b) }

// readClock and setAlarm need interrupts off: Timer1's high bytes pass through one shared latch.
//
//go:inline
func readClock() Time { return Time(C.avr_clock()) }

//go:inline
func setAlarm(at Time) { C.avr_alarm(uint16(at)) }

func disableInterrupts() { C.avr_cli() }

func enableInterrupts() { C.avr_sei() }

// sleep waits for an interrupt. Interrupts are off before it and after.
func sleep() { C.avr_sleep() }

func startEEPROMWrite() { C.avr_eeprom_write() }

// These cost nothing to call. TinyGo links a handler if its function is reachable.

func wakeOnTimer() { interrupt.New(device.IRQ_TIMER1_COMPA, func(interrupt.Interrupt) {}) }

func wakeOnADC() { interrupt.New(device.IRQ_ADC, func(interrupt.Interrupt) {}) }

func onTimer0() { interrupt.New(device.IRQ_TIMER0_COMPA, func(interrupt.Interrupt) { noteLow() }) }

func onTimer2() { interrupt.New(device.IRQ_TIMER2_COMPA, func(interrupt.Interrupt) { flipWavePin() }) }

func onINT0() { interrupt.New(device.IRQ_INT0, func(interrupt.Interrupt) { noteLow() }) }

func onSerial() {
	interrupt.New(device.IRQ_TIMER1_OVF, func(interrupt.Interrupt) { repeatBroadcast() })
	interrupt.New(irqSerialEmpty, func(interrupt.Interrupt) { sendNextByte() })
}
