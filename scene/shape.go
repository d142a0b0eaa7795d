package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// At returns the node of the foremost item whose shape contains the point, or nil. Compare it with
// an item's own: s.At(x, y) == &button.Node. The point is on the screen. It finds the items in a
// Camera, and never the camera itself.
func (s *Scene) At(x, y int16) *Node {
	s.checkItems()
	for n := s.front; n != nil; n = n.behind {
		if n.haltIfOverwritten(); !n.Hidden && n.item.Bounds().Contains(x, y) {
			if camera, ok := n.item.(*Camera); hasCameras && ok {
				if found := camera.At(x+camera.X, y+camera.Y); found != nil {
					return found
				}
			} else if hit, _ := shapeAt(n.item, paint.Clip(x, y, x+1, y+1)); hit {
				return n
			}
		}
	}
	return nil
}

// Meet reports whether the shapes of two items share a pixel on the screen. It looks only where
// their boxes overlap, so it is quick when they do not. Items in a Camera meet anywhere in its
// world, on the screen or off it.
func Meet(a, b Item) bool {
	if a.node().Hidden || b.node().Hidden {
		return false
	}
	if hasCameras {
		if met, held := meetInWorld(a, b); held {
			return met
		}
	}
	first, second := a.Bounds(), b.Bounds()
	shared := paint.Clip(
		max(first.X, second.X), max(first.Y, second.Y),
		min(first.X+first.W, second.X+second.W), min(first.Y+first.H, second.Y+second.H))
	for y := shared.Y0; y < shared.Y1; y++ {
		for x := shared.X0; x < shared.X1; {
			hit, end := shapeAt(a, paint.Area{X0: x, X1: shared.X1, Y0: y, Y1: y + 1})
			if hit {
				if hit, end = shapeAt(b, paint.Area{X0: x, X1: end, Y0: y, Y1: y + 1}); hit {
					return true
				}
			}
			x = end
		}
	}
	return false
}

// shapeAt reports whether the item paints the first pixel of a row, and up to
// which column the answer is the same.
func shapeAt(item Item, row paint.Area) (hit bool, end int16) {
	if row.Empty() {
		return false, 0
	}
	c := borrowCanvas()
	c.core().Reset(row)
	item.Paint(c)
	hit, end = c.core().Hit()
	returnCanvas(c)
	return hit, end
}
