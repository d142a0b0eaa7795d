//go:build !baremetal

package scene

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
)

func init() {
	paint.WithFreshBounds = func(screen game.Screen, repaint func()) {
		if s, ok := screen.(*Scene); ok {
			s.withFreshBounds(paint.Origin{}, repaint)
		} else {
			repaint()
		}
	}
}

func (s *Scene) withFreshBounds(origin paint.Origin, repaint func()) {
	s.sortCrowd()
	withFreshBounds(s.front, origin, repaint)
	s.sortCrowd()
}

func withFreshBounds(n *Node, origin paint.Origin, repaint func()) {
	if n == nil {
		repaint()
		return
	}
	remembered := n.shown
	if n.visible() {
		n.shown = n.item.Bounds().area(&origin)
	}
	if camera, ok := n.item.(*Camera); ok {
		camera.items.withFreshBounds(camera.was, func() { withFreshBounds(n.behind, origin, repaint) })
	} else {
		withFreshBounds(n.behind, origin, repaint)
	}
	n.shown = remembered
}
