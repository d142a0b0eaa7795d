// Package terminal shows a machine in a text terminal: the picture in half
// blocks, and its text in the terminal's own letters.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/pocketcade/pocketcade/internal/base/job"
	"github.com/pocketcade/pocketcade/internal/host"
)

const (
	// minFrame spares the terminal when ticks come faster than it could show them.
	minFrame = 15 * time.Millisecond
	// patience is how long a tick may go on after the player has asked to quit.
	patience = 3 * time.Second
)

// Show runs a machine until it or the player quits, or ctx ends, and leaves
// the terminal as it found it.
func Show(ctx context.Context, driver *host.Driver) error {
	screen, err := openScreen()
	if err != nil {
		return fmt.Errorf("cannot use this terminal (TERM=%s): %w; set TERM to its type, such as xterm-256color", os.Getenv("TERM"), err)
	}
	if user, ok := driver.Machine.(host.TerminalUser); ok {
		user.YieldTerminal()
	}
	return run(ctx, screen, driver)
}

func openScreen() (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := tcell.NewScreen()
	// These names promise 8 colours, but whatever goes by them today has 256.
	if name := os.Getenv("TERM"); slices.Contains([]string{"xterm", "screen", "tmux"}, name) {
		if info, lookupErr := tcell.LookupTerminfo(name + "-256color"); lookupErr == nil {
			screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(nil, info)
		}
	}
	if err != nil {
		return nil, err
	}
	return screen, screen.Init()
}

// run plays in a goroutine of its own, so that a game stuck in a tick cannot
// keep the terminal, where Ctrl-C is only a key.
func run(ctx context.Context, screen tcell.Screen, driver *host.Driver) error {
	shell := job.Watch()
	defer shell.Close()
	defer screen.Fini()
	screen.EnableMouse(tcell.MouseDragEvents)
	screen.EnableFocus()

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	events := make(chan tcell.Event, 256)
	go listen(screen, events, stop)
	done := make(chan error, 1)
	go func() { done <- host.Guard(func() error { return play(ctx, screen, driver, events, shell) }) }()

	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(patience):
		return errors.New("the game is stuck in a tick: look for a loop that never ends")
	}
}

func listen(screen tcell.Screen, events chan<- tcell.Event, stop context.CancelCauseFunc) {
	for event := screen.PollEvent(); event != nil; event = screen.PollEvent() {
		switch event := event.(type) {
		case *tcell.EventError:
			stop(fmt.Errorf("lost the terminal: %w", event))
		case *tcell.EventKey:
			if isQuit(event) {
				stop(host.ErrQuit)
			}
		}
		select {
		case events <- event:
		default: // the game is not reading
		}
	}
}

func play(ctx context.Context, screen tcell.Screen, driver *host.Driver, events <-chan tcell.Event, shell *job.Job) error {
	out := output{screen: screen, palette: paletteOf(screen), keys: driver.Keys()}
	pose := driver.View().Pose()
	in := input{pose: pose, finger: host.Finger{Glass: pose.Glass}}
	timer := time.NewTimer(0)
	defer timer.Stop()
	held := false // no tick runs until the player presses something
	comeBack := func(err error) error {
		out.forget()
		in.waiting = nil
		driver.Pause()
		pauser, ok := driver.Machine.(host.Pauser)
		held = !ok || !pauser.HasPauseScreen()
		return err
	}
	for {
		var err error
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-shell.AskedToStop:
			err = comeBack(suspend(ctx, screen, shell))
		case <-shell.Continued:
			err = comeBack(retake(ctx, screen, shell))
		case event := <-events:
			switch _, resized := event.(*tcell.EventResize); {
			case resized:
				out.forget()
			case isSuspend(event):
				err = comeBack(suspend(ctx, screen, shell))
			case held:
				held = !wakes(event)
			default:
				in.handle(event, out.layout, driver)
			}
		case <-timer.C:
			status := heldStatus
			if !held {
				if err := advance(driver, &in); err != nil {
					return err
				}
				status = driver.Status()
			}
			timer.Reset(max(driver.Idle(), minFrame))
			out.show(driver.Title(), driver.View(), status)
		}
		if err != nil {
			return err
		}
	}
}

func advance(driver *host.Driver, in *input) error {
	ticks, err := driver.Advance()
	if err == nil && ticks > 0 {
		in.nextTick(driver)
	}
	return err
}
