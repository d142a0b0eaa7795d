package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/arduboy"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/tinygo"
	"github.com/pocketcade/pocketcade/internal/build/upload"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// loadFirmware returns the program that a GAME or FILE.hex argument means, with
// its settings made. Without TinyGo, a shipped game comes from the release archive.
// The firmware is nil unless the image was built here.
func loadFirmware(cmd *cobra.Command, tree source.Tree, argument string, r rig.Rig, options build.Options) ([]byte, *build.Firmware, error) {
	if isHexFile(argument) {
		flash, err := loadHex(argument, r, options)
		return flash, nil, err
	}
	program, err := findProgram(cmd.Context(), tree, argument, r)
	if err != nil {
		return nil, nil, err
	}
	firmware, err := buildForRig(cmd.Context(), program, r, options)
	printWarnings(cmd, firmware)
	if errors.Is(err, tinygo.ErrMissing) && !options.SlowBus && options.Debug != build.DebugOn {
		if path, ok := readyMade(argument, r); ok {
			fmt.Fprintln(cmd.OutOrStdout(), "No TinyGo: using", path)
			flash, err := loadHex(path, r, options)
			return flash, nil, err
		}
	}
	if err != nil {
		return nil, nil, err
	}
	printFigures(cmd.OutOrStdout(), firmware)
	return firmware.Flash, firmware, nil
}

func isHexFile(argument string) bool {
	if _, err := findShipped(argument); err == nil {
		return false
	}
	if info, err := os.Stat(argument); err == nil {
		return !info.IsDir()
	}
	return strings.EqualFold(filepath.Ext(argument), ".hex") || arduboy.IsNamed(argument)
}

func loadHex(path string, r rig.Rig, options build.Options) ([]byte, error) {
	if options.SlowBus {
		return nil, errors.New("--slow-bus changes the code, so it cannot be used with a .hex file; name the game instead")
	}
	if options.Debug == build.DebugOn {
		return nil, errors.New("--debug changes the code, so it cannot be used with a .hex file; name the game instead. A .hex that was built with --debug needs no flag")
	}
	image, err := readImage(path, r)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %s; 'pocketcade build' makes one", path)
	}
	if err != nil {
		return nil, err
	}
	// A wrong rig is the likelier mistake, so it is named before a wrong size.
	flash, err := patch.Apply(image.Flat(), r, options.Settings)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	size, err := upload.ProgramSize(image, r.Board)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return flash[:size], nil
}

// readyMade returns a shipped game's image in the archive that this program came in.
func readyMade(argument string, r rig.Rig) (string, bool) {
	name, err := findShipped(argument)
	twin, shipped := rig.WithFingerprint(r.Fingerprint())
	if err != nil || !shipped {
		return "", false
	}
	program, err := os.Executable()
	if err != nil {
		return "", false
	}
	if resolved, err := filepath.EvalSymlinks(program); err == nil {
		program = resolved
	}
	path := filepath.Join(filepath.Dir(program), "firmware", build.HexName(name, twin))
	_, err = os.Stat(path)
	return path, err == nil
}
