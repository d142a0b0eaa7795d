//go:build !wasm

package play

import (
	"slices"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/internal/engine/lcdview"
	"github.com/pocketcade/pocketcade/internal/host/frames"
	"github.com/pocketcade/pocketcade/internal/sim"
)

// Frame returns what a board shows: pixels or characters, but not both. It is valid until the board runs.
func Frame(board *sim.Board) *frames.Frame {
	if board.Rig().Display.Characters() {
		lcd := board.LCD()
		return &frames.Frame{Characters: &charlcd.Screen{Cells: lcd.Cells, Glyphs: lcd.Glyphs}}
	}
	return &frames.Frame{Rows: slices.Collect(slices.Chunk(board.Picture(), board.PictureSize().X))}
}

// DrawCharacters returns the pixels of a picture of a character module.
func DrawCharacters(characters *charlcd.Screen, label string) [][]uint16 {
	s := &screen{glass: lcdview.Glass{Screen: *characters, ROM: true}}
	s.drawGlass(label)
	return frames.RowsOf(&s.image)
}
