package firmware

import (
	"github.com/pocketcade/pocketcade/internal/eeprom"
	"github.com/pocketcade/pocketcade/internal/save"
)

var saves eeprom.Saves

// storage is saves as a save.Storage. Kept out of an interface, saves has an
// address that the compiler knows, which makes for less code.
type storage struct{}

func (storage) Load(name string, record *save.Record) { saves.Load(name, record) }

func (storage) Best(name string) uint32 { return saves.Best(name) }

func (storage) Store(name string, record *save.Record, tallies uint16) {
	saves.Store(name, record, tallies)
}
