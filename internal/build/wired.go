package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/firmware/mcu/avr"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// wiredPins names the macro for each line that package wired has a constant for.
var wiredPins = []struct {
	macro string
	part  rig.Part
	lines string // each adds its name to the macro's
}{
	{"LCD", rig.LCD, "RS RW E D4 D5 D6 D7 V0"},
	{"TFT", rig.TFT, "RS WR RD CS RST DC"},
	{"OLED", rig.OLED, "CS RST DC"},
	{"TOUCH", rig.Touch, "CLK CS DIN DOUT IRQ"},
	{"BUTTON", rig.Button, strings.Join(rig.ButtonLines[:], " ")},
	{"AUTOPLAY", rig.Autoplay, "out"},
	{"PIEZO", rig.Piezo, "+ -"},
}

// macroNames keeps the names that a game's older copy of the kit knows.
var macroNames = strings.NewReplacer("_OUT", "", "_+", "", "_-", "_RETURN")

// header is rig.h. Only numbers come from the rig, so nothing in a rig's file or its name can become code.
type header []byte

func (h *header) number(macro string, value int) {
	*h = fmt.Appendf(*h, "#define %s %#x\n", macro, value)
}

func (h *header) flag(macro string, set bool) {
	if set {
		h.number(macro, 1)
	} else {
		h.number(macro, 0)
	}
}

func (h *header) pin(macro string, board rig.Board, pin rig.Pin) {
	onChip := board.PortBit(pin)
	h.number(macro, int(avr.PinAt(onChip.Port, onChip.Bit)))
}

func (h *header) layout(macro string, layout device.Layout) {
	h.number(macro+"_WIDTH", int(layout.Width))
	h.number(macro+"_HEIGHT", int(layout.Height))
	h.flag(macro+"_MONO", layout.Mono)
}

func wiredHeader(r rig.Rig, layout device.Layout) []byte {
	name := "custom"
	if twin, ok := rig.WithFingerprint(r.Fingerprint()); ok {
		name = twin.Name
	}
	h := header(fmt.Sprintf("#define NAME %q\n#define FINGERPRINT %#x\n", name, r.Fingerprint()))
	h.flag("ARDUBOY", r.Board.Key == rig.Arduboy.Key)
	h.flag("CAN_TRANSMIT", r.CanTransmit())
	h.flag("CHARACTERS", r.Display.Characters())
	h.number("CONTROLS", int(r.Controls()))
	h.layout("LAYOUT", layout)
	h.layout("GLASS", r.Display.Glass())
	h.mounting(r.Display)
	h.number("I2C_ADDRESS", int(r.Display.Address))
	h.flag("LCD_MJKDZ", r.Display.Variant == rig.MJKDZ)
	h.pins(r)
	h.keys(r)
	return h
}

// mounting names the controller as the rig package spells it, never as the file did.
func (h *header) mounting(d rig.Display) {
	*h = fmt.Appendf(*h, "#define TFT_CONTROLLER %q\n", d.Controller)
	m := d.Mounting()
	h.number("TFT_X", int(m.X))
	h.number("TFT_Y", int(m.Y))
	h.number("TFT_SPARE_X", int(m.SpareX))
	h.number("TFT_SPARE_Y", int(m.SpareY))
	h.flag("TFT_BGR", m.BGR)
	h.flag("TFT_INVERTED", m.Inverted)
}

func (h *header) pins(r rig.Rig) {
	wires := r.Claimed()
	for _, group := range wiredPins {
		for line := range strings.FieldsSeq(group.lines) {
			macro := macroNames.Replace(group.macro + "_" + strings.ToUpper(line))
			if i := slices.IndexFunc(wires, func(w rig.Wire) bool { return w.Part == group.part && w.Line == line }); i >= 0 {
				h.pin(macro, r.Board, wires[i].Pin)
			} else {
				h.number(macro, int(avr.NoPin))
			}
		}
	}
	h.pin("SPI_SCK", r.Board, r.Board.SPI.SCK)
	h.pin("SPI_MOSI", r.Board, r.Board.SPI.MOSI)
	h.pin("SPI_SS", r.Board, r.Board.SPI.SS)
	h.pin("I2C_SDA", r.Board, r.Board.I2C.SDA)
	h.pin("I2C_SCL", r.Board, r.Board.I2C.SCL)
}

var (
	partTags  = map[rig.Part]string{rig.LCD: "rig_lcd", rig.TFT: "rig_tft", rig.OLED: "rig_oled"}
	busTags   = map[rig.Bus][]string{rig.Parallel8: {"rig_par8"}, rig.Parallel16: {"rig_par16"}, rig.SPI: {"rig_spi"}, rig.I2C: {"rig_i2c"}}
	touchTags = map[rig.TouchPanel][]string{rig.Plates: {"rig_touch", "rig_plates"}, rig.ADS7843: {"rig_touch", "rig_ads7843"}}
)

// Tags are the build tags that choose a rig's drivers.
func Tags(r rig.Rig) []string {
	tags := slices.Concat([]string{partTags[r.Display.Part()]}, busTags[r.Display.Bus], touchTags[r.Touch])
	if r.Controls() != device.Touch {
		tags = append(tags, "rig_buttons")
	}
	// A game may test for this one, and a kit from before rig files knows no other.
	if twin, ok := rig.WithFingerprint(r.Fingerprint()); ok {
		tags = append(tags, "rig_"+strings.ReplaceAll(twin.Name, "-", "_"))
	}
	return tags
}
