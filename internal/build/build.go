// Package build compiles a game into firmware for a rig, measures it, and
// explains what a board cannot do.
package build

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/tinygo"
	"github.com/pocketcade/pocketcade/internal/build/vet"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Options adjust a build.
type Options struct {
	SlowBus  bool // for long wires and slow panels
	Debug    Debug
	Afresh   bool // compile even what the cache has
	Settings patch.Settings
}

// ForRig returns firmware that fits the rig's board, with its settings made.
func ForRig(ctx context.Context, program Program, r rig.Rig, options Options) (*Firmware, error) {
	if err := options.Settings.Check(r); err != nil {
		return nil, err
	}
	firmware, err := Link(ctx, program, r, options)
	if err != nil {
		return nil, err
	}
	return firmware, firmware.Finish(options.Settings)
}

// Finish refuses linked firmware that does not fit its board, and makes the settings in Flash.
func (f *Firmware) Finish(settings patch.Settings) error {
	if err := f.checkFit(); err != nil {
		return err
	}
	flash, err := patch.Apply(f.Flash, f.Rig, settings)
	if err != nil {
		return fmt.Errorf("%s: %w", f.Name, err)
	}
	f.Flash = flash
	return nil
}

// Link compiles a program, whether or not it fits, so that it can be measured.
// The settings are left to Finish.
func Link(ctx context.Context, program Program, r rig.Rig, options Options) (*Firmware, error) {
	compiler, err := tinygo.Find(ctx)
	if err != nil {
		return nil, err
	}
	c := compilation{tinygo: compiler, program: program, rig: r, options: options}
	if program.shipped == "" {
		err = c.checkSource(ctx)
	} else {
		c.report.Grids = vet.ShippedGrids
		c.report.Glyphs, err = vet.ShippedGlyphs(program.dir, program.shipped)
		err = cmp.Or(err, c.choosePrinting(nil), c.chooseScreen(program.shippedLayouts(r)))
	}
	if err != nil {
		return nil, err
	}
	warnings := listWarnings(c.report.Warnings)
	if c.workspace != "" {
		warnings = strings.TrimSpace(standInNote + "\n" + warnings)
	}
	firmware, err := c.link(ctx)
	if err != nil && warnings != "" { // one may explain why the desktop compiles it and a board does not
		return nil, fmt.Errorf("%w\n%s", err, warnings)
	} else if err != nil {
		return nil, err
	}
	firmware.Layout, firmware.Warnings, firmware.Printing = c.screen, warnings, c.printing
	firmware.MadeText = listProblems(problemsOf(c.report.Text.Made))
	if err := firmware.checkInitialisers(c.report.Initialisers); err != nil {
		return firmware, err
	}
	if err := firmware.checkCalls(); err != nil {
		return firmware, err
	}
	small, err := firmware.Shrunk()
	if err != nil { // it runs as well as it was linked
		firmware.Warnings = strings.TrimSpace(fmt.Sprintf("%s\nnote: the firmware could not be made smaller, so it takes more flash than usual: %v", warnings, err))
		return firmware, nil
	}
	return small, nil
}
