package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/upload"
	"github.com/pocketcade/pocketcade/internal/rig"
)

type flashFlags struct {
	firmware firmwareFlags
	port     string
	all      bool
}

// listPorts is a variable so that tests can plug in simulated boards.
var listPorts = upload.Ports

func newFlashCommand(tree source.Tree) *cobra.Command {
	var flags flashFlags
	cmd := &cobra.Command{
		Use:   "flash GAME|FILE.hex",
		Short: "Put a game on a board",
		Long: "Build a game, or take a .hex or .arduboy file. Then find the board on USB, upload the game, and read it back to check it.\n" +
			"'flash selftest' also prints what the board finds out about its display, with advice.",
		Example: "  pocketcade flash selftest --rig uno-tft\n" +
			"  pocketcade flash flappy --rig mega-tft --rotate\n" +
			"  pocketcade flash runner.hex --rig uno-lcd --all",
		Args:              oneArgument("what to flash: a shipped game, selftest, a folder or a .hex"),
		ValidArgsFunction: completeFirmware,
		RunE: func(cmd *cobra.Command, args []string) error {
			return flashFirmware(cmd, tree, args[0], flags)
		},
	}
	flags.firmware.addTo(cmd)
	cmd.Flags().StringVar(&flags.port, "port", "", "the board's serial port (default: found by its USB ID)")
	cmd.Flags().BoolVar(&flags.all, "all", false, "flash every board that is plugged in, at once")
	return cmd
}

func flashFirmware(cmd *cobra.Command, tree source.Tree, game string, flags flashFlags) error {
	r, options, err := flags.firmware.parse(cmd)
	if err != nil {
		return err
	}
	if flags.all && flags.port != "" {
		return errors.New("--port names one board and --all takes every board, so use only one of them")
	}
	flash, built, err := loadFirmware(cmd, tree, game, r, options)
	if err == nil && built != nil {
		err = tryStack(cmd, built)
	}
	if err != nil {
		return err
	}
	warnOfLink(cmd.OutOrStdout(), r, options)
	avrdude, err := upload.FindAvrdude()
	if err != nil {
		return err
	}
	ports, err := choosePorts(cmd.Context(), flags, r.Board)
	if err != nil {
		return err
	}

	name := strings.ToLower(filepath.Base(game))
	selfTest := name == build.SelfTest || strings.HasPrefix(name, build.SelfTest) && isHexFile(game)
	if r.Board.OwnUSB() {
		var advice []string
		if _, ours := patch.Read(flash); ours || built != nil {
			advice = ownUSBAdvice(r, selfTest, options.Debug)
		}
		job := upload.Job{Avrdude: avrdude, Rig: r, Flash: flash, List: listPorts}
		return flashOwnUSB(cmd.Context(), cmd.OutOrStdout(), job, ports, advice)
	}
	failures := make([]error, len(ports))
	var printing sync.Mutex
	var uploads sync.WaitGroup
	for i, port := range ports {
		note := func(message string) {
			printing.Lock()
			defer printing.Unlock()
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", port, message)
		}
		uploads.Go(func() {
			job := upload.Job{Avrdude: avrdude, Port: port, Rig: r, Flash: flash, Note: note}
			if err := flashBoard(cmd.Context(), job, selfTest); err != nil {
				failures[i] = fmt.Errorf("%s: %w", port, err)
			} else if options.Debug == build.DebugOn {
				note(watchingAdvice(port.Name))
			}
		})
	}
	uploads.Wait()
	return summarise(failures)
}

func choosePorts(ctx context.Context, flags flashFlags, board rig.Board) ([]upload.Port, error) {
	ports, err := listPorts(ctx)
	if flags.port != "" {
		return []upload.Port{upload.Named(ports, flags.port)}, nil
	}
	if err != nil {
		return nil, err
	}
	return upload.Choose(ports, board, flags.all)
}

func flashBoard(ctx context.Context, job upload.Job, selfTest bool) error {
	job.Note(fmt.Sprintf("uploading %d bytes", len(job.Flash)))
	if err := job.Run(ctx); err != nil {
		return err
	}
	job.Note("uploaded and verified")
	if !selfTest {
		return nil
	}
	if !job.Rig.CanTransmit() {
		job.Note(fmt.Sprintf("the rig uses pin %s, so selftest sends no report. Put that wire back if you took it out, and look at the display", rig.TransmitPin))
		return nil
	}
	report, err := upload.ReadReport(ctx, job.Port.Name)
	if err != nil {
		return err
	}
	job.Note(fmt.Sprintf("selftest reports\n  rig     %s\n  id      %s\n  driver  %s\n  touch   %s\n%s",
		report.Rig, report.ID, report.Driver, report.Touch, strings.Join(report.Advice(job.Rig), "\n")))
	if advice := report.ControlsAdvice(); advice != "" {
		job.Note(advice)
	}
	return nil
}

// summarise makes one error from each board's, which is nil if it was flashed.
func summarise(failures []error) error {
	failed := 0
	for _, err := range failures {
		if err != nil {
			failed++
		}
	}
	if failed == 0 || len(failures) == 1 {
		return failures[0]
	}
	return fmt.Errorf("%d of %d boards failed:\n%w", failed, len(failures), errors.Join(failures...))
}
