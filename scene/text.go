package scene

import (
	"github.com/pocketcade/pocketcade/internal/engine/font"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
)

// Font is one of the built-in fonts. Both have ASCII, Latin-1, Latin Extended-A, Cyrillic and a few
// signs. Any other character shows as one '?'. Beyond ASCII, firmware holds only the characters
// that appear in the game's constants.
type Font uint8

// The fonts.
const (
	Thin = Font(font.Thin) // 6x8 pixels a character
	Bold = Font(font.Bold) // 8x12
)

// Align says whether a text's X is its left edge, its middle or its right edge.
type Align uint8

// The alignments.
const (
	Left   = Align(paint.Left)
	Center = Align(paint.Center)
	Right  = Align(paint.Right)
)

// Style is how text looks. The zero value is small, thin, black and left-aligned.
type Style struct {
	Color Color
	Font  Font
	// Size enlarges the font, up to 16 times. 0 counts as 1.
	Size  uint8
	Align Align
}

func (s Style) core() paint.Style {
	return paint.Style{Color: uint16(s.Color), Font: font.Font(s.Font), Size: s.Size, Align: paint.Align(s.Align)}
}

// lineLook is what a Text and a Number remember alike.
type lineLook struct {
	x, y  int16
	style Style
}

//go:noinline
func (s Style) bounds(x, y int16, text string) Rect {
	left, width := s.core().Span(x, text)
	_, height := s.core().Cell()
	return Rect{left, y, width, int16(height)}
}

// Text is a line of up to 120 characters with no background. Y is its top. A terminal shows it in
// the terminal's own font, so keep lines 10 pixels apart or more. On a board every string takes
// RAM, at a byte or two for each character. Use a FlashText to avoid that.
type Text struct {
	Node
	X, Y int16
	Style
	Text string

	was textLook
}

// textLook has a string as its address and length. Strings never change, so the same address is the same text.
type textLook struct {
	lineLook
	text   *byte
	length uintptr
}

// Bounds implements Item.
func (t *Text) Bounds() Rect { return t.bounds(t.X, t.Y, t.Text) }

// Paint implements Item.
func (t *Text) Paint(c *Canvas) { c.Text(t.X, t.Y, t.Text, t.Style) }

// Changes implements Item.
func (t *Text) Changes(d *Damage) {
	if update(&t.was, &t.X) {
		d.All()
	}
}
