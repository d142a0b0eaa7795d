// Package simpage makes one HTML file that runs a firmware on a simulated board.
package simpage

import (
	"context"
	"crypto/sha256"
	_ "embed" // the page's parts
	"fmt"
	"slices"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/web"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/crash"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/sim/simpage/parcel"
)

var (
	//go:embed page/board.css
	style string
	//go:embed page/board.html
	markup string
	//go:embed page/board.js
	script string
)

// HTML returns the page for a setup, of which it uses the rig, the board, the turn and BlankEEPROM.
// The firmware is nil for a ready-made image.
func HTML(ctx context.Context, tree source.Tree, title string, setup play.Setup, firmware *build.Firmware) ([]byte, error) {
	p := parcel.Parcel{Title: title, Rig: setup.Rig, Board: setup.Board, Turn: setup.Turn}
	_, p.Ours = patch.Read(p.Board.Flash)
	play.FitController(&p.Board)
	if p.Ours && !setup.BlankEEPROM {
		play.Calibrate(p.Rig, &p.Board)
	}
	if !setup.BlankEEPROM {
		p.EEPROMKey = eepromKey(p)
	}
	// What the board would refuse is refused now, and not in front of a class.
	if _, err := sim.Start(p.Rig, p.Board); err != nil {
		return nil, err
	}
	p.Atlas = crash.Chart(firmware)
	simulator, err := compile(ctx, tree)
	if err != nil {
		return nil, fmt.Errorf("compiling the simulator for a browser: %w", err)
	}
	return web.Page{
		Title: title, Runtime: simulator.Runtime, Style: style, Markup: markup, Script: script,
		Files: map[string][]byte{"program": simulator.Wasm, "parcel": p.Pack()},
	}.HTML()
}

// eepromKey tells apart the firmware, the rig and, by its calibration, how the touch panel is fitted.
func eepromKey(p parcel.Parcel) string {
	return fmt.Sprintf("pocketcade-eeprom-%08x-%.8x", p.Rig.Fingerprint(), sha256.Sum256(slices.Concat(p.Board.Flash, p.Board.EEPROM)))
}
