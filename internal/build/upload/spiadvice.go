package upload

import (
	"fmt"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

func (r Report) spiTFTAdvice(fitted rig.Rig) []string {
	advice := []string{
		fmt.Sprintf("The board cannot ask this display what it is, so it uses the %s driver, as the rig says. If it stays white, check CS, DC, RST, MOSI and SCK, "+
			"and that a 3.3 V module has a level shifter on each, then try --slow-bus. If it stays dark, check the wire to its backlight.", strings.ToUpper(r.Driver)),
		"The screen should show a test card in colour, inside a thin white frame. " + flagAdvice,
	}
	switch fitted.Display.Controller {
	case rig.ST7735:
		advice = append(advice, `If a side of the frame is missing, or a line of noise runs along an edge, try another variant in the rig file: "black", "red", "green" or "inverted". `+
			"If none fits, set offset in that file.")
	case rig.ST7789:
		advice = append(advice, "If a side of the frame is missing, or noise runs along an edge, check the size in the rig file, and then set offset in that file.")
	}
	if fitted.Has(rig.Touch) && r.Touch == "none" {
		advice = append(advice, "The touch chip does not answer: check T_CS, T_CLK, T_DIN and T_DO, and leave the display's own SDO unwired. Some modules have no touch chip.")
	}
	return advice
}
