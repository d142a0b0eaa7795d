package upload

import (
	"fmt"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

// drivenChips has each ID that has a driver.
var drivenChips = map[string]struct{ name, driver, note string }{
	"9341": {"ILI9341", "ili9341", ""},
	"9340": {"ILI9340", "ili9341", ""},
	"9325": {"ILI9325", "ili9325", ""},
	"9328": {"ILI9328", "ili9325", ""},
	"8552": {"ST7789V", "st7789v", ""},
	"9486": {"ILI9486", "ili9486", bordered},
	"9488": {"ILI9488", "ili9488", bordered},
	"9481": {"ILI9481", "ili9481", bordered},
	"7796": {"ST7796", "st7796", bordered},
}

const (
	bordered     = " Its screen has 480x320 pixels, so the picture is in the middle, inside a black border."
	likeST7796   = "It has 480x320 pixels and shares most of the ST7796's commands, so --panel st7796 together with --invert may work."
	likeILI9325  = "It shares the ILI9325's registers but starts up differently, so --panel ili9325 may work."
	unlikeEither = "It has commands of its own, so the screen will stay white: use a shield with another controller, such as an ILI9341 or ILI9486."
)

var undrivenChips = map[string]struct{ name, advice string }{
	"8000": {"HX8357", likeST7796},
	"9320": {"ILI9320", likeILI9325},
	"5408": {"SPFD5408", likeILI9325},
	"7783": {"ST7781", likeILI9325},
	"7575": {"HX8347-G", unlikeEither},
	"4747": {"HX8347-D", unlikeEither},
	"9595": {"HX8347-I", unlikeEither},
}

const (
	// flagAdvice is for the test card on any TFT.
	flagAdvice = "If the screen stays white or is speckled, add --slow-bus. If the card is upside down, add --rotate. If its text is mirrored, add --mirror. " +
		"If the word RED is blue, add --bgr. If its colours are a negative, add --invert. Use the same flags when you flash a game."
	cardAdvice = "The screen should show a test card in colour, and a square should follow your touch. " + flagAdvice
)

// Advice says what a report means and what to try, a paragraph an entry.
func (r Report) Advice(fitted rig.Rig) []string {
	if fitted.Display.IsSPITFT() {
		return r.spiTFTAdvice(fitted)
	}
	if fitted.Display.Mono() && fitted.Display.Bus == rig.SPI {
		return []string{"The board cannot ask this display what it is, so look at the screen. If it stays dark, check the wires to CS, DC and RST.", r.oledAdvice()}
	}
	switch fitted.Display.Bus {
	case rig.I2C:
		return r.i2cAdvice(fitted)
	case rig.Parallel4:
		advice := []string{
			"The board cannot ask the LCD what it is, so look at it. It should show some bars and letters, and whether the button is pressed.",
			"If it is blank or all dark, turn the contrast potentiometer. One row of boxes means that it has power but no commands: check RS, RW, E and D4-D7.",
		}
		if pin, linked := fitted.Pin(rig.Autoplay, "out"); linked && pin == rig.TransmitPin {
			advice = append(advice, "Leave the autoplay link off for this test, since the report goes out on that pin.")
		}
		return advice
	case rig.Parallel16:
		other := "ili9341"
		if r.Driver == other {
			other = "ssd1289"
		}
		advice := []string{
			fmt.Sprintf("The board cannot ask this display which controller chip it has, so it uses the %s driver. If the screen stays white, try --panel %s "+
				"(a TFT_320QVT_9341 has an ILI9341), then --slow-bus, and check that the display sits firmly on its adapter shield.", strings.ToUpper(r.Driver), other),
		}
		if r.Touch == "none" {
			advice = append(advice, "The touch chip does not answer: check the wires to pins 2 to 6, and that the adapter shield is pushed all the way in.")
		}
		return append(advice, cardAdvice)
	}
	advice := []string{r.controllerAdvice()}
	if r.Replies != "" {
		advice = append(advice, "The chip's raw replies are "+r.Replies+". If one bit is the same in every byte, its data pin may not be making contact.")
	}
	if r.Touch == "none" {
		advice = append(advice, "No touch panel was found on any of the four known wirings. Do not touch the screen while the board starts, and check the thin ribbon cable at its edge. Some shields have no touch panel.")
	}
	return append(advice, cardAdvice)
}

func (r Report) controllerAdvice() string {
	if chip, ok := drivenChips[r.ID]; ok && chip.driver == r.Driver {
		return fmt.Sprintf("The controller is an %s, which Pocketcade drives.%s", chip.name, chip.note)
	} else if ok {
		return fmt.Sprintf("The controller is an %s, but it is driven as %s: leave --panel out, and use a selftest from this Pocketcade.", chip.name, strings.ToUpper(r.Driver))
	}
	if chip, ok := undrivenChips[r.ID]; ok {
		return fmt.Sprintf("The controller is an %s, which Pocketcade does not drive. %s", chip.name, chip.advice)
	}
	if r.ID == "none" || r.ID[:2] == r.ID[2:] { // a floating bus repeats the last byte sent
		return "No controller answered. Push the shield all the way in, and check for bent pins. Some shields cannot be read, and some ILI9341s hide their ID, " +
			"so all is well if the test card shows. If the screen stays white, try --slow-bus, then --panel ili9325, or --panel ili9486 on a 3.5 inch shield. " +
			"Some Open-Smart and Adafruit shields use other pins and cannot work."
	}
	return fmt.Sprintf("The ID %s is not one that Pocketcade knows, and it is driven as %s. If the screen stays white, try --slow-bus, then --panel ili9325. "+
		"If the test card fills only a corner, try --panel ili9486.",
		strings.ToUpper(r.ID), strings.ToUpper(r.Driver))
}
