package rig

import "strconv"

// Board is an Arduino: its chip, its limits and where its header pins lead.
type Board struct {
	Name       string // as printed on the box
	MCU        string // as avr-gcc, avrdude and simavr spell it
	Flash      int    // bytes, the bootloader included
	Bootloader int    // bytes reserved at the top of flash
	RAMStart   int
	RAM        int
	EEPROM     int
	ports      map[Pin]PortBit
}

// ClockHz is the CPU clock of every board.
const ClockHz = 16_000_000

// UsableFlash is the room that the bootloader leaves for a program.
func (b Board) UsableFlash() int { return b.Flash - b.Bootloader }

// PortBit returns the chip pin behind a header pin. It reports false for a
// pin that no rig uses on this board.
func (b Board) PortBit(pin Pin) (PortBit, bool) {
	bit, ok := b.ports[pin]
	return bit, ok
}

// Pin is a header pin: a digital pin's number, or A0 to A5.
type Pin uint8

// The analog pins.
const (
	A0 Pin = 100 + iota
	A1
	A2
	A3
	A4
	A5
)

// String is the pin's label on the board.
func (p Pin) String() string {
	if p >= A0 {
		return "A" + strconv.Itoa(int(p-A0))
	}
	return strconv.Itoa(int(p))
}

// PortBit is a pin of the chip, such as PD7.
type PortBit struct {
	Port byte // 'A' to 'L'
	Bit  uint8
}

func (p PortBit) String() string { return "P" + string(rune(p.Port)) + strconv.Itoa(int(p.Bit)) }

var unoPorts = map[Pin]PortBit{
	0: {'D', 0}, 1: {'D', 1}, 2: {'D', 2}, 3: {'D', 3}, 4: {'D', 4}, 5: {'D', 5}, 6: {'D', 6}, 7: {'D', 7},
	8: {'B', 0}, 9: {'B', 1}, 10: {'B', 2}, 11: {'B', 3}, 12: {'B', 4}, 13: {'B', 5},
	A0: {'C', 0}, A1: {'C', 1}, A2: {'C', 2}, A3: {'C', 3}, A4: {'C', 4}, A5: {'C', 5},
}

var megaPorts = map[Pin]PortBit{
	0: {'E', 0}, 1: {'E', 1}, 2: {'E', 4}, 3: {'E', 5}, 4: {'G', 5}, 5: {'E', 3}, 6: {'H', 3}, 7: {'H', 4},
	8: {'H', 5}, 9: {'H', 6}, 10: {'B', 4}, 11: {'B', 5}, 12: {'B', 6}, 13: {'B', 7},
	22: {'A', 0}, 23: {'A', 1}, 24: {'A', 2}, 25: {'A', 3}, 26: {'A', 4}, 27: {'A', 5}, 28: {'A', 6}, 29: {'A', 7},
	30: {'C', 7}, 31: {'C', 6}, 32: {'C', 5}, 33: {'C', 4}, 34: {'C', 3}, 35: {'C', 2}, 36: {'C', 1}, 37: {'C', 0},
	38: {'D', 7}, 39: {'G', 2}, 40: {'G', 1}, 41: {'G', 0},
	A0: {'F', 0}, A1: {'F', 1}, A2: {'F', 2}, A3: {'F', 3}, A4: {'F', 4}, A5: {'F', 5},
}

// The boards. A Nano is an Uno with less room for a program.
var (
	Uno = Board{
		Name: "Arduino Uno", MCU: "atmega328p", Flash: 32768, Bootloader: 512,
		RAMStart: 0x100, RAM: 2048, EEPROM: 1024, ports: unoPorts,
	}
	Nano = Board{
		Name: "Arduino Nano", MCU: "atmega328p", Flash: 32768, Bootloader: 2048,
		RAMStart: 0x100, RAM: 2048, EEPROM: 1024, ports: unoPorts,
	}
	Mega = Board{
		Name: "Arduino Mega 2560", MCU: "atmega2560", Flash: 262144, Bootloader: 8192,
		RAMStart: 0x200, RAM: 8192, EEPROM: 4096, ports: megaPorts,
	}
)
