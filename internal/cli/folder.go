package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/base/job"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
)

// tidyTime is how long a game has to restore the terminal and save, once told to stop.
const tidyTime = 5 * time.Second

// folderJob builds the game in dir. If the game will be given a rig, an old kit must be stood in for.
func folderJob(cmd *cobra.Command, tree source.Tree, dir, rigArgument string) build.GoJob {
	if rigArgument == "" {
		return build.GoJob{Dir: dir}
	}
	return build.GoJob{Dir: dir, Kit: tree.Unpack, Notes: cmd.ErrOrStderr()}
}

// runFolder builds the game in the program's folder and runs it with args, from the current
// folder, so that the paths in args mean what the player meant.
func runFolder(ctx context.Context, program build.GoJob, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	scratch, err := os.MkdirTemp("", "pocketcade-play-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	program.Package, program.Output = ".", filepath.Join(scratch, "game.exe") // Windows needs the ending
	if err := program.Run(ctx); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, program.Output, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	// Ctrl-C reaches the game as well as this program, and would be a second one
	// if passed on at once. WaitDelay ends a game that nothing reached.
	cmd.Cancel = func() error {
		time.AfterFunc(tidyTime/10, func() { _ = cmd.Process.Signal(syscall.SIGTERM) })
		return nil
	}
	cmd.WaitDelay = tidyTime
	shell := job.Watch()
	defer shell.Close()
	if err := cmd.Start(); err != nil {
		return err
	}
	go shell.Relay(ctx, cmd.Process)
	err = cmd.Wait()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		return fmt.Errorf("the game in %s stopped (%w)", program.Dir, err)
	}
	return err
}
