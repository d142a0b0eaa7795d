package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/arduboy"
	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/build/upload"
	"github.com/pocketcade/pocketcade/internal/firmware/mcu/avr"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// checkOutput refuses a .arduboy for other wiring, since whoever gets the file will take it for the console's.
func checkOutput(file string, r rig.Rig) error {
	if twin, _ := rig.WithFingerprint(r.Fingerprint()); arduboy.IsNamed(file) && twin.Board.Key != rig.Arduboy.Key {
		return fmt.Errorf("%s would be a package for an Arduboy, and %s is not one: use --rig arduboy, or choose a name that ends in .hex", file, r.Argument())
	}
	return nil
}

// encodeImage chooses the format by the file's name.
func encodeImage(file string, f *build.Firmware) ([]byte, error) {
	if arduboy.IsNamed(file) {
		return arduboy.Encode(f.Name, f.Flash)
	}
	return ihex.Encode(f.Flash), nil
}

// readImage chooses the format by the file's name.
func readImage(file string, r rig.Rig) (ihex.Image, error) {
	switch {
	case !arduboy.IsNamed(file):
		return ihex.ReadFile(file)
	case r.Board.Key != rig.Arduboy.Key:
		return nil, fmt.Errorf("%s is a package for an Arduboy, and %s is not one: use --rig arduboy", file, r.Argument())
	}
	return arduboy.ReadFile(file)
}

// flashOwnUSB uploads to one board after another, since their bootloaders' ports cannot be told apart.
func flashOwnUSB(ctx context.Context, out io.Writer, job upload.Job, ports []upload.Port, afterwards []string) error {
	failures := make([]error, len(ports))
	for i, port := range ports {
		name := cmp.Or(port.Name, job.Rig.Board.Name)
		job.Port, job.Note = port, func(message string) { fmt.Fprintf(out, "%s: %s\n", name, message) }
		if err := flashBoard(ctx, job, false); err != nil {
			failures[i] = fmt.Errorf("%s: %w", name, err)
			continue
		}
		for _, advice := range afterwards {
			job.Note(advice)
		}
	}
	return summarise(failures)
}

// ownUSBAdvice is what to know of a board that now runs Pocketcade's firmware, and so has USB switched off.
func ownUSBAdvice(r rig.Rig, selfTest bool, debug build.Debug) (advice []string) {
	adapter := fmt.Sprintf("on pin %s at %d baud, where a USB serial adapter can read it", rig.TransmitPin, avr.Baud)
	if r.Board.Key == rig.Arduboy.Key {
		adapter = fmt.Sprintf("on pin %s, which is inside the case; 'pocketcade sim' shows it", rig.TransmitPin)
	}
	switch {
	case selfTest && r.CanTransmit():
		advice = append(advice, "look at the display, and try every button. selftest's report does not come over USB, but is sent "+adapter)
	case selfTest:
		advice = append(advice, "look at the display, and try every button")
	case debug == build.DebugOn:
		advice = append(advice, "println does not come over USB, but is sent "+adapter)
	}
	return append(advice, "the board now shows no USB port. To flash it again, from here or from any other uploader, "+
		upload.WayToBootloader(r)+". It then waits 8 seconds")
}
