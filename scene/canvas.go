package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// Canvas is what an item's Paint method paints on. It works from front to back, so where two things
// overlap, the one that was painted first shows. A button therefore paints its label, then its
// face, then its border.
type Canvas paint.Probe

func (c *Canvas) core() *paint.Probe { return (*paint.Probe)(c) }

// Fill paints a rectangle.
//
//go:noinline
func (c *Canvas) Fill(r Rect, color Color) {
	if r.W > 0 && r.H > 0 && c.core().EnterRect(r.X, r.Y, r.W, r.H) {
		c.core().Cover(uint16(color))
	}
}

// Picture paints one frame of a picture with its top left corner at x, y.
func (c *Canvas) Picture(picture Picture, frame uint8, x, y int16) {
	c.core().Picture(picture.core, frame, x, y)
}

// Text paints a line of up to 120 characters, with its top at y.
func (c *Canvas) Text(x, y int16, text string, style Style) {
	c.core().Text(x, y, text, style.core())
}

// Tile is for an item made of many tiles, of which the canvas needs only one
// at a time. It divides r into tiles of the given size, at most 255 each way,
// and returns the one to paint now. If ok is false, paint none.
//
//go:noinline
func (c *Canvas) Tile(r Rect, width, height uint8) (column, row uint8, ok bool) {
	if r.W <= 0 || r.H <= 0 || width == 0 || height == 0 || !c.core().EnterRect(r.X, r.Y, r.W, r.H) {
		return 0, 0, false
	}
	column, row = c.core().Tile(r.X, r.Y, width, height)
	return column, row, true
}

// Damage collects the places that an item needs repainted.
type Damage paint.Damage

func (d *Damage) core() *paint.Damage { return (*paint.Damage)(d) }

// Add reports that a rectangle has changed.
func (d *Damage) Add(r Rect) { d.addBetween(r.X, r.Y, r.X+r.W, r.Y+r.H) }

//go:noinline
func (d *Damage) addBetween(left, top, right, bottom int16) {
	damage := d.core()
	damage.Report(paint.ReportedPart)
	from := damage.Origin()
	damage.Add(paint.Clip(left-from.X, top-from.Y, right-from.X, bottom-from.Y))
}

// All reports that the whole item has changed or moved: both its old box and
// its new one are repainted.
func (d *Damage) All() { d.core().Report(paint.ReportedWhole) }
