//go:build !wasm

package play

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/host/replay"
)

// Play feeds a replay to the board's pins as fast as it will go. It writes the
// last picture to pngPath, if given, even when the firmware stops, unless that
// is the blank glass of a TFT whose firmware has shown no sign of life.
func (s *Session) Play(ctx context.Context, r *replay.Replay, pngPath string, stdout, stderr io.Writer) error {
	hand := NewHand(s.board.Rig())
	hand.Filter.Centre(s.layout)
	s.board.Interrupted = ctx.Err
	var stopped error
	for tick := uint32(1); tick <= r.End && stopped == nil; tick++ {
		stopped = s.advance(func() error { return s.board.Tick(Aim(s.board, s.layout, hand.At(r, tick))) })
	}
	if s.serialOut.finish(); ctx.Err() != nil {
		return ctx.Err()
	}
	if dropped := hand.Filter.Dropped; dropped > 0 {
		fmt.Fprintf(stderr, "%s has no control for %d of the replay's presses, so they were ignored\n", s.board.Rig().Name, dropped)
	}
	if pngPath != "" && (!s.looksDead() || s.board.Rig().Display.Characters()) {
		if err := s.writePNG(pngPath); err != nil {
			return err
		}
	}
	switch {
	case stopped != nil:
		return stopped
	case s.looksDead():
		return fmt.Errorf("in the replay's %.2f s %w", s.board.Now().Seconds(), errDark)
	}
	fmt.Fprintf(stdout, "end tick %d after %.2f s: %s\n", r.End, s.board.Now().Seconds(), s.summary(s.board.Awake(), s.board.Now()))
	if !s.ours {
		return nil
	}
	if err := s.board.FinishTick(); err != nil {
		return err
	}
	s.late.Add(s.board.TakeCosts()...)
	_, err := fmt.Fprintln(stdout, s.late)
	return err
}

func (s *Session) writePNG(path string) error {
	view := s.view()
	picture := image.NewRGBA(image.Rectangle{Max: view.Pose().Size()})
	view.Pose().Draw(picture, view.Picture)
	return atomicfile.Stream(path, func(file io.Writer) error { return png.Encode(file, picture) })
}
