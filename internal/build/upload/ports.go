package upload

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

// Port is a serial port.
type Port struct {
	Name string // such as /dev/ttyACM0 or COM3
	USB  string // vendor:product in upper-case hex; empty if unknown
}

// device is what a USB ID says. A bridge chip's does not tell the board behind it.
type device struct {
	name string
	mcu  string // empty for a bridge
	ids  []string
}

var devices = []device{
	{rig.Uno.Name, rig.Uno.MCU, []string{"2341:0043", "2341:0001", "2341:0243", "2341:006A", "2341:0062", "2A03:0043"}},
	{rig.Mega.Name, rig.Mega.MCU, []string{"2341:0010", "2341:0042", "2341:0210", "2341:0242", "2A03:0010", "2A03:0042"}},
	{"Arduino Mega ADK", rig.Mega.MCU, []string{"2341:003F", "2341:0044", "2A03:003F", "2A03:0044"}},
	{rig.Leonardo.Name + " or " + rig.Arduboy.Name, rig.Leonardo.MCU, []string{"2341:8036", "2A03:8036", "2341:8037", "2A03:8037", "2341:8237", "1B4F:9206"}},
	{rig.Leonardo.Name + " or " + rig.Arduboy.Name + " in its bootloader", rig.Leonardo.MCU, caterinaIDs},
	{"CH340 bridge", "", []string{"1A86:7523", "1A86:7522"}},
	{"CH341 bridge", "", []string{"1A86:5523"}},
	{"CH343 bridge", "", []string{"1A86:55D3"}},
	{"CH9102 bridge", "", []string{"1A86:55D4"}},
	{"CP210x bridge", "", []string{"10C4:EA60"}},
	{"FTDI bridge", "", []string{"0403:6001", "0403:6015"}},
}

// caterinaIDs are those of the bootloader of a Leonardo, a Micro and a 5 V Pro Micro. A sketch has another.
var caterinaIDs = []string{"2341:0036", "2A03:0036", "2341:0037", "2A03:0037", "2341:0237", "1B4F:9205"}

func (p Port) isCaterina() bool { return slices.Contains(caterinaIDs, p.USB) }

// suits reports whether the board may be on this port.
func (d device) suits(board rig.Board) bool {
	return d.mcu == board.MCU || d.mcu == "" && !board.OwnUSB()
}

func (p Port) device() (device, bool) {
	for _, d := range devices {
		if slices.Contains(d.ids, p.USB) {
			return d, true
		}
	}
	return device{}, false
}

// String is the port's name and what is on it.
func (p Port) String() string {
	if d, ok := p.device(); ok {
		return fmt.Sprintf("%s (%s)", p.Name, d.name)
	}
	if p.USB != "" {
		return fmt.Sprintf("%s (unknown USB device %s)", p.Name, p.USB)
	}
	return p.Name
}

// NoBoardAdvice says what to try when no board shows up.
const NoBoardAdvice = "Plug it in with a cable that carries data (some only charge). Most clones have a CH340 chip, so on Windows and older macOS " +
	"install the CH340 driver. On Ubuntu, the brltty package can take the port: remove it unless you use a braille display."

// Choose returns the ports to flash, from those that may lead to board: all of
// them, or else the only one. A board with its own USB may show none
// yet, and then has the zero Port.
func Choose(ports []Port, board rig.Board, all bool) ([]Port, error) {
	var suited, others []Port
	for _, port := range ports {
		if d, ok := port.device(); ok && d.suits(board) {
			suited = append(suited, port)
		} else {
			others = append(others, port)
		}
	}
	switch {
	case len(suited) == 0 && board.OwnUSB():
		return []Port{{}}, nil
	case len(suited) == 0 && len(others) > 0:
		return nil, fmt.Errorf("no %s found, only:%s\nIf that is your board, check --rig, or name it with --port. Otherwise: %s", board.Name, listed(others), NoBoardAdvice)
	case len(suited) == 0:
		return nil, fmt.Errorf("no %s found. %s", board.Name, NoBoardAdvice)
	case len(suited) > 1 && !all:
		return nil, fmt.Errorf("several boards found:%s\nChoose one with --port, or flash every one with --all", listed(suited))
	}
	// A bootloader that is already waiting does so for only 8 seconds.
	waiting := slices.DeleteFunc(slices.Clone(suited), func(p Port) bool { return !p.isCaterina() })
	return append(waiting, slices.DeleteFunc(suited, Port.isCaterina)...), nil
}

// Named returns the port that the user named, with its USB ID if it is among ports.
func Named(ports []Port, name string) Port {
	// macOS gives each port two names. Only the one with "cu." is listed, since opening the other waits for a modem.
	listedAs := strings.Replace(name, "/dev/tty.", "/dev/cu.", 1)
	if i := slices.IndexFunc(ports, func(p Port) bool { return strings.EqualFold(p.Name, listedAs) }); i >= 0 {
		return ports[i]
	}
	return Port{Name: name}
}

func listed(ports []Port) string {
	var text strings.Builder
	for _, port := range ports {
		text.WriteString("\n  " + port.String())
	}
	return text.String()
}
