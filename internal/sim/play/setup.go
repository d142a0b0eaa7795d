//go:build !wasm

package play

import (
	"cmp"
	"fmt"
	"io"

	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/host/saves"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/part/tft"
)

// Setup is a board to play on.
type Setup struct {
	Rig   rig.Rig
	Board sim.Options
	// EEPROMFile, if set, keeps the EEPROM in place of the rig's file among the player's saves.
	EEPROMFile string
	// BlankEEPROM starts with no calibration, and leaves the rig's file alone.
	BlankEEPROM bool
	// Replay, if not nil, gives the seed and the save, and leaves the rig's file alone.
	Replay *replay.Replay
	// Layout is the one that the firmware was built for, if that is known. A replay's touches are in its pixels.
	Layout device.Layout
	// Turn turns the view of a TFT, and nothing on the board.
	Turn host.Turn
	// SerialIn goes to the serial port, and SerialOut gets its text. Either may be left out.
	SerialIn  SerialInput
	SerialOut io.Writer
}

// Start powers the board.
func Start(setup Setup) (*Session, error) {
	made, ours := patch.Read(setup.Board.Flash)
	s := &Session{turn: setup.Turn, layout: cmp.Or(setup.Layout, setup.Rig.Display.Glass()), ours: ours, serialIn: setup.SerialIn, serialOut: serialOutput{to: cmp.Or(setup.SerialOut, io.Discard)}}
	if err := s.loadEEPROM(&setup, ours); err != nil {
		return nil, err
	}
	options := setup.Board
	FitController(&options)
	var err error
	if ours && setup.Replay != nil {
		StoreSaves(setup.Rig, &options, setup.Replay.Saves)
		if options.Flash, err = patch.Apply(options.Flash, setup.Rig, patch.Settings{Seed: cmp.Or(made.Seed, setup.Replay.Seed)}); err != nil {
			return nil, err
		}
	}
	s.board, err = sim.Start(setup.Rig, options)
	return s, err
}

// FitController fits the panel that the image was made for, unless the options name one.
func FitController(options *sim.Options) {
	made, _ := patch.Read(options.Flash)
	options.Controller = cmp.Or(options.Controller, tft.Controller(patch.PanelName(made.Panel)))
}

func (s *Session) loadEEPROM(setup *Setup, ours bool) (err error) {
	path := setup.EEPROMFile
	if path == "" && !setup.BlankEEPROM && setup.Replay == nil {
		home, err := saves.Home()
		if err != nil {
			return err
		}
		path = rigsEEPROMPath(home, setup.Rig, ours)
	}
	if path != "" {
		s.eeprom = newKeeper(eepromFile{path, setup.Rig.Board}, ours)
	}
	if setup.Board.EEPROM, err = s.eeprom.load(); err != nil {
		return err
	}
	usersOwn := setup.EEPROMFile != "" && setup.Board.EEPROM != nil
	if usersOwn && setup.BlankEEPROM {
		return fmt.Errorf("--blank-eeprom would wipe %s: name a new file, or leave the flag out", setup.EEPROMFile)
	}
	if ours && !usersOwn && !setup.BlankEEPROM {
		Calibrate(setup.Rig, &setup.Board)
	}
	return nil
}

// Close ends the serial output, prints live play's late ticks and the parts' complaints, keeps the EEPROM and cuts the power.
func (s *Session) Close(stderr io.Writer) error {
	s.serialOut.finish()
	if s.isLive && s.ours && s.late.Late > 0 {
		fmt.Fprintln(stderr, s.late)
	}
	for _, complaint := range s.board.Complaints() {
		fmt.Fprintln(stderr, "complaint:", complaint)
	}
	return s.PowerOff()
}
