// Package check holds a game's firmware to what the game does on the desktop,
// and measures whether its stack fits.
package check

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/frames"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/play"
)

// Board is a simulated board that takes the desktop's input, and gives its picture
// as the desktop has it, even if the image was made to turn, mirror or recolour it.
type Board struct {
	*sim.Board
	// Layout is the game's, which touches are in. If it is not set, they are in the pixels of the rig's display.
	Layout device.Layout

	hand *play.Hand
	made patch.Settings
	size image.Point
}

// Start powers a board with Pocketcade's firmware on it.
func Start(r rig.Rig, options sim.Options) (*Board, error) {
	play.FitController(&options)
	board, err := sim.Start(r, options)
	if err != nil {
		return nil, err
	}
	made, _ := patch.Read(options.Flash)
	return &Board{Board: board, hand: play.NewHand(r), made: made, size: board.PictureSize()}, nil
}

// Step runs a tick on some input, which must be for controls that the rig has.
func (b *Board) Step(events ...loop.Event) error {
	for _, event := range events {
		b.hand.Apply(event)
	}
	if b.hand.Filter.Dropped > 0 {
		return fmt.Errorf("the input has a key that %s lacks", b.Rig().Name)
	}
	input := play.Aim(b.Board, b.Layout, b.hand.Take())
	input.X, input.Y = b.onGlass(input.X, input.Y)
	if err := b.Tick(input); err != nil {
		return err
	}
	if complaints := b.Complaints(); len(complaints) > 0 {
		return fmt.Errorf("the simulated parts found faults: %s", strings.Join(complaints, "; "))
	}
	return nil
}

// StepReplay is Step with a replay's input for a tick, however much that is.
func (b *Board) StepReplay(r *replay.Replay, tick uint32) error {
	for event := range r.At(tick) {
		b.hand.Apply(event.Event)
	}
	return b.Step()
}

func (b *Board) onGlass(x, y int) (int, int) {
	if b.made.Rotate != b.made.Mirror {
		x = b.size.X - 1 - x
	}
	if b.made.Rotate {
		y = b.size.Y - 1 - y
	}
	return x, y
}

// Compare returns a *Difference if the board does not show the desktop's frame.
func (b *Board) Compare(desktop *frames.Frame) error {
	shown := play.Frame(b.Board)
	if b.made.Rotate || b.made.Invert || b.made.Mirror || b.made.BGR {
		shown.Rows = b.upright(shown.Rows)
	}
	if stage := play.Stage(b.Board); shown.Characters == nil && stage.Size() != b.size && stage.Size() == sizeOf(desktop.Rows) {
		desktop = &frames.Frame{Rows: framed(desktop.Rows, stage.Min, b.size)}
	}
	return Compare(shown, desktop)
}

// framed puts a picture on a larger glass that is black.
func framed(rows [][]uint16, corner, size image.Point) [][]uint16 {
	glass := slices.Collect(slices.Chunk(make([]uint16, size.X*size.Y), size.X))
	for y, row := range rows {
		copy(glass[corner.Y+y][corner.X:], row)
	}
	return glass
}

func (b *Board) upright(rows [][]uint16) [][]uint16 {
	pixels := slices.Concat(rows...)
	if b.made.Rotate {
		slices.Reverse(pixels)
	}
	if b.made.Invert {
		for i := range pixels {
			pixels[i] = ^pixels[i]
		}
	}
	if b.made.BGR {
		for i, pixel := range pixels {
			pixels[i] = pixel<<11 | pixel&0x07E0 | pixel>>11
		}
	}
	rows = slices.Collect(slices.Chunk(pixels, b.size.X))
	if b.made.Mirror {
		for _, row := range rows {
			slices.Reverse(row)
		}
	}
	return rows
}

// EventsAt returns a replay's input for a tick.
func EventsAt(r *replay.Replay, tick uint32) (events []loop.Event) {
	for event := range r.At(tick) {
		events = append(events, event.Event)
	}
	return events
}
