package play

import (
	"bytes"
	"fmt"

	"github.com/pocketcade/pocketcade/internal/firmware/eeprom"
)

// Shelf is where an EEPROM stays from one run to the next. Other boards may share it.
type Shelf interface {
	// Read returns nil if nothing has been written yet.
	Read() ([]byte, error)
	Write(contents []byte) error
	// Lock keeps the other boards away.
	Lock() (unlock func(), err error)
}

// keeper keeps a board's EEPROM on a shelf. With none, it keeps nothing.
type keeper struct {
	shelf Shelf
	merge merger
	// kept is the board's EEPROM when it was last loaded or stored, or nil.
	kept []byte
}

func newKeeper(shelf Shelf, ours bool) keeper {
	if ours {
		return keeper{shelf: shelf, merge: mergeRecords}
	}
	return keeper{shelf: shelf, merge: mergeBytes}
}

// load returns nil if nothing is kept yet.
func (k *keeper) load() (contents []byte, err error) {
	if k.shelf != nil {
		k.kept, err = k.shelf.Read()
	}
	return bytes.Clone(k.kept), err
}

// store puts on the shelf what the board has changed since the last time.
func (k *keeper) store(contents []byte) error {
	if bytes.Equal(contents, k.kept) {
		return nil
	}
	if err := k.update(contents); err != nil {
		return fmt.Errorf("the EEPROM was not kept: %w", err)
	}
	k.kept = bytes.Clone(contents)
	return nil
}

func (k *keeper) update(contents []byte) error {
	unlock, err := k.shelf.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	stored, err := k.shelf.Read()
	switch {
	case err != nil:
		return err
	case stored == nil:
		stored = contents
	case k.kept == nil:
		k.merge(eeprom.Blank(len(contents)), contents, stored)
	default:
		k.merge(k.kept, contents, stored)
	}
	return k.shelf.Write(stored)
}
