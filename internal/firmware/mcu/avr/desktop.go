//go:build !avr

package avr

// Mega says whether the chip is an ATmega2560.
const Mega = false

// WideWave says that tones come from the 16-bit Timer3, since the chip has no Timer2.
const WideWave = false

const serialPort Register = 0xc0

const waveOutput, int0Input = NoPin, NoPin

// onBoard is a variable, so that linters do not take all that follows a register for dead code.
var onBoard bool

// onlyOnBoard takes the interrupt handlers that the board's version would install.
func onlyOnBoard(...func()) {
	if !onBoard {
		panic("this code runs only on a board, or in the simulator")
	}
}

// Get reads the register.
func (r Register) Get() uint8 {
	onlyOnBoard()
	return 0
}

// Set writes the register.
func (r Register) Set(uint8) { onlyOnBoard() }

// DelayMicro spins for a microsecond.
func DelayMicro() { onlyOnBoard() }

// DelayQuarterMicro spins for 250 ns.
func DelayQuarterMicro() { onlyOnBoard() }

// Alike counts the bytes that are the same from two places on.
func Alike(_, _ *byte) uint8 {
	onlyOnBoard()
	return 0
}

func readClock() Time {
	onlyOnBoard()
	return 0
}

// Write16 sends a word on the 16-bit bus.
func Write16(uint16) { onlyOnBoard() }

// Repeat16 pulses WR of the 16-bit bus count times, at least once.
func Repeat16(uint16) { onlyOnBoard() }

// Runs16 sends runs of pixels, as panel.Panel has them, on the 16-bit bus.
func Runs16([]byte, *[16]uint16) { onlyOnBoard() }

// FlashRuns16 is Runs16 for runs that are in flash.
func FlashRuns16(*byte, uint8, *[16]uint16) { onlyOnBoard() }

// Write8 sends a byte on the shield's bus.
func Write8(uint8) { onlyOnBoard() }

// Fill8 sends count pixels of a colour on the shield's bus.
func Fill8(_, _ uint16) { onlyOnBoard() }

// Runs8 sends runs of pixels, as panel.Panel has them, on the shield's bus.
func Runs8(*byte, uint8, *[16]uint16, bool) { onlyOnBoard() }

// ByteSPI sends a byte on an idle SPI bus, and returns as it ends.
func ByteSPI(uint8) { onlyOnBoard() }

// WordSPI sends two bytes on an idle SPI bus, and returns when it is idle again.
func WordSPI(uint16) { onlyOnBoard() }

// FillSPI sends count pixels of a colour on an idle SPI bus.
func FillSPI(_, _ uint16) { onlyOnBoard() }

// RunsSPI sends runs of pixels, as panel.Panel has them, on an idle SPI bus.
func RunsSPI([]byte, *[16]uint16) { onlyOnBoard() }

func disableInterrupts() { onlyOnBoard() }
func enableInterrupts()  { onlyOnBoard() }
func setAlarm(Time)      { onlyOnBoard() }
func sleep()             { onlyOnBoard() }
func startEEPROMWrite()  { onlyOnBoard() }
func wakeOnTimer()       { onlyOnBoard() }
func wakeOnADC()         { onlyOnBoard() }
func onTimer0()          { onlyOnBoard(noteLow) }
func onTimer2()          { onlyOnBoard(flipWavePin) }
func onINT0()            { onlyOnBoard(noteLow) }
func onSerial()          { onlyOnBoard(repeatBroadcast, sendNextByte) }
