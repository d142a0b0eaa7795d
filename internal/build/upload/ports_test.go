package upload

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

var (
	uno   = Port{"COM3", "2341:0043"}
	mega  = Port{"COM4", "2A03:0042"}
	clone = Port{"COM5", "1A86:7523"}
	modem = Port{"COM6", "1234:5678"}
)

func TestChoose(t *testing.T) {
	for _, c := range []struct {
		plugged []Port
		board   rig.Board
		all     bool
		want    []Port
		error   []string
	}{
		{[]Port{modem, uno, mega}, rig.Uno, false, []Port{uno}, nil},
		{[]Port{modem, uno, mega}, rig.Mega, false, []Port{mega}, nil},
		{[]Port{clone}, rig.Mega, false, []Port{clone}, nil},
		{[]Port{uno, mega, clone, modem}, rig.Uno, true, []Port{uno, clone}, nil},
		{[]Port{uno, clone}, rig.Uno, false, nil, []string{"several boards", "COM3 (Arduino Uno)", "COM5 (CH340 bridge)", "--port", "--all"}},
		{nil, rig.Uno, true, nil, []string{"no Arduino Uno found", "CH340 driver"}},
		{[]Port{mega, modem}, rig.Uno, false, nil, []string{"COM4 (Arduino Mega 2560)", "COM6 (unknown USB device 1234:5678)", "--rig"}},
	} {
		got, err := Choose(c.plugged, c.board, c.all)
		if !slices.Equal(got, c.want) {
			t.Errorf("%v for an %s: got %v, want %v", c.plugged, c.board.Name, got, c.want)
		}
		if c.error == nil {
			expect.NoError(t, err)
		} else {
			expect.Error(t, err, c.error...)
		}
	}
}

func TestEachUSBIDLeadsToItsBoards(t *testing.T) {
	for ids, want := range map[string][]string{
		"2341:0062": {"uno"},
		"2341:003F 2341:0044 2A03:003F 2A03:0044": {"mega"},
		"1A86:55D3 1A86:7522 1A86:5523":           {"uno", "mega"},
	} {
		for id := range strings.FieldsSeq(ids) {
			for _, board := range []rig.Board{rig.Uno, rig.Mega} {
				if _, err := Choose([]Port{{"COM3", id}}, board, false); (err == nil) != slices.Contains(want, board.Key) {
					t.Errorf("%s for an %s: %v", id, board.Name, err)
				}
			}
		}
	}
}

// ioRegistry is in the form that ioreg prints: a hub with two boards and a keyboard behind it.
const ioRegistry = `+-o USB2.0 Hub@14100000  <class IOUSBHostDevice, id 0x100000a01, registered, matched, active, busy 0 (9 ms), retain 30>
  | {
  |   "idProduct" = 1552
  |   "idVendor" = 1507
  | }
  | 
  +-o Keyboard@14110000  <class IOUSBHostDevice, id 0x100000a02>
  |   {
  |     "idProduct" = 1
  |     "idVendor" = 2
  |   }
  +-o USB Serial@14120000  <class IOUSBHostDevice, id 0x100000a03>
  | | {
  | |   "USB Device Info" = {"idVendor"=9,"idProduct"=9}
  | |   "idProduct" = 29987
  | |   "idVendor" = 6790
  | | }
  | +-o AppleUSBCHCOM  <class IOUserSerial, id 0x100000a04>
  |   +-o IOSerialBSDClient  <class IOSerialBSDClient, id 0x100000a05>
  |       {
  |         "IOCalloutDevice" = "/dev/cu.usbserial-1412"
  |         "IODialinDevice" = "/dev/tty.usbserial-1412"
  |       }
  +-o IOUSBHostDevice@14130000  <class IOUSBHostDevice, id 0x100000a06>
    | {
    |   "idVendor" = 9025
    |   "idProduct" = 67
    | }
    +-o IOSerialBSDClient  <class IOSerialBSDClient, id 0x100000a07>
        {
          "IOCalloutDevice" = "/dev/cu.usbmodem1413"
        }
`

func TestMacPortsTakeTheIDOfTheirOwnDevice(t *testing.T) {
	want := []Port{{"/dev/cu.usbserial-1412", clone.USB}, {"/dev/cu.usbmodem1413", uno.USB}}
	if got := parseIORegistry(ioRegistry + ioRegistry); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzParseIORegistry(f *testing.F) {
	f.Add(ioRegistry)
	f.Add(macHub + macDevice(1, 0x1a86, 0x7523, "usbserial-1", "wchusbserial1"))
	f.Fuzz(func(t *testing.T, tree string) {
		for _, port := range parseIORegistry(tree) {
			if len(port.USB) != len("1234:5678") {
				t.Errorf("the ID %q", port.USB)
			}
		}
	})
}

func TestTheIDEsNewestAvrdudeIsFoundWithItsConfig(t *testing.T) {
	const tools = "/packages/arduino/tools/avrdude/"
	for _, c := range []struct{ system, older, newest, program string }{
		{"linux", ".arduino15" + tools + "6.3.0-arduino9", ".arduino15" + tools + "6.3.0-arduino17", "avrdude"},
		{"linux", "arduino-1.8.5/hardware/tools/avr", "arduino-1.8.19/hardware/tools/avr", "avrdude"},
		{"darwin", "Applications/Arduino.app/Contents/Java/hardware/tools/avr", "Library/Arduino15" + tools + "8.0.0-arduino1", "avrdude"},
		{"windows", "ProgramFiles(x86)/Arduino/hardware/tools/avr", "LOCALAPPDATA/Arduino15" + tools + "6.3.0-arduino17", "avrdude.exe"},
	} {
		home := filepath.Join(t.TempDir(), "Имя [Фамилия]")
		getenv := func(name string) string { return filepath.Join(home, name) }
		for _, dir := range []string{c.older, c.newest} {
			want := Avrdude{filepath.Join(home, dir, "bin", c.program), filepath.Join(home, dir, "etc", "avrdude.conf")}
			for _, file := range []string{want.Path, want.Config} {
				if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
					t.Fatal(err)
				}
				if err := os.WriteFile(file, nil, 0o755); err != nil {
					t.Fatal(err)
				}
			}
			if got, _ := findInIDE(c.system, home, getenv); got != want {
				t.Errorf("%s: got %v, want %v", c.system, got, want)
			}
		}
	}
}
