package patch

import (
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
)

// version1 is the block of a uno-tft image as the compiler leaves it. Images in people's hands hold it.
const version1 = "PKCDset\x01\x02\x00\x00\x00\x00\x00\x00\x00"

func TestApplyChangesOnlyWhatIsAsked(t *testing.T) {
	const before, after = "code, the word PKCDset in a string, ", " more code"
	original := []byte(before + version1 + after)
	flash := original
	for _, step := range []struct {
		settings Settings
		block    string
	}{
		{Settings{}, version1},
		{Settings{Seed: 0x01020304, Rotate: true}, "PKCDset\x01\x02\x00\x01\x04\x03\x02\x01\x00"},
		{Settings{Panel: settings.PanelILI9325, Invert: true}, "PKCDset\x01\x02\x03\x03\x04\x03\x02\x01\x00"},
	} {
		var err error
		if flash, err = Apply(flash, rig.UnoTFT, step.settings); err != nil || string(flash) != before+step.block+after {
			t.Fatalf("%+v: got %q, %v", step.settings, flash, err)
		}
	}
	if string(original) != before+version1+after {
		t.Error("the caller's image changed")
	}
}

// version2 is the same block with a fingerprint.
const version2 = "PKCDset\x02\x00\x00\x00\x00\x00\x00\x00\x00\x96\x44\xaa\x51"

func TestEitherVersionSuitsAnyRigWithItsWiring(t *testing.T) {
	for _, block := range []string{version1, version2} {
		flash, err := Apply([]byte(block), rigtest.Parse("base = 'uno-tft'\nboard = 'nano'"), Settings{Seed: 7, Rotate: true})
		if made, ours := Read(flash); err != nil || !ours || made != (Settings{Seed: 7, Rotate: true}) {
			t.Errorf("%q: got %+v, %v", block, made, err)
		}
		if _, err := Apply([]byte(block), rigtest.Parse("base = 'uno-tft'\npiezo.pin = 10"), Settings{}); err == nil || !strings.Contains(err.Error(), "built for uno-tft, not my.toml") {
			t.Errorf("%q with the piezo moved: got %v", block, err)
		}
	}
}

func TestFlagsGoOnAndComeOff(t *testing.T) {
	flash, err := Apply([]byte(strings.Replace(version2, "\x02", "\x03", 1)), rig.UnoTFT, Settings{Mirror: true, BGR: true, Panel: settings.PanelILI9481})
	if want := "PKCDset\x03\x00\x08\x0c"; err != nil || !strings.HasPrefix(string(flash), want) {
		t.Fatalf("got %q, %v", flash, err)
	}
	flash, err = Apply(flash, rig.UnoTFT, Settings{Rotate: true, Off: settings.Mirror})
	if made, _ := Read(flash); err != nil || made != (Settings{Rotate: true, BGR: true, Panel: settings.PanelILI9481}) {
		t.Errorf("got %+v, %v", made, err)
	}
}

func TestARigsControllerIsTheImagesPanel(t *testing.T) {
	r := rigtest.Parse("base = 'mega-tft'\ndisplay = { part = 'ili9341', bus = 'parallel' }")
	flash, err := Apply([]byte(strings.Replace(version1, "\x02", "\x01", 1)), r, Settings{})
	if made, _ := Read(flash); err != nil || made.Panel != settings.PanelILI9341 {
		t.Errorf("got %+v, %v", made, err)
	}
}

func TestASketchPassesUnchanged(t *testing.T) {
	if flash, err := Apply([]byte("sketch"), rig.UnoLCD, Settings{}); err != nil || string(flash) != "sketch" {
		t.Errorf("got %q, %v", flash, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		image    string
		rig      rig.Rig
		settings Settings
		want     string
	}{
		{version1, rig.MegaShield, Settings{}, "built for uno-tft, not mega-shield"},
		{version2[:16] + "else", rig.UnoTFT, Settings{}, "a rig file with other wiring than uno-tft"},
		{version2[:18], rig.UnoTFT, Settings{}, "damaged"},
		{"sketch", rig.UnoTFT, Settings{Rotate: true}, "not Pocketcade firmware"},
		{version1[:12], rig.UnoTFT, Settings{Rotate: true}, "not Pocketcade firmware"},
		{strings.Replace(version1, "\x01", "\x04", 1), rig.UnoTFT, Settings{}, "newer Pocketcade"},
		{strings.Replace(version1, "\x02", "\x09", 1), rig.UnoTFT, Settings{}, "newer Pocketcade"},
		{version1 + version1, rig.UnoTFT, Settings{}, "two settings blocks"},
		{version1, rig.UnoTFT, Settings{Seed: game.MaxSeed + 1}, "a seed is 1 to 2147483646"},
		{version1, rig.UnoTFT, Settings{Panel: settings.PanelSSD1289}, "no SSD1289 driver"},
		{version1, rig.MegaTFT, Settings{Panel: settings.PanelILI9325}, "no ILI9325"},
		{version1, rig.MegaTFT, Settings{Panel: settings.PanelILI9486}, "no ILI9486"},
		{version2, rig.UnoTFT, Settings{BGR: true}, "knows neither --mirror nor --bgr"},
		{version1, rig.UnoTFT, Settings{Panel: settings.PanelST7796}, "no driver for that --panel"},
		{version1, rig.UnoST7735, Settings{Panel: settings.PanelILI9341}, "whose driver is chosen when the game is built"},
		{version1, rig.UnoLCD, Settings{Invert: true}, "for the TFT rigs"},
	} {
		if _, err := Apply([]byte(c.image), c.rig, c.settings); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q on %s with %+v: got %v, want %q", c.image, c.rig.Name, c.settings, err, c.want)
		}
	}
}

func FuzzApply(f *testing.F) {
	f.Add([]byte(version1))
	f.Add([]byte(version2))
	f.Fuzz(func(t *testing.T, image []byte) {
		if flash, err := Apply(image, rig.UnoTFT, Settings{Seed: 1}); err == nil && len(flash) != len(image) {
			t.Errorf("the size changed from %d to %d", len(image), len(flash))
		}
	})
}
