// Package scene is a screen of pixels that repaints only what changed. It is
// 320x240, and a game that lists a smaller game.Layout shows its top left part.
//
// A game owns a few items, adds them to a Scene, and from then on only changes
// their fields. After each tick the scene finds the changes and paints them
// with no frame buffer. No pixel is written twice, so nothing flickers and
// nothing leaves a trail.
//
// The origin is the top left corner and y grows downwards. Items may reach off the screen; keep
// positions and sizes within 16,000 pixels of it.
//
// # Do not assign over an item that is in a scene
//
// The scene stores its own data inside each item, and an assignment destroys that data. So after
// Add, do not write a = b or a = scene.Box{...}, and do not swap items or move them with copy. Set
// an item's fields instead, and take it away with Hidden:
//
//	tail.Rect, tail.Color = head.Rect, head.Color
//	enemy.Hidden = true
//
// Any assignment is fine before Add, after Remove, or if Clear follows it in the same tick.
// So a game can start over with *g = Game{}, then Clear, then Add.
//
// On a computer and in a test, a game that breaks this rule is stopped in that
// tick, with a message that says which item it was. If the scene is not being
// shown, that happens when it is next used.
package scene

import (
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
)

// The size of the largest screen, in pixels. game.DeviceOf says how much of it is shown.
const (
	Width  = panel.Width
	Height = panel.Height
)

// Item is a thing in a scene: a Box, a Sprite, another of this package's
// items, or a type of your own that embeds Node and has these three methods.
//
// An item has a box and a shape. Its box is the rectangle that Bounds returns, which is quick to
// test. Its shape is the pixels that Paint paints, and that is what Scene.At and Meet use.
type Item interface {
	// Bounds is a rectangle that holds all that the item paints. The scene
	// asks again only after Changes has reported something.
	Bounds() Rect
	// Paint describes the item on the canvas, front to back. It is called many
	// times a frame, for one patch at a time, so it must be quick and change nothing.
	Paint(c *Canvas)
	// Changes reports every place where the item looks different since the
	// last call. It is called once after each tick, unless the item is hidden.
	Changes(d *Damage)

	node() *Node
}

// Node is the part of an item in which the scene stores its own data. Once an item is in a scene,
// set its fields one by one: assigning a whole item over it is a fault, as the package's comment
// explains. An item can be in one scene at a time.
type Node struct {
	seal   nodeSeal
	shown  paint.Area // this and the link come first, for firstAt
	behind *Node
	item   Item
	// Hidden takes the item out of the picture, and out of Scene.At and Meet.
	Hidden bool
}

func (n *Node) node() *Node { return n }

// visible reports whether the item was added and not hidden as of the last Changes.
// Its box tells, which saves each item a byte: only that of any other is all zeros.
//
//go:inline
func (n *Node) visible() bool { return !n.shown.Empty() || uint8(n.shown.X0) != 0 }

// markVisible tells an empty box from a hidden item's. It still overlaps nothing.
//
//go:inline
func (n *Node) markVisible() {
	if n.shown.Empty() {
		n.shown.X0 = 1
	}
}

// Scene is a background colour with items in front of it. The zero value is an
// empty black screen.
type Scene struct {
	seal       sceneSeal
	front      *Node
	background Color
	painted    bool
}

// Size returns Width and Height, whatever the layout is.
func (s *Scene) Size() (width, height int16) { return Width, Height }

// Clear removes every item and sets the background. The whole screen is then repainted, which takes
// a board a tick or more. So call it only for a new screen, and use Hidden to take single items
// away.
func (s *Scene) Clear(background Color) { *s = Scene{background: background} }

// Add puts items in front of those already there, the last one foremost.
// An item that is there already stays where it is.
func (s *Scene) Add(items ...Item) {
	for _, item := range items {
		s.add(item)
	}
}

//go:noinline
func (s *Scene) add(item Item) {
	n := item.node()
	for other := s.searchFrom(n); other != nil; other = other.behind {
		if other.haltIfOverwritten(); other == n {
			return
		}
	}
	n.item, n.behind, n.shown = item, s.front, paint.Area{}
	s.front = n
	s.sealAdded(n)
}

// Changes reports what has changed in the scene. Pocketcade calls it after each tick.
func (s *Scene) Changes(d *Damage) {
	if !s.painted {
		s.painted = true
		d.core().Add(paint.Screen())
	}
	s.checkFrame(d)
	if hasCameras && d.core().TakeOffer() {
		s.scroll(d)
	}
	s.repaintVacated(d)
	for n := s.front; n != nil; n = n.behind {
		if n.haltIfOverwrittenQuickly(); !n.Hidden || n.visible() {
			if hasCameras && d.core().Shifted() != 0 {
				n.carry(d, 0, 0)
			}
			n.changes(d)
		}
	}
	s.sealFrame(d)
	s.sortCrowd()
}

func (n *Node) changes(d *Damage) {
	damage := d.core()
	if !n.Hidden {
		n.item.Changes(d)
	}
	if damage.HasReports() || n.comesOrGoes() {
		n.reframe(damage)
	}
}

// comesOrGoes is for an item that is in sight now, or was.
//
//go:inline
func (n *Node) comesOrGoes() bool { return n.Hidden || !n.visible() }

// reframe takes note of the item's new bounds.
//
//go:noinline
func (n *Node) reframe(damage *paint.Damage) {
	n.sealChanged()
	repaint := damage.TakeReports()&paint.ReportedWhole != 0 || n.comesOrGoes()
	if repaint {
		damage.Add(n.shown)
	}
	if n.Hidden {
		n.shown = paint.Area{}
		return
	}
	n.shown = n.item.Bounds().area(damage.Origin())
	if n.markVisible(); repaint {
		damage.Add(n.shown)
	}
}

// Paint describes the scene as of the last Changes. Pocketcade calls it for
// each patch that needs painting.
func (s *Scene) Paint(c *Canvas) {
	probe := c.core()
	if probe.Covered() {
		return
	}
	if s.crowded() {
		if !s.paintCrowd(c) {
			probe.Cover(uint16(s.background))
		}
		return
	}
	for n := s.front; ; n = n.behind {
		if n = c.firstAt(n); n == nil {
			break
		}
		if n.item.Paint(c); probe.Covered() {
			return
		}
	}
	probe.Cover(uint16(s.background))
}
