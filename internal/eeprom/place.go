package eeprom

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/internal/save"
)

// read fetches a copy and returns its stamp. One that is not a whole record has stamp 0, and nobody's name.
//
//go:noinline
func (s *Saves) read(address uint16, into *block) uint32 {
	for i := range uint8(blockSize) {
		if into[i] = s.device.Read(address + uint16(i)); into[versionAt] != version {
			break
		}
	}
	if into[versionAt] != version || !into.seal() {
		into[nameAt] = erased
		return 0
	}
	return into.stamp()
}

// find returns the address of the newer copy in a name's slot, and the latest
// stamp of all. A name with no slot gets an empty one, or the longest unwritten.
//
//go:noinline
func (s *Saves) find(name string, scratch *block) (newer uint16, latest uint32) {
	slot, end := uint16(slotSize), s.device.Size()
	if nameByte(name, 0) == calibrationName[0] {
		slot, end = 0, slotSize
	}
	lowest := ^uint32(0)
	for ; slot != end; slot += slotSize {
		address := s.newerOf(slot, scratch)
		stamp := s.read(address, scratch)
		latest = max(latest, stamp)
		// The name's own slot ranks below even an empty one.
		rank := stamp + 1
		if scratch.isNamed(name) {
			rank = 0
		}
		if rank < lowest {
			lowest, newer = rank, address
		}
	}
	return newer, latest
}

//go:noinline
func (s *Saves) newerOf(slot uint16, scratch *block) uint16 {
	if s.read(slot, scratch) > s.read(slot+copySize, scratch) {
		return slot
	}
	return slot + copySize
}

// place decides where the pending record goes, and finishes it.
func (s *Saves) place() {
	var scratch block
	newer, latest := s.find(unsafe.String(&s.pending[nameAt], save.MaxName), &scratch)
	s.address, s.placed = newer^copySize, true
	s.pending[versionAt] = version
	s.pending.setStamp(latest + 1)
	s.pending.seal()
	// A damaged copy may have any stamp. Half overwritten, only its checksum would stand in the way.
	if s.read(s.address, &scratch) == 0 {
		s.update(s.address+versionAt, erased)
	}
}
