package wiring

import (
	"slices"
	"strconv"

	"github.com/pocketcade/pocketcade/internal/rig"
)

var tftShield = part{
	kind: rig.TFT, name: "TFT", title: "TFT shield", detail: "its other pins stay free", picture: tftPicture,
	pins: slices.Concat( // round its edge
		linePins(rig.TFT, "LCD_", "D1", "D0", "D7", "D6", "D5", "D4", "D3", "D2", "RST", "CS", "RS", "WR", "RD"),
		[]pin{{name: ground, to: ground}, {name: power, to: power}, {name: lowPower, to: lowPower}}),
	shopping: []string{
		`a 2.4" to 3.5" touch shield for the Uno, with an 8-bit bus (pins marked LCD_D0 to LCD_D7) and an ` +
			"ILI9341, ILI9325, ILI9328, ST7789V, ILI9486, ILI9488, ILI9481 or ST7796",
	},
	plug: &plug{
		name: "shield", firstSD: 10, lastSD: 13,
		layers: []layer{{"TFT shield", "screen up, at the USB end", powerRed, 170, []header{{48, 7}, {118, 6}}}},
		cautions: []string{
			"Line the shield up by its labels: LCD_RD goes into ${RD}, and LCD_D0 into ${D0}. The touch panel uses the same pins as the display.",
			"Press on the shield's edges, never on the screen. If it rests on the USB socket's metal, put tape between them.",
		},
		wiredCautions: []string{
			"The shield does not plug into this board. Wire each pin by its label, including the power pins, " +
				"with jumpers that have a socket at one end. The touch panel uses the same pins as the display.",
			"Hold the shield by its edges, and never press on the screen.",
		},
	},
}

func onAdapter(models string, cautions ...string) part {
	var pins []pin
	for bit := range 16 {
		pins = append(pins, linePins(rig.TFT, "", "DB"+strconv.Itoa(bit))...)
	}
	pins = append(pins, linePins(rig.TFT, "", "RS", "WR", "CS", "RST")...)
	pins = append(pins, linePins(rig.Touch, "touch ", "CLK", "CS", "DIN", "DOUT", "IRQ")...)
	return part{
		kind: rig.TFT, name: "TFT",
		pins: append(pins, pin{name: power, to: power}, pin{name: ground, to: ground}),
		shopping: []string{
			`a 3.2" 320x240 TFT with a 40-pin header and an ADS7843 or XPT2046 touch chip: ` + models,
			"the level-shifting adapter shield that is sold for that TFT and the Mega",
		},
		cautions: append([]string{
			"The TFT is a 3.3 V part, and the Mega's pins give 5 V. Never wire them together without the adapter.",
			"Check that each row of pins is in the right sockets, and is not off by one pin or one row.",
		}, cautions...),
		plug: &plug{
			name: "adapter", firstSD: 42, lastSD: 53,
			layers: []layer{
				{"Adapter shield", "shifts 5 V to 3.3 V", pluggedBlue, 220, []header{{48, 7}, {118, 6}, {200, 2}}},
				{"TFT", "40 pins, into the adapter", powerRed, 220, []header{{180, 2}}},
			},
		},
	}
}
