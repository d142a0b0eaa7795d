//go:build !rig_uno_tft && !rig_mega_shield && !rig_uno_lcd

package firmware

import (
	"github.com/pocketcade/pocketcade/internal/calibration"
	"github.com/pocketcade/pocketcade/internal/driver/ads7843"
	"github.com/pocketcade/pocketcade/internal/driver/bus16"
	"github.com/pocketcade/pocketcade/internal/driver/ili9341"
	"github.com/pocketcade/pocketcade/internal/driver/piezo"
	"github.com/pocketcade/pocketcade/internal/driver/ssd1289"
	"github.com/pocketcade/pocketcade/internal/settings"
)

const (
	thisRig  = settings.MegaTFT
	piezoPin = piezo.MegaPin10
)

type bus = bus16.Bus

var mipi ili9341.Chip[bus]

func startParts() Parts {
	bus{}.Start()
	if driver = chosenPanel(); driver == settings.PanelILI9341 {
		mipi.Start(true, turned(), inverted())
	} else {
		driver = settings.PanelSSD1289
		ssd1289.Start(turned(), inverted())
	}
	return Parts{Rig: thisRig, Driver: driver, Touch: startTouch()}
}

func light() {
	if driver == settings.PanelILI9341 {
		mipi.On()
	} else {
		ssd1289.On()
	}
}

// Window implements panel.Panel.
//
//go:noinline
func (screen) Window(x0, x1 int16, y0, y1 uint8) {
	if driver == settings.PanelILI9341 {
		mipi.Window(x0, x1, y0, y1)
	} else {
		ssd1289.Window(x0, x1, y0, y1, turned())
	}
}

func detectTouch(calibration.Hardware) calibration.Hardware {
	if ads7843.Start() {
		return calibration.ADS7843
	}
	return calibration.NoTouch
}

func touching() bool { return ads7843.Pressed() }

func readTouch() (first, second uint16, ok bool) { return ads7843.Read() }
