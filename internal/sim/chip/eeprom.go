package chip

import (
	"bytes"
	"math/rand/v2"

	"github.com/pocketcade/pocketcade/internal/sim/wire"
)

// Bits of EECR.
const (
	eepromRead      = 0x01
	eepromBusy      = 0x02
	eepromArmed     = 0x04
	eepromInterrupt = 0x08
	eepromEraseOnly = 0x10
	eepromWriteOnly = 0x20
	eepromMode      = eepromEraseOnly | eepromWriteOnly
)

const (
	eepromWriteTime = 3300 * wire.Microsecond
	eepromArmTime   = 4
	erased          = 0xFF
)

// EEPROM is the chip's EEPROM.
type EEPROM struct {
	// Bytes is what a power cut would leave now: a byte that is being written holds any value.
	Bytes []byte
	// Writes counts the writes to each byte.
	Writes []uint32

	core   Core
	vector int
	log    *wire.Log
	random *rand.Rand

	armedAt, doneAt wire.Cycle
	address         int
	value           byte
}

// NewEEPROM returns an EEPROM of size bytes that starts with contents, and is erased after them.
func NewEEPROM(core Core, vector, size int, contents []byte, log *wire.Log, random *rand.Rand) *EEPROM {
	e := &EEPROM{
		Bytes: bytes.Repeat([]byte{erased}, size), Writes: make([]uint32, size),
		core: core, vector: vector, log: log, random: random, armedAt: wire.LongAgo, doneAt: wire.Never,
	}
	copy(e.Bytes, contents)
	return e
}

// Control takes a write to EECR.
func (e *EEPROM) Control(now wire.Cycle, value byte) {
	data := e.core.Data()
	busy := e.doneAt != wire.Never
	armed := now-e.armedAt <= eepromArmTime
	data[EECR] = data[EECR]&(eepromBusy|eepromArmed) | value&(eepromInterrupt|eepromMode)
	switch {
	case busy && value&(eepromRead|eepromArmed) != 0:
		e.log.Complain(now, "eeprom", "read or write while busy: wait for EEPE to clear")
	case busy:
	case value&eepromBusy != 0 && !armed:
		e.log.Complain(now, "eeprom", "EEPE was not set within 4 cycles of EEMPE, so nothing was written")
	case value&eepromBusy != 0:
		e.startWrite(now)
	case value&eepromArmed != 0:
		e.armedAt = now
		data[EECR] |= eepromArmed
	case value&eepromRead != 0:
		data[EEDR] = e.Bytes[e.addressed(now)]
	}
	e.holdReady()
}

func (e *EEPROM) addressed(now wire.Cycle) int {
	data := e.core.Data()
	address := int(data[EEARH])<<8 | int(data[EEARL])
	if address >= len(e.Bytes) {
		e.log.Complain(now, "eeprom", "address %d is past its %d bytes", address, len(e.Bytes))
	}
	return address % len(e.Bytes)
}

func (e *EEPROM) startWrite(now wire.Cycle) {
	data := e.core.Data()
	e.address, e.value, e.doneAt = e.addressed(now), data[EEDR], now+eepromWriteTime
	switch data[EECR] & eepromMode {
	case eepromEraseOnly:
		e.value = erased
	case eepromWriteOnly:
		e.value &= e.Bytes[e.address]
	}
	e.Bytes[e.address] = byte(e.random.Uint32())
	e.Writes[e.address]++
	data[EECR] = data[EECR]&^eepromArmed | eepromBusy
	e.armedAt = wire.LongAgo
}

// Due returns when the EEPROM next changes by itself.
func (e *EEPROM) Due() wire.Cycle {
	if e.core.Data()[EECR]&eepromArmed != 0 {
		return min(e.armedAt+eepromArmTime, e.doneAt)
	}
	return e.doneAt
}

// Advance brings the EEPROM up to now.
func (e *EEPROM) Advance(now wire.Cycle) {
	data := e.core.Data()
	if now >= e.armedAt+eepromArmTime {
		data[EECR] &^= eepromArmed
	}
	if now >= e.doneAt {
		e.Bytes[e.address], e.doneAt = e.value, wire.Never
		data[EECR] &^= eepromBusy
		e.holdReady()
	}
}

func (e *EEPROM) holdReady() {
	e.core.Hold(e.vector, e.core.Data()[EECR]&(eepromInterrupt|eepromBusy) == eepromInterrupt)
}
