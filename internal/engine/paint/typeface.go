package paint

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/flash"
)

// TypefaceVersion is the first byte of a typeface's data.
const TypefaceVersion = 1

// Offsets in a typeface's data. Words are little-endian.
//
// There is an entry for each character in rising order, one for the mark of a missing character,
// and one that says where the dots end. A glyph is strips of 8 columns, each a byte a row.
const (
	TypefaceHeightAt  = 1 // of a line
	TypefaceTopAt     = 2 // the first row of the line in which any glyph has a dot
	TypefaceRowsAt    = 3 // in a strip
	TypefaceCountAt   = 4 // a word: the characters, without the mark
	TypefaceEntriesAt = 6

	EntryDotsAt  = 2 // a word, after the character's own
	EntryWidthAt = 4
	EntrySize    = 5
)

// maxLineDots keeps a line's width within a camera's world at any size.
const maxLineDots = 1000

// noCharacter is in no typeface.
const noCharacter = 0xffff

// Typeface is a font in flash, with glyphs of any width. The zero value shows nothing.
type Typeface struct{ data *byte }

// NewTypeface wraps data, without reading it: on a board this runs in the compiler.
func NewTypeface(data []byte) Typeface { return Typeface{unsafe.SliceData(data)} }

func (t Typeface) field(at uint16) uint8 { return flash.Byte(offset(t.data, at)) }

// Height returns the height of a line, in pixels.
func (t Typeface) Height(style Style) int16 {
	if t.data == nil {
		return 0
	}
	return scaled(t.field(TypefaceHeightAt), style.dot())
}

//go:inline
func scaled(dots, size uint8) int16 { return int16(uint16(dots) * uint16(size)) }

// entry finds a character, or else the mark.
func (t Typeface) entry(char uint16) *byte {
	entries, count := offset(t.data, TypefaceEntriesAt), wordAt(offset(t.data, TypefaceCountAt))
	for low, high := uint16(0), count; low < high; {
		middle := (low + high) / 2
		entry := offset(entries, middle*EntrySize)
		if found := wordAt(entry); found == char {
			return entry
		} else if found < char {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return offset(entries, count*EntrySize)
}

// glyphWalk goes along a line. It counts in 16 bits, which Go's range over a string does not.
type glyphWalk struct {
	at, end     uint16 // the next character's first byte, and the line's length
	entry       *byte
	left, right uint16 // the glyph's edges, in dots
}

func walkOf(text string) glyphWalk { return glyphWalk{end: uint16(min(len(text), 4*maxLineDots))} }

// next moves to the next glyph, and reports whether there is one.
//
//go:inline
func (w *glyphWalk) next(face Typeface, text string) bool {
	if w.at == w.end {
		return false
	}
	bytes := unsafe.StringData(text)
	first, length := *offset(bytes, w.at), uint8(1)
	char := uint16(first)
	if w.at++; first >= 0x80 {
		for char &= 0x1f; w.at != w.end && *offset(bytes, w.at)&0xc0 == 0x80 && length < 4; w.at++ {
			char, length = char<<6|uint16(*offset(bytes, w.at)&0x3f), length+1
		}
		if (first&0xe0 != 0xc0 || length != 2) && (first&0xf0 != 0xe0 || length != 3) {
			char = noCharacter
		}
	}
	w.entry = face.entry(char)
	w.left = w.right
	w.right += uint16(flash.Byte(offset(w.entry, EntryWidthAt)))
	return w.right <= maxLineDots
}

// Dots returns the width of a line before it is enlarged.
//
//go:noinline
func (t Typeface) Dots(text string) (dots uint16) {
	walk := walkOf(text) // a loop's own variable would need a heap
	for t.data != nil && walk.next(t, text) {
		dots = walk.right
	}
	return dots
}

// Place returns where a line of so many dots starts if it is placed at x, and its width.
func (s Style) Place(x int16, dots uint16) (left, width int16) {
	return s.aligned(x, int16(dots*uint16(s.dot())))
}

// Caption tells the probe of a line of text in a typeface. Its width is what Dots gave.
func (p *Probe) Caption(x, y int16, text string, dots uint16, face Typeface, style Style) {
	if dots == 0 {
		return
	}
	size := style.dot()
	x, width := style.Place(x, dots)
	top := scaled(face.field(TypefaceTopAt), size)
	rows := face.field(TypefaceRowsAt)
	if !p.EnterRect(x, y+top, width, scaled(rows, size)) {
		return
	}
	x, y = p.Origin().OnScreen(x, y)
	walk, across := walkOf(text), uint16(p.cell.X0-x)
	for walk.next(face, text) {
		if walk.right*uint16(size) > across {
			break
		}
	}
	left, right := x+int16(walk.left*uint16(size)), x+int16(walk.right*uint16(size))
	p.cell.X1 = min(p.cell.X1, right)
	if p.labels.takeCaption(x, y, text, face, style, walk.left) {
		return
	}
	strip, _ := divide(uint16(p.cell.X0-left), 8*size)
	at := wordAt(offset(walk.entry, EntryDotsAt)) + uint16(strip)*uint16(rows)
	if at >= wordAt(offset(walk.entry, EntrySize+EntryDotsAt)) {
		return // blank strips at a glyph's right are not stored
	}
	left += scaled(strip, 8*size)
	p.cell.X1 = min(p.cell.X1, left+int16(8*size))
	if layer := p.addLayer(); layer != nil {
		// A layer counts its rows in a byte, so it starts at the cell's row of dots.
		row, down := divide(uint16(int16(p.cell.Y0)-y-top), size)
		layer.x, layer.y = left, int16(p.cell.Y0)-int16(down)
		layer.rows, layer.size, layer.ink = offset(face.data, at+uint16(row)), size, style.Color
	}
}
