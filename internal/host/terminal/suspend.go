package terminal

import (
	"context"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/pocketcade/pocketcade/internal/base/job"
)

// heldStatus is shown after a suspension by a machine that has no pause screen.
const heldStatus = "Paused: press a key"

func isSuspend(event tcell.Event) bool {
	key, ok := event.(*tcell.EventKey)
	return ok && key.Key() == tcell.KeyCtrlZ
}

// wakes reports whether an event is a key or a click.
func wakes(event tcell.Event) bool {
	_, isKey := event.(*tcell.EventKey)
	mouse, isMouse := event.(*tcell.EventMouse)
	return isKey || isMouse && mouse.Buttons()&tcell.ButtonPrimary != 0
}

// suspend gives the terminal back to the shell, and returns when the player has typed fg.
func suspend(ctx context.Context, screen tcell.Screen, shell *job.Job) error {
	if !job.CanStop() {
		return nil
	}
	if job.InForeground() {
		_ = screen.Suspend() // it has no errors
	}
	shell.Stop(ctx)
	return retake(ctx, screen, shell)
}

// retake sets the terminal up afresh, since a shell may have changed anything while the program was stopped.
func retake(ctx context.Context, screen tcell.Screen, shell *job.Job) error {
	if err := shell.AwaitForeground(ctx); err != nil {
		return err
	}
	_ = screen.Suspend() // a stop that cannot be caught left no time for this
	if err := screen.Resume(); err != nil {
		return fmt.Errorf("lost the terminal: %w", err)
	}
	return nil
}
