package scene

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/flash"
	"github.com/pocketcade/pocketcade/internal/engine/font"
	"github.com/pocketcade/pocketcade/internal/engine/pool"
)

// LabelLength is the most letters that a Label holds.
const LabelLength = 12

// Label is a short Text whose letters can be changed one by one, as for a
// player's initials. It keeps them in a buffer of its own, so it needs no heap.
// Changing one letter repaints only that one. The zero value has no letters.
type Label struct {
	Node
	X, Y int16
	Style

	was     lineLook
	stale   struct{ from, to uint8 } // the bytes that await repainting
	letters uint8
	bytes   uint8
	buffer  [2 * LabelLength]byte // UTF-8
}

const (
	everyLetter = 0xff // as the end of what is stale
	// These letters take two bytes.
	firstWideLetter, lastWideLetter = 0x80, 0x7ff
)

// Len returns the number of letters.
func (l *Label) Len() uint8 { return l.letters }

// Get returns letter i, counting from 0. Past the end it returns a space.
func (l *Label) Get(i uint8) rune {
	if i >= l.letters {
		return ' '
	}
	at := l.find(i)
	if l.buffer[at] < firstWideLetter {
		return rune(l.buffer[at])
	}
	return rune(uint16(l.buffer[at]&0x1f)<<6 | uint16(l.buffer[at+1]&0x3f))
}

// Set changes letter i, counting from 0. Setting one past the end makes the
// label longer, with spaces in any gap. An i of LabelLength or more does nothing.
// A letter beyond U+07FF, which is past the Latin and Cyrillic ones, is kept as '?'.
//
//go:noinline
func (l *Label) Set(i uint8, letter rune) {
	if i >= LabelLength {
		return
	}
	for l.letters <= i {
		l.buffer[l.bytes] = ' '
		l.letters, l.bytes, l.stale.to = l.letters+1, l.bytes+1, everyLetter
	}
	if letter < 0 || letter > lastWideLetter {
		letter = '?'
	}
	if letter == l.Get(i) {
		return
	}
	at, end := l.find(i), l.find(i+1)
	if l.stale.to == 0 || at < l.stale.from {
		l.stale.from = at
	}
	l.stale.to = max(l.stale.to, end)
	if code := uint16(letter); code < firstWideLetter {
		l.shift(end, at+1)
		l.buffer[at] = uint8(code)
	} else {
		l.shift(end, at+2)
		l.buffer[at], l.buffer[at+1] = 0xc0|uint8(code>>6), 0x80|uint8(code)&0x3f
	}
}

// SetText replaces all the letters with the first LabelLength of text.
func (l *Label) SetText(text string) {
	var count uint8
	for _, letter := range text {
		if count == LabelLength {
			break
		}
		l.Set(count, letter)
		count++
	}
	l.cut(count)
}

// SetFlash is SetText for a string that stays in flash. A letter and a separate accent after it
// count as one letter, if the fonts have that accented letter.
func (l *Label) SetFlash(text flash.String) {
	letters := pool.String(text).Text()
	var count uint8
	for at := uint16(0); count < LabelLength && font.More(letters, at); count++ {
		var letter font.Char
		letter, at = font.Next(letters, at)
		l.Set(count, rune(letter))
	}
	l.cut(count)
}

// cut keeps only the first letters.
func (l *Label) cut(count uint8) {
	if count < l.letters {
		l.letters, l.bytes, l.stale.to = count, l.find(count), everyLetter
	}
}

// find returns where a letter starts in the buffer.
//
//go:noinline
func (l *Label) find(i uint8) (at uint8) {
	for range i {
		if l.buffer[at] >= firstWideLetter {
			at++
		}
		at++
	}
	return at
}

// shift moves the end of the text within the buffer.
func (l *Label) shift(from, to uint8) {
	if from != to {
		copy(l.buffer[to:], l.buffer[from:l.bytes])
		l.bytes, l.stale.to = l.bytes+to-from, everyLetter
	}
}

func (l *Label) text() string { return unsafe.String(&l.buffer[0], l.bytes) }

// Bounds implements Item.
func (l *Label) Bounds() Rect { return l.bounds(l.X, l.Y, l.text()) }

// Paint implements Item.
func (l *Label) Paint(c *Canvas) { c.Text(l.X, l.Y, l.text(), l.Style) }

// Changes implements Item.
func (l *Label) Changes(d *Damage) {
	if now := (lineLook{l.X, l.Y, l.Style}); now != l.was || l.stale.to == everyLetter {
		l.was = now
		d.All()
	} else if l.stale.to != 0 {
		box, before := l.Bounds(), l.widthOf(l.stale.from)
		d.Add(Rect{box.X + before, box.Y, l.widthOf(l.stale.to) - before, box.H})
	}
	l.stale.to = 0
}

// widthOf measures the first bytes of the text.
func (l *Label) widthOf(bytes uint8) int16 {
	return l.bounds(0, 0, unsafe.String(&l.buffer[0], bytes)).W
}
