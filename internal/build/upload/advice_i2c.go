package upload

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

const (
	oledAdvice = "The screen should show a test card with a line all round its edge. If the card is upside down, add --rotate. If its text is mirrored, add --mirror. " +
		"If it is a negative, add --invert. If the screen is mostly specks, or the card is two pixels off, try --panel %s. Use the same flags when you flash a game."
	backpackAdvice = "The LCD should show some bars and letters. If it is blank or all dark, turn the potentiometer on the backpack. " +
		"If the backlight is off, check the backpack's jumper. If it flickers, or only a row of boxes shows, the backpack is of the other kind: write variant = %q in a rig file."
)

// oledAdvice names the other controller, since neither bus can tell them apart for certain.
func (r Report) oledAdvice() string {
	other := rig.SH1106
	if r.Driver == string(other) {
		other = rig.SSD1306
	}
	return fmt.Sprintf(oledAdvice, other)
}

func (r Report) i2cAdvice(fitted rig.Rig) []string {
	wires := fmt.Sprintf("SDA goes to pin %s and SCL to pin %s", fitted.Board.I2C.SDA, fitted.Board.I2C.SCL)
	address, err := strconv.ParseUint(r.ID, 16, 8)
	switch {
	case r.Driver == "stuck":
		return []string{"SDA or SCL is held low, so nothing can be sent. A module with no power does that, and so does a wire that touches ground: " +
			"check VCC and GND, and that " + wires + "."}
	case err != nil:
		return []string{"Nothing answers at any I2C address. Check that " + wires + ", which are easily swapped, and that the module has power. " +
			"Read its labels, since modules have VCC and GND in either order. The board keeps looking, so the card appears once the wires are right."}
	case r.Driver == "none" && fitted.Display.Address != 0:
		return []string{fmt.Sprintf("Nothing answers at the rig's address, %#x, but something does at %#x. Leave address out of the rig file, and the board finds the display.",
			fitted.Display.Address, address)}
	case r.Driver == "none":
		return []string{fmt.Sprintf("The bus works, but what answers at %#x is not this rig's display. An OLED is at 0x3c or 0x3d, and needs a rig like %s. "+
			"An LCD's backpack is at 0x20 to 0x27 or 0x38 to 0x3f, and needs one like %s.", address, rig.UnoOLED.Name, rig.UnoLCDI2C.Name)}
	case fitted.Display.Mono():
		return []string{fmt.Sprintf("The OLED answers at %#x, and is driven as %s.", address, strings.ToUpper(r.Driver)), r.oledAdvice()}
	}
	other := rig.MJKDZ
	if fitted.Display.Variant == other {
		other = "usual"
	}
	return []string{fmt.Sprintf("The backpack answers at %#x.", address), fmt.Sprintf(backpackAdvice, other)}
}
