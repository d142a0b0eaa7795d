// Package chip holds what the simulator knows of the microcontroller itself,
// and models the peripherals that simavr gets wrong: the EEPROM's slowness,
// the ADC's sampling instant and the pin interrupts.
package chip

import "github.com/pocketcade/pocketcade/internal/rig"

// Core is the CPU as its peripherals see it.
type Core interface {
	// Data is the data address space. Writing to it triggers nothing.
	Data() []byte
	// Raise sets an interrupt's flag, and Withdraw clears it.
	Raise(vector int)
	Withdraw(vector int)
	// Hold starts or ends an interrupt that repeats for as long as its cause lasts.
	Hold(vector int, active bool)
}

// Data addresses that both chips share.
const (
	GPIOR0 = 0x3E
	EECR   = 0x3F
	EEDR   = 0x40
	EEARL  = 0x41
	EEARH  = 0x42
	EICRA  = 0x69
	EICRB  = 0x6A
	PCMSK2 = 0x6D
	ADCL   = 0x78
	ADCH   = 0x79
	ADCSRA = 0x7A
	ADCSRB = 0x7B
	ADMUX  = 0x7C
	TCCR2A = 0xB0
	UCSR0B = 0xC1
)

// EIND is the Mega's: the top bit of the address that an indirect call goes to.
const EIND = 0x5C

// Facts are what differs between the chips.
type Facts struct {
	Vectors                 int
	ADCVector, EEPROMVector int
	AnalogPort              byte
	Timer2Pin, TransmitPin  rig.PortBit
	// Pin2 is how header pin 2, which has the button or PENIRQ, interrupts.
	Pin2 PinInterrupt
}

// FactsOf returns the facts of a board's chip.
func FactsOf(board rig.Board) Facts {
	if board.MCU == rig.Mega.MCU {
		return Facts{
			Vectors: 57, ADCVector: 29, EEPROMVector: 30, AnalogPort: 'F',
			Timer2Pin: rig.PortBit{Port: 'B', Bit: 4}, TransmitPin: rig.PortBit{Port: 'E', Bit: 1},
			Pin2: PinInterrupt{vector: 5, senseRegister: EICRB},
		}
	}
	return Facts{
		Vectors: 26, ADCVector: 21, EEPROMVector: 22, AnalogPort: 'C',
		Timer2Pin: rig.PortBit{Port: 'B', Bit: 3}, TransmitPin: rig.PortBit{Port: 'D', Bit: 1},
		Pin2: PinInterrupt{vector: 1, senseRegister: EICRA, changeVector: 5, changeBit: 1 << 2},
	}
}

// PINAddress returns the address of a port's PIN register. DDR and PORT follow it.
func PINAddress(port byte) uint16 {
	switch {
	case port <= 'G':
		return 0x20 + 3*uint16(port-'A')
	case port == 'H':
		return 0x100
	}
	return 0x103 + 3*uint16(port-'J') // there is no port I
}
