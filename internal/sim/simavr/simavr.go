//go:build simavr

// Package simavr binds simavr's AVR core as a chip.CPU. A process has one.
package simavr

/*
#cgo CFLAGS: -O2 -I/usr/include/simavr -I/usr/local/include/simavr -I/opt/homebrew/include/simavr
#cgo darwin LDFLAGS: -L/opt/homebrew/lib
#cgo LDFLAGS: -lsimavr
#include <stdlib.h>
#include "core.h"
*/
import "C"

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim/chip"
	"github.com/pocketcade/pocketcade/internal/sim/wire"
)

type cpu struct {
	board rig.Board
	data  []byte
}

var pinReader func(now wire.Cycle, pinAddress uint16) byte

//export readPins
func readPins(now C.int64_t, pinAddress C.uint16_t) C.uint8_t {
	return C.uint8_t(pinReader(wire.Cycle(now), uint16(pinAddress)))
}

// Start powers a board's chip. flash is not empty, and fits it.
func Start(board rig.Board, flash []byte, resetAt int, profile bool) (chip.CPU, error) {
	mcu := C.CString(board.MCU)
	defer C.free(unsafe.Pointer(mcu))
	image := (*C.uint8_t)(unsafe.SliceData(flash))
	if C.core_start(mcu, rig.ClockHz, image, C.uint32_t(len(flash)), C.uint32_t(resetAt), C.int(board.RAMStart), flag(profile)) == 0 {
		return nil, fmt.Errorf("simavr cannot make an %s", board.MCU)
	}
	return &cpu{board, unsafe.Slice((*byte)(C.core.data), C.DATA_SIZE)}, nil
}

func flag(set bool) C.int {
	if set {
		return 1
	}
	return 0
}

func (c *cpu) Data() []byte               { return c.data }
func (*cpu) Raise(vector int)             { C.core_raise(C.int(vector)) }
func (*cpu) Withdraw(vector int)          { C.core_withdraw(C.int(vector)) }
func (*cpu) Hold(vector int, active bool) { C.core_hold(C.int(vector), flag(active)) }
func (*cpu) Watch(address uint16)         { C.core_watch(C.uint16_t(address)) }
func (*cpu) Trap(address uint16)          { C.core_trap(C.uint16_t(address)) }
func (*cpu) Receive(value byte) bool      { return C.core_receive(C.uint8_t(value)) != 0 }
func (*cpu) Now() wire.Cycle              { return wire.Cycle(C.core.now) }
func (*cpu) Asleep() wire.Cycle           { return wire.Cycle(C.core.asleep) }
func (*cpu) Stack() (top, lowest int)     { return int(C.core.stack_top), int(C.core.stack_lowest) }

func (*cpu) SetPinReader(read func(now wire.Cycle, pinAddress uint16) byte) { pinReader = read }

func (*cpu) WatchPort(pinAddress uint16, urgent byte) {
	C.core_watch_port(C.uint16_t(pinAddress), C.uint8_t(urgent))
}

func (*cpu) TakeEvents() []chip.Event {
	events := unsafe.Slice((*chip.Event)(unsafe.Pointer(&C.core.events)), C.core.event_count)
	C.core.event_count = 0
	return events
}

func (c *cpu) TakeProfile() []uint64 {
	if C.core.profile == nil {
		return nil
	}
	cycles := unsafe.Slice((*uint64)(unsafe.Pointer(C.core.profile)), c.board.Flash/2)
	defer clear(cycles)
	return slices.Clone(cycles)
}

var faults = [...]string{
	C.FAULT_OPCODE:          "it ran an invalid instruction",
	C.FAULT_ERASED:          "it jumped out of its program, into erased flash",
	C.FAULT_ADDRESS:         "it used an address past the end of RAM",
	C.FAULT_OVERFLOW:        "its stack overflowed",
	C.FAULT_STACK_ABOVE_RAM: "its stack pointer went past the end of RAM, as if it were built for a larger chip",
	C.FAULT_HALTED:          "it halted for good, with interrupts off, as after a panic or a return from main (on the desktop, the same input shows a Go panic's line)",
	C.FAULT_RESTARTED:       "it restarted, after a bad jump, an interrupt with no handler or a watchdog reset",
}

func (*cpu) Run(until wire.Cycle) *chip.Fault {
	if fault := C.core_run(C.int64_t(until)); fault != C.FAULT_NONE {
		return &chip.Fault{Cause: faults[fault], At: wire.Cycle(C.core.now), Address: int(C.core.fault_pc)}
	}
	return nil
}
