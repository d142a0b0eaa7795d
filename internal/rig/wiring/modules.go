package wiring

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

const goByNames = "Follow the names printed on the module. Makers put these pins in different orders, and swapping VCC and GND destroys the module."

func i2cOLED(r rig.Rig) part {
	oled := part{
		kind: rig.OLED, name: "OLED", title: "128x64 I2C OLED", detail: "some have VCC before GND", picture: oledPicture,
		pins:     append([]pin{{name: ground, to: ground}, {name: "VCC", to: power}}, linePins(rig.OLED, "", "SCL", "SDA")...),
		shopping: []string{`a 0.96" or 1.3" 128x64 I2C OLED module (SSD1306 or SH1106) that is sold for 5 V`},
		cautions: []string{
			goByNames,
			"The OLED's chip is a 3.3 V part. The usual four-pin module has a regulator and its own pull-ups, and is sold for 3.3 to 5 V. " +
				"If yours is sold for 3.3 V only, power it from 3V3 and add an I2C level shifter.",
		},
	}
	if _, wired := r.Pin(rig.OLED, "RST"); wired {
		oled.pins = append(oled.pins, pin{name: "RST", line: "RST"})
		oled.cautions = append(oled.cautions, "RST gets 5 V from ${RST}, so the module must have its own level shifter on that line.")
	}
	return oled
}

// spiModule returns a display as it would be wired to a 3.3 V board. A reset line that has no pin is held high.
func spiModule(r rig.Rig) part {
	d := r.Display
	module := part{
		kind: d.Part(), name: string(d.Part()), title: fmt.Sprintf("%s %s", d.Size, strings.ToUpper(string(d.Controller))),
		detail: "a 3.3 V part", picture: tftPicture,
		pins: []pin{
			{name: ground, to: ground}, {name: "VCC", to: lowPower},
			{name: "SCK", line: "SCK", note: "or SCL, CLK or D0"}, {name: "MOSI", line: "MOSI", note: "or SDA, DIN or D1"},
			{name: "RST", line: "RST", to: lowPower, note: "or RES or RESET"}, {name: "DC", line: "DC", note: "or A0 or RS"},
		},
		shopping: []string{fmt.Sprintf("a %s SPI %s with an %s", d.Size, d.Part(), strings.ToUpper(string(d.Controller)))},
		cautions: []string{goByNames},
	}
	if _, selected := r.Pin(d.Part(), "CS"); selected {
		module.pins = append(module.pins, pin{name: "CS", line: "CS"})
	}
	switch {
	case d.Mono():
		module.picture = oledPicture
	case d.Controller == rig.ILI9341:
		return withRedBoard(module, r.Has(rig.Touch))
	default:
		module.pins = append(module.pins, pin{name: "LED", to: lowPower, note: "or BL or BLK"})
		module.cautions = append(module.cautions, "The board's 3V3 gives only about 50 mA. If the picture flickers or the board resets, "+
			"power the module from 5V, but only if its seller says that it has a regulator.")
	}
	return module
}

// withRedBoard lays an ILI9341 out as its common red module is, which has a regulator.
func withRedBoard(module part, touch bool) part {
	module.detail = "5 V power, but 3.3 V signals only"
	module.pins = []pin{
		{name: "VCC", to: power}, {name: ground, to: ground}, {name: "CS", line: "CS"}, {name: "RESET", line: "RST", to: lowPower},
		{name: "DC", line: "DC"}, {name: "SDI(MOSI)", line: "MOSI"}, {name: "SCK", line: "SCK"},
		{name: "LED", to: power, ohms: tftBacklightOhms}, {name: "SDO(MISO)"},
	}
	module.shopping = append(module.shopping, "a "+resistorText(tftBacklightOhms)+", for the backlight")
	module.cautions = append(module.cautions, "Connect VCC to 5V only if the solder jumper J1 on the back is open, as it is on a new module.")
	if touch {
		module.shopping[0] += " and an XPT2046 touch chip"
		for _, names := range [][2]string{{"T_CLK", "CLK"}, {"T_CS", "CS"}, {"T_DIN", "DIN"}, {"T_DO", "DOUT"}, {"T_IRQ", "IRQ"}} {
			module.pins = append(module.pins, pin{name: names[0], line: names[1], of: rig.Touch})
		}
		module.cautions = append(module.cautions, "Leave SDO(MISO) free, since on some modules it interferes with the touch chip's replies.")
	}
	return module
}

// shifterPins are the 74HC4050's. A channel's input is A, and its output is Y.
var shifterPins = strings.Fields("VCC 1Y 1A 2Y 2A 3Y 3A GND 4A 4Y 5A 5Y NC 6A 6Y NC")

// behindShifter returns a level shifter and the module, with a channel between each of the board's outputs and the module.
func behindShifter(r rig.Rig, module part) []part {
	var channels []pin // what feeds each
	var sources []rig.Pin
	for i, p := range module.pins {
		p.of = cmp.Or(p.of, module.kind)
		source, wired := r.Pin(p.of, p.line)
		if !wired || p.line == "DOUT" || p.line == "IRQ" { // 3.3 V is enough for the board to read as high
			continue
		}
		if !slices.Contains(sources, source) {
			channels, sources = append(channels, p), append(sources, source)
		}
		module.pins[i].line, module.pins[i].to = "", fmt.Sprint(slices.Index(sources, source)+1, "Y")
	}
	shifter := part{
		kind: module.kind, name: "shifter", title: "74HC4050 level shifter", detail: "pin 1 is beside the notch or dot", picture: chipPicture,
		numbered: true,
		shopping: []string{"a 74HC4050, to lower the signals to 3.3 V"},
		cautions: []string{
			"The display takes 3.3 V signals only, and the board's pins give 5 V, which can destroy it. Power the shifter from 3V3, never from 5V.",
			"A module that is sold for 5 V signals has a shifter of its own. If you have one, leave the 74HC4050 out, and connect each wire straight to the module.",
			"Keep the clock and data wires under about 20 cm. If they must be longer, flash with --slow-bus.",
		},
	}
	for _, name := range shifterPins {
		p, channel := pin{name: name}, int(name[0]-'1')
		switch used := channel < len(channels); {
		case name == "VCC":
			p.to = lowPower
		case name[1] == 'A' && used:
			p.line, p.of = channels[channel].line, channels[channel].of
		case name[1] == 'Y' && used:
			p.to = name
		case name[1] == 'A' || name == ground: // an input must not float
			p.to = ground
		}
		shifter.pins = append(shifter.pins, p)
	}
	return []part{shifter, module}
}
