package wiring

import (
	"slices"

	"github.com/pocketcade/pocketcade/internal/rig"
)

const contrast = "contrast"

var potentiometer = part{
	kind: rig.LCD, name: "potentiometer", title: "10k potentiometer", detail: "sets the contrast", picture: potentiometerPicture,
	unmarked: true,
	pins: []pin{
		{name: "left", to: ground, note: "one outer leg"},
		{name: "middle", to: contrast},
		{name: "right", to: power, note: "the other outer leg"},
	},
	shopping: []string{"a 10k potentiometer, for contrast"},
}

var bareLCD = part{
	kind: rig.LCD, name: "LCD", title: "16x2 LCD", detail: "from the front, pin 1 is usually at the left", picture: lcdPicture,
	numbered: true,
	pins: []pin{
		{name: "VSS", to: ground}, {name: "VDD", to: power},
		{name: "V0", to: contrast}, // even if the rig has a pin for it
		{name: "RS", line: "RS"}, {name: "RW", line: "RW", to: ground}, {name: "E", line: "E"},
		{name: "D0"}, {name: "D1"}, {name: "D2"}, {name: "D3"},
		{name: "D4", line: "D4"}, {name: "D5", line: "D5"}, {name: "D6", line: "D6"}, {name: "D7", line: "D7"},
		{name: "A", to: power, ohms: backlightOhms}, {name: "K", to: ground},
	},
	shopping: []string{
		"a 5 V 16x2 character LCD (HD44780) with its 16 pins soldered on, and no I2C backpack",
		"a " + resistorText(backlightOhms) + ", for the backlight",
	},
	cautions: []string{
		"Follow the names printed on the LCD, since a few LCDs have their pins in other places.",
		"Leave the board's ${V0} free. If you have no potentiometer, you can wire the LCD's V0 to that pin instead. " +
			"Never wire V0 to both: the pin is held low, so turning the knob could short it to 5V.",
	},
}

var backpackLCD = part{
	kind: rig.LCD, name: "LCD", title: "16x2 LCD with an I2C backpack", detail: "the four pins are on the backpack", picture: lcdPicture,
	pins:     append([]pin{{name: ground, to: ground}, {name: "VCC", to: power}}, linePins(rig.LCD, "", "SDA", "SCL")...),
	shopping: []string{"a 5 V 16x2 character LCD (HD44780) with a PCF8574 I2C backpack soldered on"},
	cautions: []string{
		"If the screen is lit but blank, or shows only boxes, turn the small knob on the backpack. Leave the backpack's jumper on, since it powers the backlight.",
	},
}

var keypadShield = part{
	kind: rig.LCD, name: "LCD", title: "LCD keypad shield", detail: "its pins are named as on an Uno", picture: lcdPicture,
	pins: append(linePins(rig.LCD, "", "E", "RS", "D7", "D6", "D5", "D4"),
		pin{name: "keys", line: "keys", of: rig.Keypad}, pin{name: ground, to: ground}, pin{name: power, to: power}),
	shopping: []string{"an LCD keypad shield: a 16x2 LCD with the keys Select, Left, Up, Down and Right"},
	cautions: []string{"If the screen is lit but blank, turn the small screw on the shield's blue block to set the contrast. It may take many turns."},
	plug: &plug{
		name:          "shield",
		layers:        []layer{{"Keypad shield", "keys beside the analog pins", pluggedBlue, 220, []header{{48, 7}, {118, 6}}}},
		cautions:      []string{"If the shield rests on the USB socket's metal, put tape between them."},
		wiredCautions: []string{"The shield does not plug into this board. Wire each of its pins to the pin that has the same number here."},
	},
}

// onKeypadShield reports whether a rig's LCD and keys are on the pins that the shield fixes.
func onKeypadShield(r rig.Rig) bool {
	return slices.Equal(r.WiresOf(rig.LCD), rig.UnoKeypad.WiresOf(rig.LCD)) && slices.Equal(r.WiresOf(rig.Keypad), rig.UnoKeypad.WiresOf(rig.Keypad))
}
