package onboard

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/part/tft"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
	"github.com/pocketcade/pocketcade/scene"
)

// firstScreen returns the glass after an image's first tick.
func firstScreen(t *testing.T, r rig.Rig, flash []byte, controller tft.Controller, made patch.Settings) ([]uint16, image.Point) {
	t.Helper()
	board := afterFirstTick(t, r, flash, controller, made)
	return board.Picture(), board.PictureSize()
}

func afterFirstTick(t *testing.T, r rig.Rig, flash []byte, controller tft.Controller, made patch.Settings) *sim.Board {
	t.Helper()
	flash, err := patch.Apply(flash, r, made)
	must(t, err)
	parts := sim.Options{Flash: flash, Controller: controller}
	play.Calibrate(r, &parts)
	board := simtest.Boot(t, r, parts)
	must(t, board.Tick(sim.Input{}))
	simtest.NoComplaints(t, board)
	return board
}

// paintingCommands set a window and fill it. All others, which ask for the ID and set the chip up, must have slow strobes.
func paintingCommands(controller tft.Controller) []byte {
	switch controller {
	case tft.SSD1289:
		return []byte{0x22, 0x44, 0x45, 0x46, 0x4e, 0x4f}
	case tft.ILI9325:
		return []byte{0x00, 0x20, 0x21, 0x22, 0x50, 0x51, 0x52, 0x53} // 0 is the high byte of each index
	}
	return []byte{0x2a, 0x2b, 0x2c}
}

// asAdjusted is a 320x240 picture in the middle of a black glass, as the settings should show it.
func asAdjusted(picture []uint16, glass image.Point, made patch.Settings) []uint16 {
	shown := make([]uint16, glass.X*glass.Y)
	for i, pixel := range picture {
		x, y := i%panel.Width+(glass.X-panel.Width)/2, i/panel.Width+(glass.Y-panel.Height)/2
		if made.Mirror {
			x = glass.X - 1 - x
		}
		if made.BGR {
			pixel = pixel<<11 | pixel&0x07E0 | pixel>>11
		}
		shown[y*glass.X+x] = pixel
	}
	if made.Rotate {
		slices.Reverse(shown)
	}
	if made.Invert {
		for i := range shown {
			shown[i] = ^shown[i]
		}
	}
	return shown
}

func TestEveryParallelControllerIsSetUpSlowlyAndObeysEveryFlag(t *testing.T) {
	shields := []tft.Controller{tft.ILI9341, tft.ILI9325, tft.ST7789V, tft.ILI9486, tft.ILI9488, tft.ILI9481, tft.ST7796}
	for _, fitted := range []struct {
		rig         rig.Rig
		controllers []tft.Controller
	}{{rig.MegaTFT, tft.Controllers16()}, {rig.UnoTFT, shields}, {rig.MegaShield, []tft.Controller{tft.ILI9481}}} {
		parallel(t, fitted.rig.Name, func(t *testing.T) {
			flash := buildtest.Shipped(t, "flappy", fitted.rig, build.Options{Settings: patch.Settings{Seed: 1}}).Flash
			upright, _ := firstScreen(t, fitted.rig, flash, "", patch.Settings{})
			for _, controller := range fitted.controllers {
				named, err := patch.FindPanel(string(controller))
				must(t, err)
				for _, made := range []patch.Settings{
					{}, {Mirror: true}, {Rotate: true, BGR: true, Panel: named}, {Rotate: true, Mirror: true, Invert: true},
				} {
					if fitted.rig.Display.Bus == rig.Parallel16 {
						made.Panel = named
					}
					board := afterFirstTick(t, fitted.rig, flash, controller, made)
					if !slices.Equal(board.Picture(), asAdjusted(upright, board.PictureSize(), made)) {
						t.Errorf("%s with %+v shows another picture", controller, made)
					}
					if got, want := board.HurriedCommands(), paintingCommands(controller); !slices.Equal(got, want) {
						t.Errorf("%s with %+v got quick strobes for the commands % x, want only % x", controller, made, got, want)
					}
				}
			}
		})
	}
}

func TestTheReleasedImageIsMirroredAndRecolouredOnAnST7789V(t *testing.T) {
	t.Parallel()
	hex, err := ihex.ReadFile(released(t, "flappy-uno-tft.hex"))
	must(t, err)
	upright, _ := firstScreen(t, rig.UnoTFT, hex.Flat(), tft.ILI9341, patch.Settings{Seed: 1})
	got, glass := firstScreen(t, rig.UnoTFT, hex.Flat(), tft.ST7789V, patch.Settings{Seed: 1})
	// The chip reverses its columns, which in landscape swaps top and bottom.
	if slices.Equal(got, upright) || !slices.Equal(got, asAdjusted(upright, glass, patch.Settings{Mirror: true, Rotate: true, BGR: true})) {
		t.Error("it shows another picture")
	}
	for _, made := range []patch.Settings{{Mirror: true}, {BGR: true}, {Panel: settings.PanelST7789V}} {
		_, err := patch.Apply(hex.Flat(), rig.UnoTFT, made)
		expect.Error(t, err, "build it again")
	}
}

func TestALargeShieldCalibratesAndTakesItsBorderForTheNearestEdge(t *testing.T) {
	border := image.Pt(80, 40)
	for i, made := range []patch.Settings{{}, {Mirror: true}} {
		parallel(t, fmt.Sprint("mirror ", made.Mirror), func(t *testing.T) {
			parts := sim.Options{Controller: []tft.Controller{tft.ILI9486, tft.ILI9481}[i], Noise: true}
			g := bootGlass(t, rig.UnoTFT, parts, made)
			g.wait(startTime)
			var shown []image.Point
			for _, at := range crosses {
				if made.Mirror {
					at.X = panel.Width - 1 - at.X
				}
				shown = append(shown, at.Add(border))
			}
			g.calibrate(shown)

			// The calibration holds with the mirror the other way too.
			parts.EEPROM, made.Mirror = g.eeprom(), !made.Mirror
			other := bootGlass(t, rig.UnoTFT, parts, made)
			other.wait(startTime)
			for _, g := range []glass{g, other} {
				for at, want := range map[image.Point]image.Point{
					{100, 60}: {100, 60}, {390, 270}: {390, 270}, {2, 100}: {80, 100}, {479, 319}: {399, 279}, {300, 0}: {300, 40},
				} {
					g.tap(at, tapContact, tapPause)
					lit := slices.Index(g.Picture(), uint16(scene.White))
					if off := image.Pt(lit%480, lit/480).Sub(want); max(off.X, -off.X, off.Y, -off.Y) > 3*tolerance/2 {
						t.Errorf("the tap at %v landed %v from %v", at, off, want)
					}
				}
			}
		})
	}
}
