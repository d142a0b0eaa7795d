package paint

import (
	"github.com/pocketcade/pocketcade/flash"
	"github.com/pocketcade/pocketcade/internal/engine/font"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
)

// Style is how text looks.
type Style struct {
	Color uint16
	Font  font.Font
	Size  uint8 // pixels a dot; 0 counts as 1, and more than 16 as 16
	Align Align
}

// Align says which part of a text its x names.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

func (s Style) dot() uint8 { return max(1, min(s.Size, panel.MaxRun)) }

// Cell returns the size of one character.
func (s Style) Cell() (width, height uint8) {
	width, height = s.Font.Cell()
	return width * s.dot(), height * s.dot()
}

// Span returns where a text placed at x starts, and its width.
//
//go:noinline
func (s Style) Span(x int16, text string) (left, width int16) {
	advance, _ := s.Cell()
	return s.aligned(x, int16(times(uint16(font.Count(text)), advance)))
}

// aligned returns where a line of that width starts if it is placed at x, and its width.
//
//go:inline
func (s Style) aligned(x, width int16) (int16, int16) {
	switch s.Align {
	case Center:
		x -= width >> 1
	case Right:
		x -= width
	}
	return x, width
}

// Text tells the probe of a line of text.
func (p *Probe) Text(x, y int16, text string, style Style) {
	_, height := style.Cell()
	if top := y - p.Origin().Y; !p.covered && top < int16(p.cell.Y1) && top+int16(height) > int16(p.cell.Y0) {
		p.text(x, y, text, style)
	}
}

// text is Text for a line that shares rows with the cell. Most do not, and so save none of the registers that this needs.
//
//go:noinline
func (p *Probe) text(x, y int16, text string, style Style) {
	advance, height := style.Cell()
	x, width := style.Span(x, text)
	if width == 0 || !p.EnterRect(x, y, width, int16(height)) {
		return
	}
	column, _ := p.Tile(x, y, advance, height)
	x, y = p.Origin().OnScreen(x, y)
	char := font.At(text, column)
	if p.labels.take(x, y, text, style, column) || char == ' ' {
		return
	}
	if layer := p.addLayer(); layer != nil {
		layer.x, layer.y = x+int16(times(uint16(column), advance)), y
		layer.rows, layer.size, layer.ink = style.Font.Rows(char), style.dot(), style.Color
	}
}

// sendGlyph sends the cell, whose only layer is a glyph.
//
//go:noinline
func (p *Painter) sendGlyph(to panel.Panel) {
	layer, cell := &p.probe.layers[0], &p.probe.cell
	if paged, ok := p.paged(to); ok && layer.size == 1 {
		p.sendDots(paged)
		return
	}
	p.palette[1] = p.shade(layer.ink)
	column, across := divide(uint16(cell.X0-layer.x), layer.size)
	row, down := divide(uint16(cell.Y0-uint8(layer.y)), layer.size)
	bits, skip := offset(layer.rows, uint16(row)), uint8(1)<<(column%8)
	// A run goes on from the end of one row into the next, so there are fewer to send.
	open := dotRun(flash.Byte(bits)*skip) << 8
	for rows := cell.Y1 - cell.Y0; rows > 0; rows-- {
		if p.pending >= maxPending-8 {
			p.flush(to)
		}
		open = p.queueDots(open, flash.Byte(bits)*skip, layer.size-across, layer.size, uint8(cell.X1-cell.X0))
		if down++; down == layer.size {
			down, bits = 0, offset(bits, 1)
		}
	}
	p.runs[p.pending%maxPending] = open.code()
	p.pending++
}

// dotRun is a run of a glyph that may yet grow. Its top bit is set for ink, and its low byte is its length.
type dotRun uint16

// code is the run as a panel takes it.
//
//go:inline
func (r dotRun) code() uint8 {
	if int16(r) < 0 {
		return uint8(r) + 0x0f
	}
	return uint8(r) - 1
}
