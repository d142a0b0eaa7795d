package main_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/part/i2c"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
)

// settle is long enough to set a display up and to send the report.
const settle = 400 * time.Millisecond

func powerOn(t *testing.T, r rig.Rig, made patch.Settings, options sim.Options, fault i2c.Fault) *sim.Board {
	t.Helper()
	if images[r.Name] == nil {
		images[r.Name] = buildtest.Shipped(t, build.SelfTest, r, build.Options{}).Flash
	}
	var err error
	if options.Flash, err = patch.Apply(images[r.Name], r, made); err != nil {
		t.Fatal(err)
	}
	board, err := sim.Start(r, options)
	if err != nil {
		t.Fatal(err)
	}
	if fault != i2c.NoFault {
		board.SetI2CFault(fault)
	}
	runFor(t, board, settle)
	return board
}

func parseRig(t *testing.T, name, text string) rig.Rig {
	t.Helper()
	r, err := rig.Parse(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheReportSaysWhatIsOnI2C(t *testing.T) {
	mjkdz := parseRig(t, "mjkdz.toml", "board = 'mega'\n[display]\npart = 'hd44780'\nbus = 'i2c'\nvariant = 'mjkdz'\naddress = 0x20\n[buttons]\na = 2\n")
	for _, c := range []struct {
		rig     rig.Rig
		options sim.Options
		fault   i2c.Fault
		want    string
		lit     bool
	}{
		{rig.UnoOLED, sim.Options{}, i2c.NoFault, "id 003C driver ssd1306", true},
		{rig.UnoOLED, sim.Options{Controller: "sh1106", Address: 0x3D}, i2c.NoFault, "id 003D driver sh1106", true},
		{rig.UnoOLED, sim.Options{Controller: "sh1106", OLEDStatus: 6}, i2c.NoFault, "id 003C driver sh1106", true},
		{rig.UnoOLED, sim.Options{}, i2c.HoldsSDA, "id 003C driver ssd1306", true},
		{rig.UnoOLED, sim.Options{}, i2c.Unplugged, "id none driver none", false},
		{rig.UnoOLED, sim.Options{}, i2c.ShortedSDA, "id none driver stuck", false},
		{rig.UnoOLED, sim.Options{}, i2c.ShortedSCL, "id none driver stuck", false},
		{rig.UnoOLED, sim.Options{Address: 0x27}, i2c.NoFault, "id 0027 driver none", false},
		{rig.UnoLCDI2C, sim.Options{}, i2c.NoFault, "id 0027 driver hd44780", true},
		{rig.UnoLCDI2C, sim.Options{Address: 0x38}, i2c.NoFault, "id 0038 driver hd44780", true},
		{rig.UnoLCDI2C, sim.Options{}, i2c.Unplugged, "id none driver none", false},
		{mjkdz, sim.Options{}, i2c.NoFault, "id 0020 driver hd44780", true},
		{mjkdz, sim.Options{Address: 0x27}, i2c.NoFault, "id 0027 driver none", false},
	} {
		board := powerOn(t, c.rig, patch.Settings{}, c.options, c.fault)
		report := strings.ReplaceAll(string(board.TakeSerial()), "\r\n", " ")
		if !strings.Contains(report, c.want) || board.Lit() != c.lit || board.Ticks() == 0 {
			t.Errorf("%s %+v, fault %d: lit %t after %d ticks, with the report %q; want %q", c.rig.Name, c.options, c.fault, board.Lit(), board.Ticks(), report, c.want)
		}
		if top := board.LCD().Cells[0]; c.lit && c.rig.Display.Characters() && (!board.Backlit() || !strings.Contains(string(top[:]), "ABC")) {
			t.Errorf("%s: backlit %t, showing %q", c.rig.Name, board.Backlit(), top)
		}
		simtest.NoComplaints(t, board)
	}
}

func oledOnSPI(t *testing.T) rig.Rig {
	t.Helper()
	return parseRig(t, "spi.toml", "board = 'uno'\n[display]\npart = 'sh1106'\nbus = 'spi'\npins = { cs = 10, dc = 9, rst = 8 }\n[buttons]\na = 2\n[stick]\nx = 'A0'\ny = 'A1'\n")
}

func TestTheSticksLevelsAreInTheMiddleOfAnOLED(t *testing.T) {
	const width, top, rows, letterWidth = 128, 35, 8, 6
	picture := powerOn(t, oledOnSPI(t), patch.Settings{}, sim.Options{}, i2c.NoFault).Picture()
	left, right := width, width
	for i, pixel := range picture[top*width:][:rows*width] {
		if x := i % width; pixel != 0 && x != 0 && x != width-1 { // the card has a frame
			left, right = min(left, x), min(right, width-1-x)
		}
	}
	if left == width || max(left-right, right-left) > letterWidth {
		t.Errorf("the levels have %d pixels to their left, and %d to their right", left, right)
	}
}

func TestBothOLEDsShowOneCardOnEitherBus(t *testing.T) {
	onSPI := oledOnSPI(t)
	// The card names the address and the driver, so only the rows above those are alike.
	const rowsAlike = 10
	top := func(picture []uint16) []uint16 { return picture[:rowsAlike*128] }
	card := top(powerOn(t, rig.UnoOLED, patch.Settings{}, sim.Options{}, i2c.NoFault).Picture())
	for _, c := range []struct {
		rig     rig.Rig
		made    patch.Settings
		options sim.Options
	}{
		{rig.UnoOLED, patch.Settings{Rotate: true}, sim.Options{}},
		{rig.UnoOLED, patch.Settings{Mirror: true, Invert: true}, sim.Options{}},
		{rig.UnoOLED, patch.Settings{Rotate: true, Mirror: true}, sim.Options{Controller: "sh1106"}},
		{onSPI, patch.Settings{Rotate: true}, sim.Options{}},
		{onSPI, patch.Settings{Panel: settings.PanelSSD1306}, sim.Options{Controller: "ssd1306"}},
	} {
		board := powerOn(t, c.rig, c.made, c.options, i2c.NoFault)
		picture := board.Picture()
		if c.made.Rotate {
			slices.Reverse(picture)
		}
		for row := range slices.Chunk(picture, 128) {
			if c.made.Mirror {
				slices.Reverse(row)
			}
			for x := range row {
				if c.made.Invert {
					row[x] = ^row[x]
				}
			}
		}
		if !slices.Equal(top(picture), card) || !slices.Contains(card, 0xFFFF) {
			t.Errorf("%s with %+v shows another card", c.rig.Name, c.made)
		}
		simtest.NoComplaints(t, board)
	}
}

func TestTicksGoOnThroughAnyFaultAndThePictureComesBack(t *testing.T) {
	for _, r := range []rig.Rig{rig.UnoOLED, rig.UnoLCDI2C} {
		board := powerOn(t, r, patch.Settings{}, sim.Options{}, i2c.NoFault)
		picture, cells := slices.Clone(board.Picture()), board.LCD()
		for _, fault := range []i2c.Fault{i2c.Unplugged, i2c.HoldsSDA, i2c.ShortedSDA, i2c.ShortedSCL} {
			// A display that has been away is set up and repainted, so the fault strikes at many points of that.
			for delay := time.Duration(0); delay < 150*time.Millisecond; delay += 100*time.Microsecond + delay/2 {
				board.SetI2CFault(i2c.Unplugged)
				runFor(t, board, 40*time.Millisecond)
				if err := board.FinishTick(); err != nil {
					t.Fatal(err)
				}
				board.SetI2CFault(i2c.NoFault)
				runFor(t, board, delay)
				board.SetI2CFault(fault)
				runFor(t, board, 200*time.Millisecond)
				board.TakeCosts()
				runFor(t, board, 200*time.Millisecond)
				var lateness sim.Lateness
				if lateness.Add(board.TakeCosts()...); lateness.Ticks < 5 || lateness.Late > 0 && fault != i2c.HoldsSDA {
					t.Errorf("%s, fault %d after %v: %v", r.Name, fault, delay, lateness)
				}
				if fault != i2c.HoldsSDA { // which the board must fix by itself
					board.SetI2CFault(i2c.NoFault)
				}
				runFor(t, board, settle)
				if !slices.Equal(board.Picture(), picture) || board.LCD() != cells {
					t.Fatalf("%s, fault %d after %v: the picture did not come back", r.Name, fault, delay)
				}
			}
		}
	}
}
