// Package patch adjusts a firmware image's settings block, which needs no compiler.
package patch

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Settings are changes to an image. A field left zero keeps what the image has.
type Settings struct {
	Seed   uint32
	Panel  settings.Panel
	Rotate bool
	Invert bool
	Mirror bool
	BGR    bool
	// Off are the flags to take off the image.
	Off settings.Flags
}

// Switch is a setting that is on or off.
type Switch struct {
	Name, Usage string // on the command line
	Flag        settings.Flags
	On          *bool
}

// Switches returns the settings that are on or off.
func (s *Settings) Switches() []Switch {
	return []Switch{
		{"rotate", "turn the picture 180 degrees", settings.Rotate, &s.Rotate},
		{"invert", "invert the colours", settings.Invert, &s.Invert},
		{"mirror", "swap the picture's left and right, for a panel that shows text mirrored", settings.Mirror, &s.Mirror},
		{"bgr", "swap red and blue, for a panel that has them the other way round", settings.BGR, &s.BGR},
	}
}

func (s Settings) flags() (on settings.Flags) {
	for _, each := range s.Switches() {
		if *each.On {
			on |= each.Flag
		}
	}
	return on
}

// adjustsDisplay leaves out Off, since to take off what an image cannot have does no harm.
func (s Settings) adjustsDisplay() bool { return s.Panel != settings.PanelAuto || s.flags() != 0 }

var (
	shieldNames = []string{"ili9341", "ili9325", "ili9328", "st7789v", "ili9486", "ili9488", "st7796", "ili9481"}
	panelNames  = slices.Concat([]string{"ssd1289"}, shieldNames, []string{"ssd1306", "sh1106"})
	panels      = []settings.Panel{
		settings.PanelSSD1289, settings.PanelILI9341, settings.PanelILI9325, settings.PanelILI9325,
		settings.PanelST7789V, settings.PanelILI9486, settings.PanelILI9488, settings.PanelST7796, settings.PanelILI9481,
		settings.PanelSSD1306, settings.PanelSH1106,
	}
)

// PanelNames returns the names that FindPanel knows.
func PanelNames() []string { return slices.Clone(panelNames) }

// PanelName returns the name of a panel's controller, or nothing if it is left to the firmware to find.
func PanelName(panel settings.Panel) string {
	if i := slices.Index(panels, panel); i >= 0 {
		return panelNames[i]
	}
	return ""
}

// FindPanel returns the panel that a controller's name stands for.
func FindPanel(name string) (settings.Panel, error) {
	i, err := suggest.Find("panel", name, panelNames)
	return panels[i], err
}

// Check says why the settings make no sense on a rig.
func (s Settings) Check(r rig.Rig) error {
	switch {
	case s.Seed > game.MaxSeed:
		return fmt.Errorf("a seed is 1 to %d", game.MaxSeed)
	case r.Display.Characters() && s.adjustsDisplay():
		return fmt.Errorf("%s has a character screen: --panel, --rotate, --invert, --mirror and --bgr are for the TFT rigs", r.Name)
	case r.Display.Mono():
		return s.checkOLED(r)
	case isOLED(s.Panel):
		return fmt.Errorf("%s has a TFT: --panel ssd1306 and sh1106 are for the OLED rigs", r.Name)
	case r.Display.Bus == rig.SPI && s.Panel != settings.PanelAuto && PanelName(s.Panel) != string(r.Display.Controller):
		return fmt.Errorf("%s has an SPI display, whose driver is chosen when the game is built: leave --panel out, and name the part in a rig file", r.Name)
	case r.Display.Bus == rig.Parallel16 && s.Panel > settings.PanelILI9341:
		return fmt.Errorf("%s has no %s driver: choose --panel ssd1289 or ili9341", r.Name, strings.ToUpper(PanelName(s.Panel)))
	case r.Display.Bus == rig.Parallel8 && s.Panel == settings.PanelSSD1289:
		return fmt.Errorf("%s has no SSD1289 driver: choose --panel from %s", r.Name, strings.Join(shieldNames, ", "))
	}
	return nil
}

// Apply returns a copy of flash with the settings made. It refuses an image
// built for another rig. An image with no block, such as a C++ sketch, passes
// only when there is nothing to change.
func Apply(flash []byte, r rig.Rig, s Settings) ([]byte, error) {
	if err := s.Check(r); err != nil {
		return nil, err
	}
	flash = bytes.Clone(flash)
	block, err := findBlock(flash)
	switch {
	case err != nil:
		return nil, err
	case block == nil && s.Seed == 0 && !s.adjustsDisplay():
		return flash, nil
	case block == nil:
		return nil, errors.New("not Pocketcade firmware, so --seed, --panel, --rotate, --invert, --mirror and --bgr cannot change it; leave them out")
	}
	if err := checkWiring(block, r); err != nil {
		return nil, err
	}
	if err := checkAge(block, s); err != nil {
		return nil, err
	}
	if s.Panel == settings.PanelAuto && r.Display.Controller == rig.ILI9341 {
		s.Panel = settings.PanelILI9341
	}
	if s.Panel == settings.PanelAuto && r.Display.Controller == rig.SH1106 {
		s.Panel = settings.PanelSH1106
	}
	if s.Seed != 0 {
		binary.LittleEndian.PutUint32(block[settings.SeedAt:], s.Seed)
	}
	if s.Panel != settings.PanelAuto {
		block[settings.PanelAt] = byte(s.Panel)
	}
	block[settings.FlagsAt] = block[settings.FlagsAt]&^byte(s.Off) | byte(s.flags())
	return flash, nil
}
