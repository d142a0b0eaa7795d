package play

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
)

// saveTime lets a save that is under way reach the EEPROM before the power is cut.
const saveTime = 500 * time.Millisecond

// Session is a powered board.
type Session struct {
	board  *sim.Board
	eeprom keeper
	screen screen
	turn   host.Turn
	layout device.Layout

	serialIn  SerialInput
	serialOut serialOutput
	// ours says that the image is Pocketcade's, and no sketch.
	ours   bool
	wasLit bool
	isLive bool
	// endless is for a page, which has no way out.
	endless bool
	late    sim.Lateness
}

// Sockets are what a board is joined to where there are no files and no terminal.
type Sockets struct {
	// EEPROM, if not nil, keeps the EEPROM. What it holds takes the place of the options' own.
	EEPROM   Shelf
	SerialIn SerialInput
	// SerialOut gets the text with no heading.
	SerialOut io.Writer
}

// PowerOn is Start for options that are complete. Ours says that the image is Pocketcade's.
func PowerOn(r rig.Rig, options sim.Options, ours bool, turn host.Turn, to Sockets) (*Session, error) {
	s := &Session{
		turn: turn, layout: r.Display.Glass(), ours: ours, endless: true,
		eeprom: newKeeper(to.EEPROM, ours), serialIn: to.SerialIn, serialOut: serialOutput{to: to.SerialOut, headed: true},
	}
	stored, err := s.eeprom.load()
	if err != nil {
		return nil, err
	}
	if stored != nil {
		options.EEPROM = stored
	}
	s.board, err = sim.Start(r, options)
	return s, err
}

// PowerOff ends the serial output, lets a save finish, and keeps the EEPROM.
func (s *Session) PowerOff() error {
	s.serialOut.finish()
	if s.eeprom.shelf == nil {
		return nil
	}
	s.board.Release()
	_ = s.board.RunFor(saveTime) // a board that has crashed still has its EEPROM
	return s.KeepEEPROM()
}

// KeepEEPROM stores what has changed in the EEPROM. Live play also does so twice a second.
func (s *Session) KeepEEPROM() error {
	if s.eeprom.shelf == nil {
		return nil
	}
	contents, _ := s.board.EEPROM()
	return s.eeprom.store(contents)
}

// Complaints returns the first of each kind of misuse that a part has seen.
func (s *Session) Complaints() []string { return s.board.Complaints() }

func (s *Session) view() host.View {
	view := s.screen.view(s.board)
	view.Turn = s.turn
	return view
}

// advance runs the board by a step, with its serial port connected.
func (s *Session) advance(step func() error) error {
	if err := s.serialIn.feed(s.board); err != nil {
		return err
	}
	err := step()
	s.wasLit = s.wasLit || s.board.Lit()
	s.late.Add(s.board.TakeCosts()...)
	s.serialOut.take(s.board.TakeSerial())
	return err
}

// errDark is for an image that runs, but does nothing with the rig.
var errDark = errors.New("the firmware never turned the display on: it is in an endless loop, or is for other wiring or another controller (see --controller)")

// looksDead reports whether the firmware has shown no sign of life. A sketch needs no display if it talks on the serial port.
func (s *Session) looksDead() bool { return !s.wasLit && (s.ours || !s.serialOut.used) }

// summary is the CPU's load and the stack's depth.
func (s *Session) summary(awake, elapsed time.Duration) string {
	stack := s.board.Stack()
	return fmt.Sprintf("CPU %.1f%%, stack %d B, %d B free", 100*awake.Seconds()/max(elapsed, 1).Seconds(), stack.Used, stack.Free)
}
