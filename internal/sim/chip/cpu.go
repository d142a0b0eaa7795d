package chip

import (
	"fmt"

	"github.com/pocketcade/pocketcade/internal/sim/wire"
)

// CPU is the instruction set simulator. It runs ahead of the parts, logging
// the writes that they need, and stops whenever one of them must answer.
type CPU interface {
	Core

	// WatchPort logs writes to a port's DDR and PORT, and calls the reader for
	// its PIN. Changing one of the urgent bits ends the run.
	WatchPort(pinAddress uint16, urgent byte)
	// Watch logs writes to a register, each of which ends the run.
	Watch(address uint16)
	// Trap is Watch for a register that a model keeps: the write is not stored.
	Trap(address uint16)
	// SetPinReader gives the function that answers reads of a PIN register.
	SetPinReader(read func(now wire.Cycle, pinAddress uint16) byte)

	// Run executes until the given time, or an earlier stop. A fault is final.
	Run(until wire.Cycle) *Fault
	// TakeEvents returns the log, which is valid until the CPU runs on.
	TakeEvents() []Event
	// Receive offers the UART a byte, and reports whether it had room.
	Receive(value byte) bool

	Now() wire.Cycle
	Asleep() wire.Cycle
	// Stack returns where the program put its stack pointer, and the lowest that it has been.
	Stack() (top, lowest int)
	// TakeProfile returns the awake cycles spent at each word of flash since the last call.
	TakeProfile() []uint64
}

// Event is a write to a register, stamped with the end of its instruction.
type Event struct {
	At      wire.Cycle
	Address uint16
	Value   byte
}

// Events that are not writes have these for an Address.
const (
	Timer2Output = 0x200 + iota // OC2A went to Value
	SerialOutput                // the UART sent Value
	DeepSleep                   // the CPU slept in mode Value, which is not idle
	Restart                     // the watchdog reset the chip

	// Addresses is one more than the highest Address.
	Addresses
)

// Fault is why a program cannot go on.
type Fault struct {
	Cause   string
	At      wire.Cycle
	Address int // in flash, in bytes
}

func (f *Fault) Error() string {
	return fmt.Sprintf("the firmware stopped after %.3f s at address 0x%04x: %s", f.At.Duration().Seconds(), f.Address, f.Cause)
}
