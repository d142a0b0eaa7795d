package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/firmware/mcu/avr"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// linksToSerial reports whether the autoplay link would join the serial port's output to the button.
func linksToSerial(r rig.Rig) bool {
	pin, linked := r.Pin(rig.Autoplay, "out")
	return linked && pin == rig.TransmitPin
}

// chooseDebug lets println show with no flag, unless --debug=false asks for the very image that a board gets.
func (f *simFlags) chooseDebug(cmd *cobra.Command, r rig.Rig, options *build.Options) error {
	linked := f.setup.Board.AutoplayLink && linksToSerial(r)
	if linked && options.Debug == build.DebugOn {
		return fmt.Errorf("--debug and --autoplay both need pin %s on %s, so use only one of them", rig.TransmitPin, r.Name)
	}
	if !linked && !cmd.Flags().Changed("debug") {
		options.Debug = build.DebugIfPrinting
	}
	return nil
}

// buildForRig is build.ForRig, but a game is not refused for printing that nobody asked to see.
func buildForRig(ctx context.Context, program build.Program, r rig.Rig, options build.Options) (*build.Firmware, error) {
	firmware, err := build.ForRig(ctx, program, r, options)
	if err == nil || options.Debug != build.DebugIfPrinting || firmware == nil || !firmware.Printing.Sent {
		return firmware, err
	}
	options.Debug = build.DebugOff
	if firmware, err = build.ForRig(ctx, program, r, options); err == nil {
		firmware.Printing.Obstacle = errors.New("the game does not build with it; add --debug to see why")
	}
	return firmware, err
}

// printPrinting says what becomes of a game's println.
func printPrinting(out io.Writer, f *build.Firmware) {
	switch p := f.Printing; {
	case p.Sent:
		fmt.Fprintf(out, "with --debug: println goes to the serial port at %d baud, and takes about 1 ms a character\n", avr.Baud)
	case p.First.Line == 0:
	case p.Obstacle != nil:
		fmt.Fprintf(out, "%s: println is left out: %v\n", p.First, p.Obstacle)
	default:
		fmt.Fprintf(out, "%s: println is left out; --debug sends it to the serial port\n", p.First)
	}
}

// warnOfLink is for an image that may reach a real board, where the port's output would press the button.
func warnOfLink(out io.Writer, r rig.Rig, options build.Options) {
	if options.Debug == build.DebugOn && linksToSerial(r) {
		fmt.Fprintf(out, "take the autoplay link off while this firmware is on the board, or the serial port will press the button through pin %s\n", rig.TransmitPin)
	}
}

// watchingAdvice says how to read a board's println.
func watchingAdvice(port string) string {
	return fmt.Sprintf("to see println, open %s at %d baud in a serial monitor, such as the Arduino IDE's or PuTTY, or run 'screen %[1]s %[2]d'. "+
		"Opening it restarts the game. Close it before the next flash", port, avr.Baud)
}
