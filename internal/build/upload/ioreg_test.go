package upload

import (
	"fmt"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

const macHub = `+-o USB2.0 Hub@14100000  <class IOUSBHostDevice, id 0x100000a01>
  | {
  |   "locationID" = 336592896
  | }
`

// macDevice is a device behind macHub as ioreg prints it, with a driver for each name. All have the same serial number.
func macDevice(socket, vendor, product int, names ...string) string {
	text := fmt.Sprintf(`  +-o USB Serial@%x  <class IOUSBHostDevice, id 0x1%[1]x>
  | | {
  | |   "idVendor" = %d
  | |   "idProduct" = %d
  | |   "USB Serial Number" = "0001"
`, socket, vendor, product)
	if socket != 0 {
		text += fmt.Sprintf("  | |   \"locationID\" = %d\n", socket)
	}
	text += "  | | }\n"
	for _, name := range names {
		text += fmt.Sprintf(`  | +-o Driver  <class IOUserSerial, id 0x2>
  | | +-o IOSerialBSDClient  <class IOSerialBSDClient, id 0x3>
  | |     {
  | |       "IOCalloutDevice" = "/dev/cu.%s"
  | |       "IODialinDevice" = "/dev/tty.%[1]s"
  | |     }
`, name)
	}
	return text
}

func TestOnAMacEachBoardHasOnePort(t *testing.T) {
	ch340 := func(socket int, names ...string) string { return macDevice(socket, 0x1a86, 0x7523, names...) }
	for name, c := range map[string]struct {
		devices string
		want    []string
	}{
		"Apple's driver first":  {ch340(1, "usbserial-1410", "wchusbserial1410"), []string{"wchusbserial1410"}},
		"the maker's first":     {ch340(1, "wchusbserial1410", "usbserial-1410"), []string{"wchusbserial1410"}},
		"a CH9102":              {macDevice(1, 0x1a86, 0x55d4, "usbmodem52D4", "wchusbserial52D4"), []string{"wchusbserial52D4"}},
		"a CP2102":              {macDevice(1, 0x10c4, 0xea60, "usbserial-0001", "SLAB_USBtoUART"), []string{"SLAB_USBtoUART"}},
		"two clones":            {ch340(1, "usbserial-1410") + ch340(2, "usbserial-1420"), []string{"usbserial-1410", "usbserial-1420"}},
		"two, each twice":       {ch340(1, "usbserial-1", "wchusbserial1") + ch340(2, "usbserial-2", "wchusbserial2"), []string{"wchusbserial1", "wchusbserial2"}},
		"two with no location":  {ch340(0, "usbserial-1") + ch340(0, "usbserial-2"), []string{"usbserial-1", "usbserial-2"}},
		"a chip with two UARTs": {macDevice(1, 0x10c4, 0xea70, "usbserial-A0", "usbserial-A1"), []string{"usbserial-A0", "usbserial-A1"}},
	} {
		var got []string
		for _, port := range parseIORegistry(macHub + c.devices + macHub + c.devices) {
			got = append(got, port.Name[len("/dev/cu."):])
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}

	for _, all := range []bool{false, true} {
		chosen, err := Choose(parseIORegistry(macHub+ch340(1, "usbserial-1410", "wchusbserial1410")), rig.Uno, all)
		expect.NoError(t, err)
		if want := []Port{{"/dev/cu.wchusbserial1410", clone.USB}}; !slices.Equal(chosen, want) {
			t.Errorf("with all %v, chose %v", all, chosen)
		}
	}
}

func TestAMacsTTYNameMeansTheSamePort(t *testing.T) {
	listed := Port{"/dev/cu.usbmodem1413", uno.USB}
	for name, want := range map[string]Port{"/dev/tty.usbmodem1413": listed, listed.Name: listed, "/dev/tty.other": {Name: "/dev/tty.other"}} {
		if got := Named([]Port{listed}, name); got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}
