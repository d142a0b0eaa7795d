// Package eeprom keeps the games' saves and the touch calibration in a board's
// EEPROM, so that a power cut at any moment leaves the old record or the new.
//
// Each has a slot of two copies. A save overwrites the older copy, a byte at a
// time between ticks, and the bytes that make it the newer one go last.
package eeprom

import "github.com/pocketcade/pocketcade/internal/save"

// calibrationName is no game's, and has the first slot to itself.
const calibrationName = "#"

// Saves implements save.Storage. Call Step until it reports false after each Store.
type Saves struct {
	device    Device
	unwritten uint8  // how many of pending's first bytes are still to write
	placed    bool   // pending has its address, stamp and checksum
	address   uint16 // of the copy that pending replaces
	pending   block
}

// Load implements save.Storage.
//
//go:noinline
func (s *Saves) Load(name string, record *save.Record) {
	if s.unwritten != 0 && s.pending.isNamed(name) {
		s.pending.getRecord(record)
		return
	}
	var stored block
	newer, _ := s.find(name, &stored)
	s.read(newer, &stored)
	if stored.getRecord(record); !stored.isNamed(name) {
		*record = save.Record{}
	}
}

// Best implements save.Storage.
func (s *Saves) Best(name string) uint32 {
	var record save.Record
	s.Load(name, &record)
	return record.Best
}

// Store implements save.Storage. It waits only if a record with another name is still being written.
//
//go:noinline
func (s *Saves) Store(name string, record *save.Record, _ uint16) {
	if !s.pending.isNamed(name) {
		s.Flush()
		s.pending.setName(name)
	}
	s.pending.setRecord(record)
	s.unwritten, s.placed = blockSize, false
}

// LoadCalibration is Load for the record that holds the touch calibration.
func (s *Saves) LoadCalibration(record *save.Record) { s.Load(calibrationName, record) }

// StoreCalibration is Store for the record that holds the touch calibration.
func (s *Saves) StoreCalibration(record *save.Record) { s.Store(calibrationName, record, 0) }

// Flush waits for the last Store to be written.
func (s *Saves) Flush() {
	for more := true; more; {
		more = s.Step()
	}
}

// Step starts to write at most one byte, never waits, and reports whether there is more to do.
func (s *Saves) Step() bool { return s.unwritten != 0 && s.step() }

//go:noinline
func (s *Saves) step() bool {
	for s.unwritten != 0 && !s.device.Busy() {
		if !s.placed {
			s.place()
			continue
		}
		s.unwritten--
		s.update(s.address+uint16(s.unwritten), s.pending[s.unwritten])
	}
	return s.unwritten != 0
}

//go:noinline
func (s *Saves) update(address uint16, value byte) {
	if s.device.Read(address) != value {
		s.device.Write(address, value)
	}
}
