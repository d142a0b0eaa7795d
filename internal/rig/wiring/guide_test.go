package wiring

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
)

func unwrapped(r rig.Rig) string { return strings.Join(strings.Fields(Text(r)), " ") }

func TestEveryWireOfARigIsListed(t *testing.T) {
	forManyRigs(t, func(r rig.Rig) {
		text := Text(r)
		_, linkable := r.Pin(rig.Button, "A")
		for _, wire := range r.Wires {
			pin := "pin " + printedOn(r.Board, wire.Pin) + `\b`
			row := fmt.Sprintf(`%s .*%s +%s`, wire.Part, regexp.QuoteMeta(wire.Line), pin)
			switch {
			case r.Display.Bus == rig.SPI && (wire.Part == r.Display.Part() || wire.Part == rig.Touch):
				row = `(shifter +\d+ \dA|TFT T_DO|TFT T_IRQ) +` + pin
			case wire.Part == rig.Stick || wire.Part == rig.Keypad:
				row = `(VR` + strings.ToLower(wire.Line) + `|keys) +` + pin
			case wire.Part == rig.Button:
				row = `button .*one leg +` + pin
			case wire.Part == rig.Autoplay && linkable:
				row = `link one end +` + pin + `.* 1k`
			case wire.Part == rig.Autoplay:
				row = `autoplay output +` + pin
			case wire.Line == "V0":
				row = `Leave the board's ` + pin + `.* free`
			}
			if !regexp.MustCompile(row).MatchString(text) {
				t.Errorf("no line matches %s in\n%s", row, text)
			}
		}
	})
}

func TestTheGuideNamesNoPinButTheRigs(t *testing.T) {
	named := regexp.MustCompile(`\bpin ([A-Z]*\d+)`)
	forManyRigs(t, func(r rig.Rig) {
		for _, match := range named.FindAllStringSubmatch(unwrapped(r), -1) {
			if !slices.ContainsFunc(r.Claimed(), func(wire rig.Wire) bool { return printedOn(r.Board, wire.Pin) == match[1] }) {
				t.Errorf("the guide names %s", match[0])
			}
		}
	})
}

func TestEachWireOnTheSerialPortMustComeOut(t *testing.T) {
	caution := regexp.MustCompile(`Take (?:the autoplay link out before you upload, since|any wire out of) pin (\w+)`)
	forManyRigs(t, func(r rig.Rig) {
		var got, want []string
		for _, match := range caution.FindAllStringSubmatch(unwrapped(r), -1) {
			got = append(got, match[1])
		}
		for _, wire := range r.Wires {
			if wire.Pin <= 1 && r.Board.MCU != rig.Leonardo.MCU {
				want = append(want, printedOn(r.Board, wire.Pin))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("the cautions are for %v; want %v", got, want)
		}
	})
}

func TestAdviceFollowsTheRig(t *testing.T) {
	const lcd = "display = { part = 'hd44780', pins = { rs = 12, e = 11, d4 = 5, d5 = 4, d6 = 3, d7 = 2 } }"
	for _, test := range []struct{ file, has, lacks string }{
		{"board = 'uno';" + lcd, "LCD 5 RW GND", "never to both"},
		{"board = 'uno';" + lcd, "a 10k potentiometer", "button"},
		{"board = 'nano';base = 'uno-lcd'", "an Arduino Nano and", "Uno"},
		{"base = 'uno-lcd';piezo.pin = 13", "an Arduino Uno and", "Nano"},
		{"base = 'uno-lcd'", "Take the autoplay link out before you upload", "Take any wire"},
		{"base = 'uno-lcd';autoplay.pin = 7", "Use the resistor for the autoplay link", "upload"},
		{"base = 'uno-lcd';buttons = {}", "autoplay output pin 1", "1k"},
		{"base = 'uno-tft'", "SD slot empty", "breadboard"},
		{"base = 'uno-tft';piezo.pin = 'A5'", "covers pin A5", "SD slot"},
		{"base = 'uno-tft';piezo = {}", "the shield connects all of these)", "piezo"},
		{"base = 'uno-tft';board = 'nano'", "TFT 5V 5V", "Line the shield up"},
		{"base = 'mega-shield';piezo.pin = 50", "LCD_RD goes into pin A0", "SD slot"},
		{"base = 'uno-ili9341'", "takes 3.3 V signals only", "50 mA"},
		{"base = 'uno-st7735'", "Power the shifter from 3V3", "J1"},
		{"base = 'uno-oled'", "3.3 V part", "74HC4050"},
		{"base = 'uno-keypad'", "Leave pin 10 free: it controls the keypad shield's backlight", "potentiometer"},
		{"base = 'arduboy'", "button Down pin A3 PF4", "breadboard"},
		{"base = 'arduboy';board = 'leonardo'", "ICSP header", "nothing to wire"},
		{"base = 'mega-tft'", "--panel ili9341", "SD slot"},
		{"base = 'mega-tft';piezo.pin = 50", "SD slot empty", "breadboard"},
		{"base = 'mega-tft';display = { part = 'ili9341', bus = 'parallel' }", "3.3 V part", "--panel"},
	} {
		text := unwrapped(rigtest.Parse(strings.ReplaceAll(test.file, ";", "\n")))
		if !strings.Contains(text, test.has) || strings.Contains(text, test.lacks) {
			t.Errorf("%s: want %q and no %q in\n%s", test.file, test.has, test.lacks, text)
		}
	}
}

func TestLikePartsAreCounted(t *testing.T) {
	if text := Text(withSevenButtons()); strings.Count(text, "a push button") != 1 || !strings.Contains(text, "a push button (7 of them)") {
		t.Error(text)
	}
}
