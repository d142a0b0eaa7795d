package paint

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/internal/engine/panel"
)

const (
	maxPending   = 32
	maxRowsAFill = 0xffff / panel.Width
)

// Source is what the painter paints.
type Source interface {
	// Describe tells the probe of everything near its cell, front to back,
	// ending with something that covers it.
	Describe(probe *Probe)
}

// Painter repaints damage. The zero value is ready.
type Painter struct {
	probe   Probe
	rest    Area // what is left of the area being painted
	pending uint8
	runs    [maxPending]byte
	palette panel.Palette
	Damage  Damage
}

// Paint repaints the damage and forgets it. It reports whether there was any.
func (p *Painter) Paint(source Source, to panel.Panel) bool {
	if paged, ok := p.paged(to); ok {
		return p.paintPages(source, paged)
	}
	p.scroll(to)
	damage := &p.Damage
	if damage.dropIfUnseen(to); damage.count == 0 {
		return false
	}
	for damage.count > 0 {
		damage.pop(&p.rest)
		for p.paintCorner(source, to) {
		}
	}
	return true
}

// paintCorner paints a cell at the top left of p.rest, and reports whether any of p.rest remains.
func (p *Painter) paintCorner(source Source, to panel.Panel) bool {
	rest, cell, damage := &p.rest, &p.probe.cell, &p.Damage
	cell.set(rest)
	p.probe.empty()
	p.welcomeBands()
	p.cutAtSeam()
	p.probe.forgetStrip()
	p.probe.forgetColumn()
	if damage.count == maxAreas-1 {
		// What lies right of a single row needs no room on the stack.
		cell.Y1 = cell.Y0 + 1
	}
	source.Describe(&p.probe)
	switch {
	case p.probe.inStrip():
		p.sendStrip(to)
	case p.inColumn():
		p.sendColumn(to)
	default:
		p.send(to)
	}
	if cell.X1 == rest.X1 {
		rest.Y0 = cell.Y1
		return rest.Y0 != rest.Y1
	}
	if cell.Y1 != rest.Y1 {
		damage.push(rest).Y0 = cell.Y1
		rest.Y1 = cell.Y1
	}
	rest.X0 = cell.X1
	return true
}

func (p *Painter) send(to panel.Panel) {
	probe := &p.probe
	if p.Damage.on.Scale() > 1 {
		p.sendEnlarged(to)
		return
	}
	if probe.depth == 1 {
		probe.fitSlice()
	}
	p.openWindow(to)
	if probe.inStrip() {
		p.sendRows(to)
		return
	}
	if probe.depth != 0 {
		p.sendLayers(to)
		return
	}
	p.sendPlain(to)
}

//go:inline
func (p *Painter) openWindow(to panel.Panel) {
	cell := &p.probe.cell
	left, top := p.Damage.on.Corner()
	left += p.toMemory()
	to.Window(left+cell.X0, left+cell.X1, uint8(top)+cell.Y0, uint8(top)+cell.Y1)
}

//go:inline
func (p *Painter) sendBackdrop(to panel.Panel, width uint16, height uint8) {
	for {
		rows := min(height, maxRowsAFill)
		to.Fill(p.shade(p.probe.backdrop), times(width, rows))
		if height -= rows; height == 0 {
			return
		}
	}
}

//go:inline
func (p *Painter) sendLayers(to panel.Panel) {
	p.palette[0] = p.shade(p.probe.backdrop)
	switch {
	case p.isOverlaid():
		p.sendOverlaid(to)
	case p.probe.depth > 1:
		p.sendStack(to)
	case p.probe.layers[0].isGlyph():
		p.sendGlyph(to)
	case p.probe.layers[0].isFlipped():
		p.loadPalette(p.probe.layers[0].picture)
		p.sendFlippedRows(to)
	default:
		p.loadPalette(p.probe.layers[0].picture)
		p.sendRows(to)
	}
	p.flush(to)
}

// sendStack is the slow way, for see-through things on top of each other.
//
//go:noinline
func (p *Painter) sendStack(to panel.Panel) {
	cell := &p.probe.cell
	for y := cell.Y0; y != cell.Y1; y++ {
		p.sendRow(to, y)
	}
}

//go:inline
func (p *Painter) sendRow(to panel.Panel, y uint8) {
	cell := &p.probe.cell
	p.probe.seekLayers(y)
	for width := cell.X1 - cell.X0; width != 0; {
		color, _, length := p.probe.takeRun(width)
		to.Fill(p.shade(color), uint16(length)*uint16(p.Damage.on.Scale()))
		width -= int16(length)
	}
}

//go:noinline
func (p *Painter) flush(to panel.Panel) {
	if p.pending != 0 {
		to.Runs(unsafe.Slice(&p.runs[0], p.pending), &p.palette)
		p.pending = 0
	}
}
