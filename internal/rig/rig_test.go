package rig

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

const stock = `board = "uno"

[display]
part = "hd44780"
pins = { rs = 12, e = 11, d4 = 5, d5 = 4, d6 = 3, d7 = 2 }

[buttons]
a = 7

[piezo]
pin = "A0"
`

const stockWires = "[{LCD RS 12} {LCD E 11} {LCD D4 5} {LCD D5 4} {LCD D6 3} {LCD D7 2} {button A 7} {piezo + A0}]"

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(stock) }

func parsed(t *testing.T, text string) Rig {
	t.Helper()
	r, err := Parse("my.toml", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return r
}

func TestAFileReadsAsPeopleTypeAndSaveIt(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stock)
	for _, text := range []string{
		stock, "\ufeff" + stock, edited("\n", "\r\n"), wide, strings.TrimSpace(stock), "version = 1\n" + stock,
		edited(`"A0"`, `"a0"`), edited(`"A0"`, "14"), edited(`"A0"`, `' A0 '`), edited("= 7", `= "D7"`), edited("= 7", `= "d7"`), edited("= 7", `= "7"`),
		edited("rs", "RS", "uno", "Uno", "hd", "HD", "[piezo]", "[Piezo]"), edited("part", "bus = 'parallel'\npart"),
		edited("pins = { ", "[display.pins]\n", ", ", "\n", " }", ""), edited("pins = { ", "pins.", ", ", "\npins.", " }", ""),
	} {
		if r := parsed(t, text); fmt.Sprint(r.Wires) != stockWires || r.Name != "my" || len(r.Warnings) > 0 {
			t.Errorf("%q gives %+v", text, r)
		}
	}
}

func TestVersion1StillReads(t *testing.T) {
	r, err := Find("testdata/v1.toml")
	const want = "[{LCD RS 12} {LCD RW 49} {LCD E 11} {LCD D4 A8} {LCD D5 A15} {LCD D6 3} {LCD D7 A0} {LCD V0 14} {button A 22} {autoplay out 1} {piezo + 6}]"
	if err != nil || r.Board.Key != "mega" || fmt.Sprint(r.Wires) != want {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestATableReplacesTheBases(t *testing.T) {
	moved := parsed(t, "base = 'uno-lcd'\n[buttons]\na = 'A1'\n[piezo]\n")
	if pin, _ := moved.Pin(Button, "A"); pin != A1 || moved.Has(Piezo) || !moved.Has(Autoplay) || moved.Display != UnoLCD.Display {
		t.Errorf("got %+v", moved)
	}
	if onMega := parsed(t, "base = 'uno-tft'\nboard = 'mega'\npiezo.pin = 10"); onMega.Fingerprint() != MegaShield.Fingerprint() {
		t.Errorf("got %+v", onMega)
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{edited("a = 7", "a = 5"), "8: pin 5 is used twice: by the LCD's D4 (line 5), and by button A (line 8)"},
		{"board = 'arduboy'\n[display]\npart = 'ili9341'\nbus = 'spi'\npins = { cs = 10, dc = 9, rst = 8 }\n[touch]\npins = { cs = 7, irq = 2 }", "6: an Arduboy cannot keep a touch calibration"},
		{edited("a = 7", "a = 14"), "11: pin A0 is used twice"},
		{edited("d5 = 4", "d5 = 'D5'"), "5: pin 5 is used twice"},
		{"base = 'uno-lcd'\n\n[buttons]\na = 8", "4: pin 8 is used twice: by button A (line 4), and by the piezo (from the base rig)"},
		{"base = 'uno-tft'\n[piezo]\npin = 'A2'", "3: pin A2 is used twice: by the TFT's RS (from the base rig)"},
		{"base = 'mega-tft'\n[piezo]\npin = 43", "3: pin 43 is used twice: by the TFT's RD"},
		{edited("a = 7", "a = 22"), "8: an Arduino Uno has no pin 22: its pins are 0 to 13 and A0 to A5"},
		{edited("A0", "A6"), "11: an Arduino Uno has no pin A6"},
		{edited("uno", "mega", "a = 7", "a = 70"), "8: an Arduino Mega 2560 has no pin 70"},
		{edited("a = 7", "a = 263"), "8: an Arduino Uno has no pin 263"},
		{edited("uno", "nano", "A0", "A7"), "11: pin A7 of an Arduino Nano can only measure a voltage"},
		{edited("uno", "nano", "a = 7", "a = 13"), "8: pin 13 of an Arduino Nano cannot read a button"},
		{edited("a = 7", "a = -1"), `8: "-1" is not a pin`},
		{edited("a = 7", "a = 7.0"), "8: a is a pin"},
		{edited("a = 7", "a = [7]"), "8: a is a pin"},
		{edited("a = 7", `a = "7\n#include <x>"`), `8: "7\n#include <x>" is not a pin`},
		{edited("[piezo]", "[peizo]"), `10: unknown key "peizo": did you mean piezo?`},
		{edited("pins", "pin"), `5: unknown display key "pin": did you mean pins?`},
		{edited("d7", "db7"), `5: unknown pins key "db7": did you mean d7?`},
		{edited("hd44780", "hd4478"), `4: unknown display part "hd4478": did you mean hd44780?`},
		{edited("uno", "unno"), `1: unknown board "unno": did you mean uno?`},
		{"base = 'uno-lc'", `1: unknown base rig "uno-lc": did you mean uno-lcd`},
		{edited("e = 11, ", ""), "5: the hd44780 needs a pin for e"},
		{edited("part", "bus = 'spi'\npart"), "4: Pocketcade does not drive the hd44780 on spi"},
		{edited("hd44780", "shield"), "5: the pins of a parallel TFT are fixed"},
		{"base = 'mega-tft'\nboard = 'uno'", "2: the ssd1289's 16-bit bus needs an Arduino Mega 2560"},
		{"board = 'mega'\ndisplay.part = 'ili9341'", "2: the ili9341 needs a pin for cs, dc"},
		{"base = 'uno-tft'\nboard = 'leonardo'", "2: Pocketcade drives a TFT shield on these boards only"},
		{"base = 'uno-oled'\n[buttons]\na = 'A4'", "3: pin A4 is used twice: by the OLED's SDA"},
		{"base = 'uno-st7735'\n[buttons]\na = 13", "3: pin 13 is used twice: by the TFT's SCK"},
		{"base = 'uno-st7735'\npiezo.pin = 12", "2: pin 12 of an Arduino Uno is always an input while SPI is in use"},
		{"base = 'uno-st7735'\nboard = 'mega'\nbuttons.a = 53", "3: pin 53 of an Arduino Mega 2560 must be an output"},
		{"base = 'uno-ili9341'\nbuttons.a = 12", "2: pin 12 is used twice: by the touch's DOUT"},
		{"base = 'uno-ili9341'\ndisplay = { part = 'st7735', pins = { cs = 10, dc = 9 } }", "2: only an ili9341 on spi takes a [touch]"},
		{"board = 'uno'\ndisplay = { part = 'st7735', pins = { cs = 10, dc = 9, sck = 3 } }", "2: SCK must be on pin 13"},
		{"board = 'uno'\ndisplay = { part = 'st7789', pins = { dc = 9 } }", "2: the st7789 needs a pin for rst"},
		{"board = 'uno'\ndisplay = { part = 'st7735', size = '320x240' }", `2: Pocketcade knows no st7735 of size "320x240"`},
		{"board = 'uno'\ndisplay = { part = 'st7735', variant = 'gren' }", `2: unknown variant "gren": did you mean green?`},
		{"board = 'uno'\ndisplay = { part = 'st7735', offset = { x = 3 } }", "2: x is a whole number from 0 to 2"},
		{"board = 'uno'\ndisplay = { part = 'ssd1306', address = 0x27 }", "2: the address of this part is a number from 0x3c to 0x3d"},
		{"board = 'uno'\ndisplay = { part = 'hd44780', bus = 'i2c', size = '20x4' }", "2: Pocketcade drives only the 16x2 LCD"},
		{"board = 'uno'\ndisplay = { part = 'ssd1306', address = 3C }", "2: a hexadecimal number starts with 0x: write 0x3c"},
		{"board = 'uno'\ndisplay = { part = 'ssd1306', address = '3C' }", "2: a hexadecimal number starts with 0x: write 0x3c"},
		{"board = 'uno'\ndisplay = { part = 'hd44780', bus = 'i2c', address = 27 }", "2: a hexadecimal number starts with 0x: write 0x27"},
		{"base = 'uno-oled'\nstick = { x = 'AO', y = 'A1' }", `2: "AO" has a letter O for a zero: write "A0"`},
		{"base = 'uno-oled'\nstick = { x = 0, y = 1 }", "2: pin 0 cannot measure a voltage"},
		{"base = 'uno-oled'\nstick = { x = 'A0' }", "2: a stick needs two analog pins"},
		{"base = 'uno-oled'\nstick = { x = 'A0', y = 'A1', flip_x = 'yes' }", "2: flip_x is true or false"},
		{"base = 'uno-keypad'\npiezo.pin = 10", "2: pin 10 is used twice: by the keypad's backlight"},
		{"base = 'uno-keypad'\nkeypad = { pin = 'A0', ladder = 2 }", "2: ladder is the version"},
		{edited(`"A0"`, "A0"), `11: a name needs quotes: write "A0"`},
		{edited(`"uno"`, "“uno”"), "1: these quotes are curly"},
		{edited("a = 7", "a =\u00a07"), "8: this line has a no-break space"},
		{strings.ReplaceAll(stock, "\n", "\r"), "1: the lines end with CR alone"},
		{edited("[buttons]", "[buttons"), "7: this is not TOML"},
		{edited("a = 7", "a = 7\na = 8"), "9: "},
		{edited("a = 7", "a = 7\nA = 8"), `9: "a" is given twice, first on line 8`},
		{edited("[buttons]", "[[buttons]]"), "7: a table's name has single brackets"},
		{edited(`board = "uno"`, "") + `board = "uno"`, "12: board is inside [piezo] here"},
		{"base = 'uno-lcd'\npiezo = 8", "2: piezo is a table: write piezo = { pin = ... }"},
		{"version = 2\nwings = 2", "1: this Pocketcade reads rig files of version 1"},
		{edited("rs = 12", "rs = 12, rw = 'GND'"), `5: "GND" is not a pin: leave rw out`},
		{edited("e = 11", "en = 11"), `5: unknown key "en": did you mean e?`},
		{edited("rs = 12", "sda = 'A4'"), `5: for an LCD on an I2C backpack, write bus = "i2c"`},
		{edited("uno", "Uno R4"), `1: "uno r4" has another chip`},
		{edited("uno", "uno-lcd"), `1: uno-lcd is a rig, not a board: write base = "uno-lcd"`},
		{edited("a = 7", "a = 7 // jump"), "8: a comment starts with #"},
		{"", "1: there is no board"},
		{"board = 'uno'", "1: there is no [display]"},
	} {
		if _, err := Parse("my.toml", []byte(c.text)); err == nil || !strings.HasPrefix(err.Error(), "my.toml:"+c.want) {
			t.Errorf("got %v\nwant %s\n%s", err, c.want, c.text)
		}
	}
}

func TestPartsReadAsTheyAreSold(t *testing.T) {
	r := parsed(t, `board = "nano"
		display = { part = "ST7735", size = "80 x 160", variant = "inverted", offset = { y = 26 }, pins = { cs = 10, dc = 9, sck = 13 } }
		stick = { x = "A6", y = "a7", flip_y = true }
		keypad = { }
		buttons = { pause = 12 }`)
	if want := (Display{ST7735, SPI, Size{160, 80}, "inverted", Offset{true, 0, 26}, 0}); r.Display != want {
		t.Errorf("the display is %#v", r.Display)
	}
	if r.Stick != (StickAxes{FlipY: true, DeadZone: 40}) || r.Controls() != device.Arrows|device.Pause {
		t.Errorf("the stick is %+v, and the controls are %b", r.Stick, r.Controls())
	}
	if got := parsed(t, "board = 'uno'\ndisplay = { part = 'sh1106', address = 0x7A }").Display.Address; got != 0x3d {
		t.Errorf("the address is %#x", got)
	}
	if got := parsed(t, "base = 'uno-keypad'\nkeypad = { pin = 'A0', ladder = 1.1 }"); got.Keypad != Keypad11 || got.Fingerprint() == UnoKeypad.Fingerprint() {
		t.Errorf("the keypad is %q", got.Keypad)
	}
}

func TestTroublesomePinsAreWarnedOf(t *testing.T) {
	r := parsed(t, edited("d4 = 5", "d4 = 0", `"A0"`, "1", "a = 7", "a = 13"))
	expect.Mentions(t, strings.Join(r.Warnings, "\n"), "my.toml:5: pin 0 carries the upload", "my.toml:11: pin 1 carries", "my.toml:8: pin 13 has the board's LED")
	expect.Mentions(t, strings.Join(parsed(t, edited("a = 7", "")).Warnings, "\n"), "my.toml:7: there is no button")
	if r.CanTransmit() || !UnoLCD.CanTransmit() {
		t.Error("only the autoplay link shares pin 1 with the serial port")
	}
}

func TestFindTakesANameOrAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"my.toml": stock, "note.toml.txt": stock, "big.toml": stock + strings.Repeat("#", largestFile)} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for argument, want := range map[string]string{
		"UNO-TFT": "uno-tft", "my.toml": "my", "my": "did you mean the file my.toml", "uno-tf": "did you mean uno-tft",
		"gone.toml": "there is no rig file gone.toml", "note.toml": "there is note.toml.txt", "big.toml": "over 64 KiB", "./": "it is a folder",
	} {
		if r, err := Find(argument); err == nil && r.Name != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v; want %s", argument, r.Name, err, want)
		}
	}
}

// Images carry these numbers, and are refused if they change.
func TestTheShippedRigsKeepTheirFingerprints(t *testing.T) {
	want := []uint32{0x5e1c020b, 0x51aa4496, 0x1367fb1b, 0x3e837446, 0x004d9a58, 0x74827f51, 0x605d5d79, 0xefc74a9c, 0x01a3a5c2, 0xb102cad7}
	for i, r := range All() {
		if r.Name != Names()[i] || r.Fingerprint() != want[i] || len(r.Warnings) > 0 {
			t.Errorf("%s: %#x, %q", r.Name, r.Fingerprint(), r.Warnings)
		}
	}
	if nano := parsed(t, "base = 'uno-lcd'\nboard = 'nano'"); nano.Fingerprint() != UnoLCD.Fingerprint() {
		t.Error("a Nano does not take an Uno's firmware")
	}
}

// The Arduino core's own tables are the independent source.
func TestPinsLeadWhereTheArduinoCoreSays(t *testing.T) {
	for variant, board := range map[string]Board{"standard": Uno, "mega": Mega, "leonardo": Leonardo} {
		header, err := os.ReadFile(filepath.Join("/usr/share/arduino/hardware/arduino/avr/variants", variant, "pins_arduino.h"))
		if err != nil {
			testenv.Missing(t, "arduino-core-avr")
		}
		header = regexp.MustCompile(`//.*|/\*.*\*/`).ReplaceAll(header, nil)
		column := func(table, cell string) [][][]byte {
			return regexp.MustCompile(cell).FindAllSubmatch(regexp.MustCompile(`(?s)`+table+`\[\] = \{.*?\}`).Find(header), -1)
		}
		ports, bits := column("digital_pin_to_port_PGM", `\bP([A-L])\b`), column("digital_pin_to_bit_mask_PGM", `_BV\(\s*(\d)`)
		// A Leonardo's tables go on to give some pins a second number.
		if len(ports) < len(board.Pins()) {
			t.Fatalf("%s has %d pins, want %d", board.Name, len(board.Pins()), len(ports))
		}
		for i, pin := range board.Pins() {
			if got, want := board.PortBit(pin).String(), fmt.Sprintf("P%s%s", ports[i][1], bits[i][1]); got != want {
				t.Errorf("%s: pin %s is %s, want %s", board.Name, pin, got, want)
			}
		}
	}
}

var mistakeWithItsLine = regexp.MustCompile(`^my\.toml:[1-9]\d*: [^\x00-\x1f]{1,500}$`)

// checkParse holds any text to being a rig with a pin for each wire, or a mistake with a line.
func checkParse(t interface{ Fatalf(string, ...any) }, text []byte) {
	r, err := Parse("my.toml", text)
	if err != nil && !mistakeWithItsLine.MatchString(err.Error()) {
		t.Fatalf("%q gives %q", text, err)
	}
	used := map[Pin]bool{}
	for _, wire := range r.Wires {
		onSharedBus := r.Display.Bus == SPI && wire.Part == Touch && (wire.Line == "CLK" || wire.Line == "DIN")
		if used[wire.Pin] && !onSharedBus || !slices.Contains(r.Board.Pins(), wire.Pin) && wire.Part != Stick && wire.Part != Keypad {
			t.Fatalf("%q shares a pin, or has one that the board lacks: %v", text, r.Wires)
		}
		used[wire.Pin] = true
	}
}

func TestAnyEditGivesARigOrALine(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("\n|=|\"|[|]|{|}|,|.|#|0|13|A7|base = 'mega-tft'\n|[display]\n|pins|\x00|\xff|\r|\\u001b|nano|a", "|"))
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom([]string{stock, string(Source("uno-lcd")), string(Source("mega-tft")), string(Source("uno-ili9341")), string(Source("uno-keypad")), string(Source("uno-st7735"))}).Draw(t, "file")
		for range rapid.IntRange(1, 4).Draw(t, "edits") {
			at := rapid.IntRange(0, len(text)).Draw(t, "at")
			text = text[:at] + pieces.Draw(t, "piece") + text[min(len(text), at+rapid.IntRange(0, 6).Draw(t, "cut")):]
		}
		checkParse(t, []byte(text))
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(stock))
	for _, name := range Names() {
		f.Add(Source(name))
	}
	f.Fuzz(func(t *testing.T, text []byte) { checkParse(t, text) })
}
