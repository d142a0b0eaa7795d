package check

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/sim"
)

// Result is how firmware did beside the desktop.
type Result struct {
	// Failure is nil if the two agreed on every tick, and the stack was large enough.
	Failure error
	// Played is the input as the rig's controls gave it, up to the tick that failed.
	Played *replay.Replay
	Late   sim.Lateness
	Stack  Stack

	rig      string
	random   bool
	madeText string
	dropped  int // the replay's presses that the rig has no control for
}

func (r *Result) failAt(tick uint32, err error) {
	r.Failure, r.Played.End = fmt.Errorf("tick %d: %w", tick, err), tick
	r.Played.Events = r.Played.Events.Until(tick)
}

// Figures returns a line for each thing that was measured.
func (r *Result) Figures() []string {
	lines := []string{r.Late.String(), "stack " + r.Stack.String()}
	if r.dropped > 0 && !r.random {
		lines = append(lines, fmt.Sprintf("%s has no control for %d of the replay's presses, so both sides went without them", r.rig, r.dropped))
	}
	return lines
}

// Explain returns the failure, if any, with the names of the files that it writes in dir
// to show it: both pictures of a difference, and the replay of random input.
func (r *Result) Explain(dir string) error {
	if r.Failure == nil {
		return nil
	}
	lines := []error{r.Failure}
	write := func(what, ending string, content []byte) {
		path := filepath.Join(dir, fmt.Sprintf("%s-%s-tick%d%s", r.Played.Game, r.rig, r.Played.End, ending))
		err := os.MkdirAll(dir, 0o777)
		if err == nil {
			err = atomicfile.Write(path, content)
		}
		if err != nil {
			lines = append(lines, fmt.Errorf("%s could not be written: %w", what, err))
		} else {
			lines = append(lines, fmt.Errorf("%s is in %s", what, path))
		}
	}
	if difference, ok := errors.AsType[*Difference](r.Failure); ok {
		write("the desktop's picture", "-desktop.png", encode(difference.Desktop))
		write("the board's picture", "-board.png", encode(difference.Board))
		if r.madeText != "" {
			lines = append(lines, errors.New(r.madeText))
		}
	}
	if r.random {
		write("the input that shows it", ".replay", r.Played.Bytes())
	}
	return errors.Join(lines...)
}

// encode cannot fail: it writes to memory, and no picture is empty.
func encode(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}
