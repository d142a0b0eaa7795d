//go:build wasm

package main

import (
	"bytes"

	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/sim/simpage/parcel"
)

// mostTyped is how many bytes may wait for a board that is not reading them.
const mostTyped = 4096

// board is the live machine of the sim command, but it can be reset, and a crash leaves its last picture showing.
type board struct {
	host.Machine
	session *play.Session
	parcel  parcel.Parcel
	shelf   *shelf
	typed   bytes.Buffer

	stopped    bool
	complaints int // that have been shown
	// pastVersions keeps a picture from after a reset apart from those before it.
	pastVersions uint64
}

func (b *board) powerOn() (err error) {
	p := b.parcel
	sockets := play.Sockets{EEPROM: b.shelf, SerialIn: play.SerialTyped(&b.typed), SerialOut: serialPane{}}
	if b.session, err = play.PowerOn(p.Rig, p.Board, p.Ours, p.Turn, sockets); err != nil {
		return err
	}
	b.Machine, b.stopped, b.complaints = b.session.Machine(p.Title), false, 0
	b.typed.Reset()
	return nil
}

func (b *board) Reset() error {
	b.pastVersions = b.View().Version + 1
	if err := b.session.PowerOff(); err != nil {
		return err
	}
	return b.powerOn()
}

func (b *board) Send(line []byte) bool {
	if b.typed.Len()+len(line) > mostTyped {
		return false
	}
	b.typed.Write(line)
	return true
}

func (b *board) Tick() error {
	countTime(b.Period().Seconds() * 1000)
	if b.stopped {
		return nil
	}
	err := b.Machine.Tick()
	for _, complaint := range b.session.Complaints()[b.complaints:] {
		showComplaint(complaint)
		b.complaints++
	}
	if err == nil {
		return nil
	}
	b.stopped = true
	showCrash(b.parcel.Atlas.Explain(err))
	return b.session.KeepEEPROM()
}

func (b *board) View() host.View {
	view := b.Machine.View()
	view.Version += b.pastVersions
	return view
}

func (b *board) Tone() uint16 {
	if b.stopped {
		return 0
	}
	return b.Machine.Tone()
}

func (b *board) Status() string {
	if b.stopped {
		return "Stopped"
	}
	return b.Machine.Status()
}

// Pause may be the last that the board hears before its page is closed.
func (b *board) Pause() {
	b.Machine.Pause()
	_ = b.session.KeepEEPROM() // the shelf reports its own faults
}

type serialPane struct{}

func (serialPane) Write(text []byte) (int, error) {
	showSerial(string(text))
	return len(text), nil
}
