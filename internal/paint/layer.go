package paint

// layer is a picture or a glyph that the probe has hit. It has a palette index
// for each of its pixels, and index 0 is see-through.
type layer struct {
	x, y int16
	rows *byte // in flash: a picture's table of rows, or a glyph's bits

	picture Picture // for a picture

	size uint8 // for a glyph: pixels a dot, never 0
	ink  uint16
}

func (l *layer) isGlyph() bool { return l.size != 0 }

// runAt returns the index at a point within the layer, and how many pixels
// from there share it, at least.
func (l *layer) runAt(x uint16, y uint8) (index, length uint8) {
	if l.isGlyph() {
		return l.glyphRunAt(x, y)
	}
	return l.pictureRunAt(x, y)
}

func (l *layer) color(index uint8) uint16 {
	if l.isGlyph() {
		return l.ink
	}
	return l.picture.color(index)
}
