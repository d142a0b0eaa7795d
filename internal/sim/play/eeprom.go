//go:build !wasm

package play

import (
	"image"
	"maps"
	"slices"

	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/firmware/calibration"
	"github.com/pocketcade/pocketcade/internal/firmware/eeprom"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/part/tft"
	"github.com/pocketcade/pocketcade/internal/sim/part/touch"
)

// Calibrate stores in options.EEPROM the calibration that perfect taps would give on that board's panel.
func Calibrate(r rig.Rig, options *sim.Options) {
	if r.Touch == rig.NoTouch {
		return
	}
	FitController(options)
	hardware, read := calibration.ADS7843, touch.ChipReading
	if r.Display.Bus == rig.Parallel8 {
		hardware, read = calibration.Plates+calibration.Hardware(options.Wiring), shieldReading(tft.GlassOf(options.Controller))
	}
	fresh := calibration.EEPROM(r.Board.EEPROM, hardware, func(x, y int16) calibration.Reading {
		first, second := read(options.Orientation, int(x), int(y))
		return calibration.Reading{First: uint16(first), Second: uint16(second)}
	})
	saves, stored := savesIn(r, options), calibrationIn(fresh)
	saves.StoreCalibration(&stored)
	saves.Flush()
}

// shieldReading reads at a point of the picture, which is in the middle of the glass.
func shieldReading(glass image.Point) func(o touch.Orientation, x, y int) (int, int) {
	return func(o touch.Orientation, x, y int) (int, int) {
		return touch.Panel{Orientation: o, Glass: glass}.PlateReading(x+(glass.X-tft.Width)/2, y+(glass.Y-tft.Height)/2)
	}
}

// StoreSaves stores games' records in options.EEPROM.
func StoreSaves(r rig.Rig, options *sim.Options, records record.Memory) {
	for _, name := range slices.Sorted(maps.Keys(records)) {
		saves, stored := savesIn(r, options), records[name]
		saves.Store(name, &stored, 0)
		saves.Flush()
	}
}

func savesIn(r rig.Rig, options *sim.Options) *eeprom.Saves {
	if options.EEPROM == nil {
		options.EEPROM = eeprom.Blank(r.Board.EEPROM)
	}
	return eeprom.On(eeprom.Memory(options.EEPROM))
}
