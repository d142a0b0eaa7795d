package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/frames"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Game is the desktop's side of a check.
type Game struct {
	Name       string
	characters bool
	layouts    []device.Layout
	// play starts the game afresh, as on a rig and with a replay. Either may be nil.
	play func(context.Context, *rig.Rig, *replay.Replay) (source frames.Source, stop func(), err error)
}

// Linked returns a game that is part of this program.
func Linked(ctx context.Context, newGame func() game.Game) (*Game, error) {
	g := new(Game)
	g.play = func(_ context.Context, as *rig.Rig, r *replay.Replay) (frames.Source, func(), error) {
		played := newGame()
		on, err := loop.Desktop(played)
		if as != nil {
			on, err = as.Show(g.Name, g.layouts)
		}
		return frames.Play(on, played, r), func() {}, err
	}
	return g, g.describe(ctx)
}

// InFolder builds the game in dir as a program of its own. That lives in the folder scratch.
func InFolder(ctx context.Context, dir, scratch string, kit build.Kit) (*Game, error) {
	p := program{path: filepath.Join(scratch, "game.exe"), dir: dir} // Windows needs the ending
	if err := (build.GoJob{Dir: dir, Package: ".", Output: p.path, Kit: kit, Notes: io.Discard}).Run(ctx); err != nil {
		return nil, err
	}
	g := &Game{play: p.play}
	return g, g.describe(ctx)
}

func (g *Game) describe(ctx context.Context) error {
	source, stop, err := g.play(ctx, nil, nil)
	if err != nil {
		return err
	}
	defer stop()
	first, err := source()
	if err != nil {
		return fmt.Errorf("the game does not start on the desktop: %w", err)
	}
	g.Name, g.characters = first.Game, first.Characters != nil
	if g.layouts = first.Layouts; g.layouts == nil { // from a kit that knows no other
		g.layouts = []device.Layout{device.Full}
	}
	return nil
}

// Suits says why a rig's screen cannot show the game.
func (g *Game) Suits(r rig.Rig) error {
	if r.Display.Characters() && !g.characters {
		return fmt.Errorf("%s draws pixels, and %s has only a character screen", g.Name, r.Argument())
	}
	_, err := r.Show(g.Name, g.layouts)
	return err
}

// patience is how long a program may take over a frame. The board has run that tick already.
const patience = time.Minute

type program struct{ path, dir string }

func (p program) play(ctx context.Context, as *rig.Rig, r *replay.Replay) (frames.Source, func(), error) {
	args := []string{"--frames"}
	if as != nil {
		args = append(args, "--rig="+as.Argument())
	}
	if r != nil {
		path := p.path + ".replay"
		if err := atomicfile.Stream(path, r.Write); err != nil {
			return nil, nil, err
		}
		args = append(args, "--replay="+path)
	}
	ctx, cancel := context.WithCancel(ctx)
	cmd, printed := exec.CommandContext(ctx, p.path, args...), new(lastWords)
	cmd.Stderr, cmd.WaitDelay = printed, time.Second
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		cancel()
		return nil, nil, err
	}
	stop := func() {
		cancel()
		_ = cmd.Wait()
	}
	receive := frames.Receive(pipe)
	return func() (*frames.Frame, error) {
		timer := time.AfterFunc(patience, cancel)
		frame, err := receive()
		switch {
		case !timer.Stop():
			return nil, fmt.Errorf("it showed nothing new for %v; look for an endless loop", patience)
		case errors.Is(err, frames.ErrBroken):
			stop()
			return nil, errors.New(strings.TrimSpace(fmt.Sprintf("the program in %s stopped early (%s)\n%s", p.dir, cmd.ProcessState, *printed)))
		}
		return frame, err
	}, stop, nil
}

// lastWords keeps the end of what a program prints.
type lastWords []byte

func (w *lastWords) Write(text []byte) (int, error) {
	const kept = 8 << 10
	*w = append(*w, text...)
	*w = (*w)[max(0, len(*w)-kept):]
	return len(text), nil
}
