package eeprom

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/internal/save"
)

// read fetches a copy and returns its stamp, or 0 if it is not a whole record.
//
//go:noinline
func (s *Saves) read(address uint16, into *block) uint32 {
	for i := range uint8(blockSize) {
		into[i] = s.device.Read(address + uint16(i))
		if into[versionAt] != version {
			return 0
		}
	}
	if !into.seal() {
		return 0
	}
	return into.stamp()
}

// find returns the address of the newer copy in a name's slot, and the latest
// stamp of all. A name with no slot gets an empty one, or the longest unwritten.
//
//go:noinline
func (s *Saves) find(name string) (newer uint16, latest uint32) {
	address, end := uint16(slotSize), s.device.Size()
	if nameByte(name, 0) == calibrationName[0] {
		address, end = 0, slotSize
	}
	var stored block
	var slot, chosen candidate
	chosen.stamp--
	for ; address != end; address += copySize {
		if stamp := s.read(address, &stored); stamp >= slot.stamp {
			slot = candidate{address, stamp, stamp != 0 && stored.isNamed(name)}
			latest = max(latest, stamp)
		}
		if address&copySize != 0 {
			if slot.named || !chosen.named && slot.stamp < chosen.stamp {
				chosen = slot
			}
			slot.stamp = 0
		}
	}
	return chosen.address, latest
}

// candidate is the newer copy of a slot.
type candidate struct {
	address uint16
	stamp   uint32
	named   bool // it has the name that is sought
}

// place decides where the pending record goes, and finishes it.
func (s *Saves) place() {
	newer, latest := s.find(unsafe.String(&s.pending[nameAt], save.MaxName))
	s.address, s.placed = newer^copySize, true
	s.pending[versionAt] = version
	s.pending.setStamp(latest + 1)
	s.pending.seal()
	// A damaged copy may have any stamp. Half overwritten, only its checksum would stand in the way.
	var old block
	if s.read(s.address, &old) == 0 {
		s.update(s.address+versionAt, erased)
	}
}
