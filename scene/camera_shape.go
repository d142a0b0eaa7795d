package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// At is Scene.At for a point of the world, which may be off the screen.
func (c *Camera) At(x, y int16) *Node {
	c.items.checkItems()
	for n := c.items.front; n != nil; n = n.behind {
		if n.haltIfOverwritten(); n.Hidden || !n.item.Bounds().Contains(x, y) {
			continue
		}
		if inner, ok := n.item.(*Camera); ok {
			if found := inner.At(x+inner.X, y+inner.Y); found != nil {
				return found
			}
		} else if hit, _ := shapeInWorld(n.item, x, y, 1); hit {
			return n
		}
	}
	return nil
}

// worldOf returns the origin of the world that an item is in, if a camera holds it.
//
//go:noinline
func worldOf(n *Node) (origin paint.Origin, held bool) {
	for {
		last, ok := n.towardsFloor().item.(*floor)
		if !ok {
			return origin, held
		}
		origin.X, origin.Y, held = origin.X+last.camera.X, origin.Y+last.camera.Y, true
		n = &last.camera.Node
	}
}

// meetInWorld is Meet, if a camera holds either item.
func meetInWorld(a, b Item) (met, held bool) {
	from, aHeld := worldOf(a.node())
	to, bHeld := worldOf(b.node())
	if !aHeld && !bHeld {
		return false, false
	}
	// An item that was never added is taken to be in the other's world.
	var dx, dy int16
	if a.node().item != nil && b.node().item != nil {
		dx, dy = to.X-from.X, to.Y-from.Y
	}
	first, second := a.Bounds(), b.Bounds()
	second.X, second.Y = second.X-dx, second.Y-dy
	left, right := max(first.X, second.X), min(first.X+first.W, second.X+second.W)
	bottom := min(first.Y+first.H, second.Y+second.H)
	for y := max(first.Y, second.Y); y < bottom && left < right; y++ {
		for x := left; x < right; {
			hit, length := shapeInWorld(a, x, y, min(right-x, Width))
			if hit {
				if hit, length = shapeInWorld(b, x+dx, y+dy, length); hit {
					return true, true
				}
			}
			x += length
		}
	}
	return false, true
}

// shapeInWorld is shapeAt for a row that starts anywhere. It says for how many pixels the answer holds.
//
//go:noinline
func shapeInWorld(item Item, x, y, width int16) (hit bool, length int16) {
	c := borrowCanvas()
	*c.core().Origin() = paint.Origin{X: x, Y: y}
	c.core().Reset(paint.Area{X1: width, Y1: 1})
	item.Paint(c)
	hit, length = c.core().Hit()
	*c.core().Origin() = paint.Origin{}
	returnCanvas(c)
	return hit, length
}
