// Package parcel is what a page tells the simulator that it carries: the board, its firmware and its parts.
// Both ends are always built from the same source, so the encoding is no stored format.
package parcel

import (
	"errors"
	"slices"

	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/crash/atlas"
)

// Parcel is a board that is ready to be powered.
type Parcel struct {
	Title string
	// Rig has no File and no Warnings.
	Rig rig.Rig
	// Board has only the options that the sim command sets. Its EEPROM is that of the first run.
	Board sim.Options
	Turn  host.Turn
	// Ours says that the image is Pocketcade's, and no sketch.
	Ours bool
	// EEPROMKey names the item of localStorage that keeps the EEPROM. If empty, none does.
	EEPROMKey string
	Atlas     atlas.Atlas
}

// Pack returns the parcel's bytes.
func (p Parcel) Pack() []byte {
	var c coder
	p.code(&c)
	return c.data
}

// Unpack undoes Pack.
func Unpack(data []byte) (p Parcel, err error) {
	c := coder{data: data, reading: true}
	p.code(&c)
	board := slices.IndexFunc(rig.Boards(), func(b rig.Board) bool { return b.Key == p.Rig.Board.Key })
	if c.failed || len(c.data) > 0 || board < 0 {
		return Parcel{}, errors.New("this page is damaged: get a new copy of it")
	}
	p.Rig.Board = rig.Boards()[board]
	return p, nil
}

func (p *Parcel) code(c *coder) {
	text(c, &p.Title, &p.EEPROMKey)
	number(c, &p.Turn)
	truth(c, &p.Ours)
	codeRig(c, &p.Rig)
	codeOptions(c, &p.Board)
	codeAtlas(c, &p.Atlas)
}

func codeRig(c *coder, r *rig.Rig) {
	d := &r.Display
	text(c, &r.Name, &r.Board.Key, &d.Variant)
	text(c, &d.Controller)
	text(c, &r.Keypad)
	number(c, &d.Bus)
	number(c, &d.Width, &d.Height)
	number(c, &d.Offset.X, &d.Offset.Y, &d.Address)
	number(c, &r.Touch)
	number(c, &r.Stick.DeadZone)
	truth(c, &d.Offset.Given, &r.Stick.FlipX, &r.Stick.FlipY)
	list(c, &r.Wires, func(w *rig.Wire) {
		text(c, &w.Part)
		text(c, &w.Line)
		number(c, &w.Pin)
	})
}

func codeOptions(c *coder, o *sim.Options) {
	text(c, &o.Flash, &o.EEPROM)
	text(c, &o.Controller)
	number(c, &o.Wiring)
	number(c, &o.Orientation)
	truth(c, &o.Noise, &o.Bounce, &o.AutoplayLink)
}

func codeAtlas(c *coder, a *atlas.Atlas) {
	list(c, &a.Functions, func(f *atlas.Function) {
		number(c, &f.Start, &f.End)
		text(c, &f.Name)
	})
	list(c, &a.Calls, func(call *atlas.Call) {
		number(c, &call.At, &call.ReturnsTo, &call.Enters)
		text(c, &call.Lines)
	})
	list(c, &a.Panics, func(p *atlas.Panic) {
		number(c, &p.At)
		text(c, &p.Report)
	})
}
