package wiring

import (
	"github.com/pocketcade/pocketcade/internal/rig"
)

var pushButton = part{
	kind: rig.Button, onePerLine: true, name: "button", title: "Push button", detail: "use two legs that are diagonally opposite",
	picture: buttonPicture, unmarked: true,
	pins: []pin{
		{name: "one leg", line: ownLine, note: "any leg"},
		{name: "other leg", to: ground, note: "the leg diagonally opposite"},
	},
	shopping: []string{"a push button"},
}

var stick = part{
	kind: rig.Stick, name: "stick", title: "Analog stick", detail: "such as the KY-023", picture: stickPicture,
	pins: []pin{
		{name: ground, to: ground}, {name: "+5V", to: power}, {name: "VRx", line: "X"}, {name: "VRy", line: "Y"},
		{name: "SW", note: "it can be wired as a button"},
	},
	shopping: []string{"an analog stick module with two potentiometers"},
	cautions: []string{"Leave the stick at rest while the board starts, since that is when its centre is measured."},
}

var ladder = part{
	kind: rig.Keypad, name: "keypad", title: "Five keys on one pin", detail: "with the keypad shield's resistors", picture: buttonPicture,
	pins:     []pin{{name: "keys", line: "keys", note: "A0 on the shield"}, {name: power, to: power}, {name: ground, to: ground}},
	shopping: []string{"five keys joined by a chain of resistors, as on the LCD keypad shield"},
}

var autoplayLink = part{
	kind: rig.Autoplay, name: "link", title: "Autoplay link", optional: true,
	detail: resistorText(autoplayOhms) + ": " + colorCode(autoplayOhms), picture: resistorPicture(autoplayOhms), unmarked: true,
	pins: []pin{
		{name: "one end", line: "out", note: "the link is a " + resistorText(autoplayOhms)},
		{name: "other end", line: "A", of: rig.Button, note: "with it, the runner plays itself"},
	},
	shopping:      []string{"for autoplay (optional): a " + resistorText(autoplayOhms)},
	cautions:      []string{"Use the resistor for the autoplay link, and never a plain wire."},
	uploadCaution: "Take the autoplay link out before you upload, since ${pin} is also the serial port.",
}

var autoplayOutput = part{
	kind: rig.Autoplay, name: "autoplay", title: "Autoplay output", optional: true,
	detail: "there is no button to link it to", unmarked: true,
	pins: []pin{{name: "output", line: "out", note: "pulled low, never driven high"}},
}

var piezo = part{
	kind: rig.Piezo, name: "piezo", title: "Piezo", optional: true, detail: "a passive one", picture: piezoPicture,
	pins:     []pin{{name: "+", line: "+", ohms: piezoOhms}, {name: "-", line: "-", to: ground}},
	shopping: []string{"for sound (optional): a passive piezo and a " + resistorText(piezoOhms)},
}
