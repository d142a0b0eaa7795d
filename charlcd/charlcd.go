// Package charlcd is a screen of 16x2 characters, like the HD44780 module in
// most Arduino kits. A game that draws on it runs on every rig: a real module
// is sent only the cells that changed, and a pixel screen shows a picture of one.
package charlcd

import (
	"github.com/pocketcade/pocketcade/flash"
	"github.com/pocketcade/pocketcade/internal/engine/arith"
	"github.com/pocketcade/pocketcade/internal/engine/font"
	"github.com/pocketcade/pocketcade/internal/engine/pool"
)

// The screen's size in cells.
const (
	Columns = 16
	Rows    = 2
)

// Screen is a character screen. Change its fields, or call its methods, and return it from the
// game's Screen method. Call Clear first, because a cell that holds 0 shows glyph 0, and not a
// space.
type Screen struct {
	// Cells holds the module's codes: printable ASCII, 0xA0 and up for its own
	// symbols, or 0 to 7 for a glyph. Avoid '\' and '~', which most modules show
	// as a yen sign and an arrow.
	Cells [Rows][Columns]byte
	// Glyphs are characters that the game designs. Each has 8 rows of 5 dots, and bit 4 is the
	// leftmost dot. Changing one changes every cell that shows it. Print may use a glyph for a letter
	// if it is all zeros and no cell shows it, so set a whole glyph at a time.
	Glyphs [8][8]byte
}

// Size is the screen's size in cells.
func (s *Screen) Size() (width, height int16) { return Columns, Rows }

// Clear fills the screen with spaces.
func (s *Screen) Clear() {
	for column := range uint8(Columns) {
		s.Cells[0][column], s.Cells[1][column] = ' ', ' '
	}
}

// Print writes text from a cell rightwards. What falls off the screen is dropped.
//
// A Latin or Cyrillic letter takes one cell. The module's own character is used if it has one.
// Otherwise the letter is drawn in a glyph that the game has not loaded. When those run out, it is
// shown in its plain form, as c for ç. Any other character is a '?'. Bytes that are not UTF-8, such
// as "\xdf", are the module's own codes.
func (s *Screen) Print(column, row uint8, text string) {
	if font.Decodes {
		s.printLetters(column, row, text)
		return
	}
	for i := uint8(0); row < Rows && column < Columns && int(i) < len(text); i++ {
		s.Cells[row][column] = text[i]
		column++
	}
}

// PrintFlash is Print for a string that stays in flash.
func (s *Screen) PrintFlash(column, row uint8, text flash.String) {
	s.Print(column, row, pool.String(text).Text())
}

// PrintNumber writes n with its last digit in the given cell, and returns the
// column of its first digit.
func (s *Screen) PrintNumber(lastColumn, row uint8, n uint32) uint8 {
	for column := lastColumn; ; column-- {
		var digit byte
		n, digit = arith.LastDigit(n)
		if row < Rows && column < Columns {
			s.Cells[row][column] = digit
		}
		if n == 0 || column == 0 {
			return column
		}
	}
}

// LoadGlyphs copies glyphs made by "pocketcade art --glyphs" out of flash,
// giving them the codes from first up.
func (s *Screen) LoadGlyphs(first uint8, glyphs []byte) {
	for code := first; code < 8 && len(glyphs) >= 8; code++ {
		if font.Decodes {
			s.reclaim(code)
		}
		flash.Copy(s.Glyphs[code][:], glyphs)
		glyphs = glyphs[8:]
	}
}
