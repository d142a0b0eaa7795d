// Package builder compiles a game into firmware for a rig, measures it, and
// explains what a board cannot do.
package builder

import (
	"bytes"
	"context"
	_ "embed" // the linker script
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/patch"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/toolchain"
)

//go:embed target/avr.ld
var linkerScript []byte

// Options adjust a build.
type Options struct {
	SlowBus  bool // for long wires and slow panels
	Settings patch.Settings
}

// optimisation is TinyGo's -opt for a rig: s is faster, z is smaller.
func optimisation(r rig.Rig) string {
	if r.Display == rig.LCD1602 {
		return "z"
	}
	return "s"
}

// Build returns firmware that fits the rig's board, with its settings made.
func Build(ctx context.Context, program Program, r rig.Rig, options Options) (*Firmware, error) {
	if err := options.Settings.Check(r); err != nil {
		return nil, err
	}
	firmware, err := Link(ctx, program, r, options.SlowBus)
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
func Link(ctx context.Context, program Program, r rig.Rig, slowBus bool) (*Firmware, error) {
	tinygo, err := toolchain.Find(ctx)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "pocketcade-build-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	target, err := writeTarget(scratch, r)
	if err != nil {
		return nil, err
	}
	dir, mainPackage, err := program.MainPackage(scratch)
	if err != nil {
		return nil, err
	}

	tags := r.BuildTag()
	if slowBus {
		tags += " slowbus"
	}
	output := filepath.Join(scratch, "firmware.elf")
	cmd := tinygo.Command(ctx, dir, "build", "-target", target, "-tags", tags, "-opt", optimisation(r),
		"-gc=none", "-panic=trap", "-serial=none", "-scheduler=none", "-o", output, mainPackage)
	if program.shipped != "" {
		cmd.Env = append(cmd.Env, "GOWORK=off")
	}
	if complaints, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("cannot build %s for %s (%w):\n%s", program.Name(), r.Name, err, bytes.TrimSpace(complaints))
	}
	elf, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return FromELF(program.Name(), r, elf)
}

// writeTarget describes the rig's board to TinyGo and returns the file. The
// inherited target asks for the script targets/avr.ld, and -L makes the linker
// find ours first, whichever TinyGo this is.
func writeTarget(dir string, r rig.Rig) (string, error) {
	board := "arduino-uno"
	if r.Board.MCU == rig.Mega.MCU {
		board = "arduino-mega2560"
	}
	spec, err := json.Marshal(map[string][]string{"inherits": {board}, "ldflags": {"-L" + dir}})
	if err != nil {
		return "", err
	}
	if err := os.Mkdir(filepath.Join(dir, "targets"), 0o755); err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(dir, "targets", "avr.ld"), linkerScript, 0o644); err != nil {
		return "", err
	}
	file := filepath.Join(dir, "target.json")
	return file, os.WriteFile(file, spec, 0o644)
}
