package rig

import (
	"cmp"
	"fmt"

	"github.com/pelletier/go-toml/v2/unstable"
)

// user is the wire that has a pin, and the line of the file that gave it.
type user struct {
	wire Wire
	line int
}

func (u user) name() string {
	switch u.wire.Part {
	case Button:
		return "button " + u.wire.Line
	case Piezo:
		return "the piezo"
	case Autoplay:
		return "the autoplay link"
	}
	return fmt.Sprintf("the %s's %s", u.wire.Part, u.wire.Line)
}

func (u user) String() string {
	if u.line == 0 {
		return u.name() + " (from the base rig)"
	}
	return fmt.Sprintf("%s (line %d)", u.name(), u.line)
}

// claim gives a pin to its one user.
func (p *parser) claim(this user) error {
	pin := this.wire.Pin
	if other, taken := p.users[pin]; taken {
		return lineError{max(this.line, other.line), fmt.Errorf("pin %s is used twice: by %s, and by %s", pin, other, this)}
	}
	p.users[pin] = this
	return nil
}

func (p *parser) warn(about *entry, format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf("%s:%d: ", p.File, cmp.Or(about.line, p.boardLine, 1))+fmt.Sprintf(format, args...))
}

// connect wires a line to the pin that an entry gives, if there is such an entry.
func (p *parser) connect(given *entry, part Part, line string) error {
	if given == nil {
		return nil
	}
	if given.kind != unstable.Integer && given.kind != unstable.String {
		return given.errorf(`%s is a pin: write a number such as 7, or a name such as "D7" or "A0"`, given.key)
	}
	analog := part == Stick || part == Keypad
	pin, err := p.Board.findPin(given.text, analog)
	if err != nil {
		return lineError{given.line, err}
	}
	this := user{Wire{part, line, pin}, given.line}
	if err := p.claim(this); err != nil {
		return err
	}
	p.Wires = append(p.Wires, this.wire)

	// The autoplay link floats when it is not low.
	input := part == Button || part == Autoplay || line == "IRQ"
	switch onSPI := p.Display.Bus == SPI; {
	case p.Board.MCU == Leonardo.MCU && pin == p.Board.SPI.SS:
		return given.errorf("pin %s of an %s is connected only to its RX light. Choose another pin", pin, p.Board.Name)
	case onSPI && pin == p.Board.SPI.SS && input:
		return given.errorf("pin %s of an %s must be an output while SPI is in use, so it cannot be %s. Choose another pin", pin, p.Board.Name, this.name())
	case onSPI && pin == p.Board.SPI.MISO && part != Button:
		return given.errorf("pin %s of an %s is always an input while SPI is in use, so it cannot be %s. Choose another pin", pin, p.Board.Name, this.name())
	case part == Button && pin == LEDPin && p.Board.bareLED:
		return given.errorf("pin %s of an %s cannot read a button: its LED pulls it low. Choose another pin", pin, p.Board.Name)
	case part == Button && pin == LEDPin:
		p.warn(given, "pin %s has the board's LED, which on older boards and some clones pulls it low, so the button may seem to be always pressed", pin)
	case p.Board.MCU == Leonardo.MCU: // it uploads over USB
	case pin == TransmitPin && part != Autoplay: // the link is known to come out
		p.warn(given, "pin %s carries the upload, and selftest cannot send its report while a part uses it: take its wire out while you flash, or choose another pin", pin)
	case pin == ReceivePin && part != Autoplay:
		p.warn(given, "pin %s carries the upload: take its wire out while you flash, or choose another pin", pin)
	}
	return nil
}
