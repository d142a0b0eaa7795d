package play

import (
	"bytes"
	"fmt"
	"math"
	"time"

	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host"
)

const (
	step        = 10 * time.Millisecond
	reportEvery = 500 * time.Millisecond
	// patience is how long firmware may leave the display off, or go with no tick once it has had one.
	patience = 10 * time.Second
)

// live is a session as a host.Machine.
type live struct {
	*Session
	title string
	quit  bool

	hand *Hand
	pace pace

	ticks          int
	awaitedAt      time.Duration
	tickedAt       time.Duration
	reportedAt     time.Duration
	awakeAtReport  time.Duration
	status         string
	eepromIsUnkept bool
}

// Machine returns the board as something that a window or terminal can show in real time.
func (s *Session) Machine(title string) host.Machine {
	s.isLive = true
	s.serialIn.graceLeft = 0 // in real time, the bytes can come when they come
	hand := NewHand(s.board.Rig())
	hand.Filter.Centre(s.board.Rig().Display.Glass())
	return &live{Session: s, title: title, hand: hand, status: "Starting"}
}

func (l *live) Title() string         { return l.title }
func (l *live) Period() time.Duration { return step }
func (l *live) View() host.View       { return l.view() }
func (l *live) Tone() uint16          { return uint16(min(l.board.Tone(), math.MaxUint16)) }

func (l *live) Status() string {
	if line := l.serialOut.latestLine(); l.serialOut.held != nil && line != "" {
		return l.status + "  serial: " + line
	}
	return l.status
}

// YieldTerminal implements host.TerminalUser.
func (l *live) YieldTerminal() {
	l.serialOut.held = &bytes.Buffer{}
	if l.serialIn.isKeyboard {
		l.serialIn = SerialInput{}
	}
}

func (l *live) Keys() []host.Hint {
	hints := append(host.HintsFor(l.board.Rig().Controls()), host.Hint{Key: "M", Action: "mute"})
	if l.endless {
		return hints
	}
	return append(hints, host.Hint{Key: "Esc", Action: "quit"})
}

// Pause only lets go: a board does not know that nobody is looking.
func (l *live) Pause() { l.hand.LetGo() }

func (l *live) Apply(event loop.Event) {
	l.quit = l.quit || !l.endless && event.Kind == loop.EventPress && event.Key == loop.KeyBack
	l.hand.Apply(event)
}

func (l *live) Tick() error {
	if l.quit {
		return host.ErrQuit
	}
	l.pace.move(l.board, Aim(l.board, device.Layout{}, l.hand.Take()))
	if err := l.advance(func() error { return l.board.RunFor(step) }); err != nil {
		return err
	}
	if l.board.Now()-l.reportedAt >= reportEvery {
		l.report()
	}
	return l.checkAlive()
}

func (l *live) report() {
	now, awake := l.board.Now(), l.board.Awake()
	l.status = l.summary(awake-l.awakeAtReport, now-l.reportedAt)
	l.reportedAt, l.awakeAtReport = now, awake
	if l.ours && l.late.Late > 0 {
		l.status += fmt.Sprintf(", late ticks: %d", l.late.Late)
	}
	if count := len(l.board.Complaints()); count > 0 {
		l.status += fmt.Sprintf(", complaints: %d", count)
	}
	// The game plays on, and Close tries again and says why.
	if l.eepromIsUnkept = l.eepromIsUnkept || l.KeepEEPROM() != nil; l.eepromIsUnkept {
		l.status += ", not saving"
	}
}

func (l *live) checkAlive() error {
	now := l.board.Now()
	if ticks := l.board.Ticks(); ticks != l.ticks {
		l.ticks, l.tickedAt = ticks, now
	}
	// A sketch may say nothing until it is spoken to, and take a while to answer.
	if !l.ours && l.serialIn.awaited() {
		l.awaitedAt = now
	}
	switch {
	case l.looksDead() && now-l.awaitedAt > patience:
		return fmt.Errorf("in %v %w", patience, errDark)
	case l.ticks > 0 && now-l.tickedAt > patience:
		return l.board.Stuck(patience)
	}
	return nil
}
