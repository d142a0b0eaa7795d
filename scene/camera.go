package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// Camera is an item that shows a world larger than the screen. The items that
// it holds are placed in the world, and X, Y is the point of the world at the
// screen's top left corner. The scene's other items, such as a score, stay put.
//
// Keep the camera and its items within 16,000 of the world's origin. A touch is
// on the screen, so add X and Y to find it in the world, or ask Scene.At.
//
// Moving sideways is far cheaper than moving up or down, since most displays
// can shift their whole picture that way.
type Camera struct {
	Node
	X, Y int16

	was   paint.Origin
	items Scene
	floor floor
}

// floor is a hidden item behind all of a camera's. It lets an item find its
// camera, with no field that every game would pay for.
type floor struct {
	Node
	camera *Camera
}

func (*floor) Bounds() Rect    { return Rect{} }
func (*floor) Paint(*Canvas)   {}
func (*floor) Changes(*Damage) {}

// Add puts items into the world, in front of those already there. An item that
// is there already stays where it is. Do not add it to the scene as well.
func (c *Camera) Add(items ...Item) {
	if c.items.front == nil {
		c.Clear()
	}
	c.items.Add(items...)
}

// Clear removes every item from the world, and the whole screen is then repainted. The scene's
// Clear does not remove the items from a camera, so call this too before assigning over them.
//
//go:noinline
func (c *Camera) Clear() {
	useCameras()
	c.floor.item, c.floor.Hidden, c.floor.camera = &c.floor, true, c
	c.items = Scene{front: &c.floor.Node}
}

// Follow moves the camera just far enough that the point x, y of the world shows within view, a
// part of the screen. If view has no width or height, the point always shows at the same place on
// the screen.
func (c *Camera) Follow(x, y int16, view Rect) {
	c.X = within(c.X, x-view.X-view.W, view.W)
	c.Y = within(c.Y, y-view.Y-view.H, view.H)
}

// Limit moves the camera so that a screen of the given size shows nothing outside world.
// Call it after Follow. A world smaller than the screen is shown at its top left corner.
func (c *Camera) Limit(world Rect, width, height int16) {
	c.X = within(c.X, world.X, world.W-width)
	c.Y = within(c.Y, world.Y, world.H-height)
}

//go:noinline
func within(value, least, span int16) int16 { return max(least, min(value, least+span)) }

// Bounds implements Item. A camera fills the screen.
func (c *Camera) Bounds() Rect { return Rect{-16000, -16000, 32000, 32000} }

// Paint implements Item.
func (c *Camera) Paint(canvas *Canvas) {
	probe := canvas.core()
	outer := *probe.Origin()
	*probe.Origin() = c.was
	if c.items.crowded() {
		c.items.paintCrowd(canvas)
		*probe.Origin() = outer
		return
	}
	for n := c.items.front; ; n = n.behind {
		if n = canvas.firstAt(n); n == nil {
			break
		}
		if n.item.Paint(canvas); probe.Covered() {
			break
		}
	}
	*probe.Origin() = outer
}

// Changes implements Item.
func (c *Camera) Changes(d *Damage) {
	c.items.repaintVacated(d)
	origin := d.core().Origin()
	outer := *origin
	origin.X, origin.Y = outer.X+c.X, outer.Y+c.Y
	dx, dy := origin.X-c.was.X, origin.Y-c.was.Y
	c.was = *origin
	if !c.items.painted {
		c.items.painted = true
		d.core().Add(paint.Screen())
	}
	c.items.checkItems()
	own := d.core().TakeReports() // or the first item would take them
	for n := c.items.front; n != nil; n = n.behind {
		if n.haltIfOverwritten(); !n.Hidden || n.visible() {
			n.carry(d, dx, dy)
			n.changes(d)
		}
	}
	c.items.sortCrowd()
	d.core().Report(own)
	*origin = outer
}

// carry prepares an item's next report for a camera that has moved by dx, dy.
// To the item, that is the same as having been that much further on before,
// less whatever the display does for it by shifting its picture.
//
//go:noinline
func (n *Node) carry(d *Damage, dx, dy int16) {
	if shift := d.core().Shifted(); shift != 0 {
		if !n.shown.Empty() {
			d.core().Carry(&n.shown)
			n.markVisible()
		}
		d.core().Report(paint.ReportedPart)
		dx -= shift
	}
	if dx == 0 && dy == 0 {
		return
	}
	d.core().Report(paint.ReportedPart)
	// A game's own type may embed one of these and paint more, so an interface would not do.
	switch item := n.item.(type) {
	case *Camera:
	case *Box:
		item.was.X, item.was.Y = item.was.X+dx, item.was.Y+dy
	case *Grid:
		item.was.x, item.was.y = item.was.x+dx, item.was.y+dy
	case *Map:
		item.was.x, item.was.y = item.was.x+dx, item.was.y+dy
	default:
		d.All()
	}
}
