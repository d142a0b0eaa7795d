// Package tft models TFT panels from their pins inward: the parallel
// bus and its timing, each controller's registers, and the glass.
package tft

import "github.com/pocketcade/pocketcade/internal/sim/wire"

// The control lines. The data lines are bits 0 to 15.
const (
	RS wire.Lines = 1 << (16 + iota)
	WR
	RD
	CS
	RST

	data8  wire.Lines = 0xFF
	data16 wire.Lines = 0xFFFF
)

// timing is a controller's minimum times. Its setup and hold times are all
// under a cycle, so they are broken only by a change in the same instruction.
type timing struct {
	writeCycle, writeLow, writeHigh         wire.Cycle
	readCycle, readLow, readHigh, readValid wire.Cycle
	beforeReset, resetLow, afterReset       wire.Cycle
}

var (
	ns = wire.Nanoseconds

	// The SSD1289's own limits are unconfirmed, so these are the fastest strobe known to work.
	ssd1289Timing = timing{
		writeCycle: ns(375), writeLow: ns(250), writeHigh: ns(50),
		beforeReset: 5 * wire.Millisecond, resetLow: 15 * wire.Millisecond, afterReset: 15 * wire.Millisecond,
	}
	// The ILI9341's limits stand for all the MIPI chips'. Its write times are about a cycle, so no firmware can be much faster.
	mipiTiming = timing{
		writeCycle: ns(66), writeLow: ns(15), writeHigh: ns(15),
		readCycle: ns(160), readLow: ns(45), readHigh: ns(90), readValid: ns(40),
		resetLow: 10 * wire.Microsecond, afterReset: 5 * wire.Millisecond,
	}
	ili932xTiming = timing{
		writeCycle: ns(100), writeLow: ns(50), writeHigh: ns(50),
		readCycle: ns(300), readLow: ns(150), readHigh: ns(150), readValid: ns(100),
		resetLow: wire.Millisecond, afterReset: 50 * wire.Millisecond,
	}
)

// Panel is a Screen on a parallel bus.
type Panel struct {
	Screen
	timing    timing
	dataLines wire.Lines
	tiedHigh  wire.Lines

	levels, outputs wire.Lines
	// writing says that the chip has been written to and is selected, with every line driven and RD high.
	writing bool
	// inUse is set by the first write. Until then the pins are still being set
	// up, and what they do is wiped by the reset that follows.
	inUse                  bool
	writeFell, writeRose   wire.Cycle
	readFell, readRose     wire.Cycle
	resetFell, resetRose   wire.Cycle
	highBeforeReset        wire.Cycle
	resetChecked, wasReset bool
	// lastWritten stays on a bus that nothing drives.
	lastWritten, answer byte
	answering           bool
	// lastCommand is the low byte of the command that data and reads belong to.
	lastCommand byte
	hurried     [256]bool
}

func newPanel(s Screen, t timing, dataLines wire.Lines) *Panel {
	var tiedHigh wire.Lines
	if dataLines == data16 {
		tiedHigh = RD // by the adapter shield
	}
	return &Panel{
		Screen: s, timing: t, dataLines: dataLines, tiedHigh: tiedHigh, levels: WR | RD | CS | RST,
		writeFell: wire.LongAgo, writeRose: wire.LongAgo, readFell: wire.LongAgo, readRose: wire.LongAgo,
		resetRose: wire.PowerOn,
	}
}

// Set tells the panel that its lines have changed.
func (p *Panel) Set(now wire.Cycle, drive wire.Drive) {
	drive.Output |= p.tiedHigh
	drive.High |= p.tiedHigh
	// Nearly every change is of the data or of WR alone, in a run of writes with all else in order.
	if changed := drive.High ^ p.levels; p.writing && drive.Output == p.outputs {
		switch {
		case changed&^p.dataLines == 0:
			p.levels = drive.High
			return
		case changed == WR && drive.High&WR == 0:
			p.levels = drive.High
			p.checkWriteGap(now)
			p.writeFell = now
			return
		case changed == WR:
			p.levels = drive.High
			p.latch(now)
			return
		}
	}
	p.setAnyLines(now, drive)
	driven := p.dataLines | RS | WR | RD | CS | RST
	p.outputs, p.writing = drive.Output, p.resetChecked && p.inUse && drive.Output&driven == driven && p.levels&(RD|CS|RST) == RD|RST
}

func (p *Panel) setAnyLines(now wire.Cycle, drive wire.Drive) {
	before := p.levels
	p.levels = drive.Levels(before)
	changed := before ^ p.levels
	if changed&RST != 0 {
		p.resetEdge(now)
	}
	if p.inUse && drive.Floating()&(WR|RD|CS) != 0 {
		p.checkFloating(now, drive)
	}
	if changed&WR != 0 {
		if p.levels&WR == 0 {
			p.writeFalls(now)
		} else if before&p.levels&CS == 0 {
			p.writeRises(now, drive, changed)
		}
	}
	if (before&p.levels)&RD == 0 {
		p.readEdges(now, drive, before)
	}
}

// checkFloating catches a touch read that lets go of one strobe without holding the others high.
func (p *Panel) checkFloating(now wire.Cycle, drive wire.Drive) {
	switch {
	case drive.High&CS != 0:
	case drive.High&WR == 0:
		p.complain(now, "stray write: WR or CS floats while the other is not held high")
	case drive.High&RD == 0:
		p.complain(now, "stray read: RD or CS floats while the other is not held high")
	}
}

func (p *Panel) writeFalls(now wire.Cycle) {
	if p.levels&CS == 0 && p.inUse {
		p.checkWriteGap(now)
	}
	p.writeFell = now
}

func (p *Panel) checkWriteGap(now wire.Cycle) {
	if now-p.writeRose < p.timing.writeHigh || now-p.writeFell < p.timing.writeCycle {
		p.atLeast(now, p.writeRose, p.timing.writeHigh, "WR high")
		p.atLeast(now, p.writeFell, p.timing.writeCycle, "the write cycle")
	}
}

func (p *Panel) writeRises(now wire.Cycle, drive wire.Drive, changed wire.Lines) {
	latched := p.dataLines | RS
	unsteady := changed&(latched|CS) != 0
	undriven := drive.Output&(latched|WR|CS) != latched|WR|CS
	inReset := p.levels&RST == 0 || changed&RST != 0
	if !p.inUse && (unsteady || undriven || inReset) {
		return
	}
	p.inUse = true
	switch {
	case inReset:
		p.complain(now, "write while RST is low")
		return
	case undriven:
		p.complain(now, "stray write: WR rose with CS low while a bus pin was an input")
	case unsteady:
		p.complain(now, "data, RS or CS changed in the instruction that raised WR")
	case p.levels&RD == 0:
		p.complain(now, "write while RD is low")
	}
	if !p.resetChecked {
		p.checkReset(now)
	}
	p.latch(now)
}

func (p *Panel) latch(now wire.Cycle) {
	if now-p.writeFell < p.timing.writeLow {
		p.atLeast(now, p.writeFell, p.timing.writeLow, "WR low")
	}
	if p.levels&RS == 0 {
		p.lastCommand = byte(p.levels)
	}
	if now-p.writeFell < slowStrobe || p.writeFell-p.writeRose < slowStrobe {
		p.hurried[p.lastCommand] = true
	}
	p.writeRose, p.lastWritten = now, byte(p.levels)
	if value := uint16(p.levels & p.dataLines); p.levels&RS != 0 {
		p.chip.data(now, value)
	} else {
		p.command(now, value)
	}
}

func (p *Panel) resetEdge(now wire.Cycle) {
	if p.levels&RST == 0 {
		p.highBeforeReset = now - p.resetRose
		p.resetFell = now
	} else {
		p.resetRose, p.wasReset, p.resetChecked = now, true, false
	}
	p.chip.reset(now)
}

// checkReset waits for the first write, because a glitch on RST is harmless if a proper reset follows it.
func (p *Panel) checkReset(now wire.Cycle) {
	p.resetChecked = true
	if p.wasReset {
		p.atLeast(p.resetFell, p.resetFell-p.highBeforeReset, p.timing.beforeReset, "RST high before the reset")
		p.atLeast(p.resetRose, p.resetFell, p.timing.resetLow, "RST low")
	}
	p.atLeast(now, p.resetRose, p.timing.afterReset, "the wait after reset")
}

func (p *Panel) readEdges(now wire.Cycle, drive wire.Drive, before wire.Lines) {
	if !p.inUse {
		return
	}
	was, is := before&(RD|CS) == 0, p.levels&(RD|CS) == 0
	switch {
	case is && !was:
		p.atLeast(now, p.readRose, p.timing.readHigh, "RD high")
		p.atLeast(now, p.readFell, p.timing.readCycle, "the read cycle")
		p.readFell = now
		p.answer, p.answering = p.chip.read()
		if !p.answering {
			p.answer = p.lastWritten
		}
	case was && !is:
		p.atLeast(now, p.readFell, p.timing.readLow, "RD low")
		if now-p.readFell < slowStrobe {
			p.hurried[p.lastCommand] = true
		}
		p.readRose = now
	}
	if is && p.answering && drive.Output&p.dataLines != 0 {
		p.complain(now, "the chip and the board both drive the data lines: RD fell while they were outputs")
	}
}

// Answer returns the data lines' levels, or false if no read is under way.
func (p *Panel) Answer(now wire.Cycle) (wire.Lines, bool) {
	if !p.inUse || p.levels&(RD|CS) != 0 {
		return 0, false
	}
	p.atLeast(now, p.readFell, p.timing.readValid, "the wait from RD falling to sampling the data")
	return wire.Lines(p.answer), true
}

// Answering reports whether the chip drove the data lines in the last read. If not, they floated.
func (p *Panel) Answering() bool { return p.answering }

// Release tells the panel that the microcontroller was reset, and has let go of every pin.
func (p *Panel) Release() { p.inUse, p.writing = false, false }
