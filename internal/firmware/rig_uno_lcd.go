//go:build rig_uno_lcd

package firmware

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/internal/avr"
	"github.com/pocketcade/pocketcade/internal/console"
	"github.com/pocketcade/pocketcade/internal/driver/button"
	"github.com/pocketcade/pocketcade/internal/driver/hd44780"
	"github.com/pocketcade/pocketcade/internal/driver/piezo"
	"github.com/pocketcade/pocketcade/internal/settings"
)

const (
	thisRig     = settings.UnoLCD
	piezoPin    = piezo.UnoPin8
	autoplayPin = avr.PD + 1
)

var lcd hd44780.LCD

func startParts() Parts {
	lcd.Start()
	button.Start()
	return Parts{Rig: thisRig}
}

// A button needs no calibrating.
func prepare() {}

func light() { lcd.On() }

//go:noinline
func paint() { lcd.Show(theConsole.Screen().(*charlcd.Screen)) }

// signal is open-drain: the pin may be linked to the button, which would short a high output.
func signal(high bool) {
	if high {
		autoplayPin.Input()
	} else {
		autoplayPin.Output()
	}
}

// sense tells the console if the button has been pressed.
//
//go:noinline
func sense() {
	if down, jitter := button.Pressed(); down {
		theConsole.Press(console.KeyA)
		pressed(uint16(jitter))
	}
}

// lifted tells the console, and reports, if the button has been let go.
func lifted() bool {
	if !button.Released() {
		return false
	}
	theConsole.Release(console.KeyA)
	return true
}
