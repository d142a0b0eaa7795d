//go:build rig_par16

package firmware

import (
	"github.com/pocketcade/pocketcade/internal/firmware/bus/par16"
	"github.com/pocketcade/pocketcade/internal/firmware/display/mipi"
	"github.com/pocketcade/pocketcade/internal/firmware/display/ssd1289"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
)

type bus = par16.Bus

var (
	ili9341SetUp mipi.Chip[par16.Slow]
	ili9341Chip  mipi.Chip[bus]
)

func startDisplay() Parts {
	bus{}.Start()
	if driver = chosenPanel(); driver == settings.PanelILI9341 {
		ili9341SetUp.Start(mipi.ILI9341(), mipi.Landscape, mipi.ByAddress, flags())
	} else {
		driver = settings.PanelSSD1289
		ssd1289.Start(flags())
	}
	return Parts{Driver: driver}
}

func light() {
	if driver == settings.PanelILI9341 {
		ili9341SetUp.On()
	} else {
		ssd1289.On()
	}
}

// Window implements panel.Panel.
//
//go:noinline
func (screen) Window(x0, x1 int16, y0, y1 uint8) {
	if driver == settings.PanelILI9341 {
		ili9341Chip.Window(x0, x1, y0, y1)
	} else {
		ssd1289.Window(x0, x1, y0, y1)
	}
}

// CanScroll implements panel.Scroller.
func (screen) CanScroll() bool { return true }

// Scroll implements panel.Scroller.
func (screen) Scroll(offset int16) {
	if driver == settings.PanelILI9341 {
		ili9341Chip.Scroll(offset, flags())
	} else {
		ssd1289.Scroll(offset)
	}
}
