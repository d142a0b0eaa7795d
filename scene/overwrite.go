//go:build !baremetal

package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// A board has no heap for a list of items, so their order and where each was
// painted are kept in the items themselves. An assignment over an item destroys
// both. This file finds such an item before the scene goes by its notes.

type nodeSeal struct {
	place int    // counted from 1 at the back
	frame uint64 // in which the item last reported a change; 0 while it is out of sight
	membership
}

type sceneSeal struct {
	items   int
	ledger  *paint.Ledger // of the last frame
	vacated paint.Vacated
	crowd   *crowd
	membership
}

// membership is what each item copies from its scene, to save a walk of all the others.
type membership struct {
	floor *Node // of the camera, if the scene is a camera's
	mark  *byte // made when the scene first becomes crowded, so no other scene has it, nor this one after a Clear
}

func (s *Scene) sealAdded(n *Node) {
	if s.seal.items == 0 {
		s.seal.floor = n.behind
	}
	s.seal.items++
	n.seal.place, n.seal.membership = s.seal.items, s.seal.membership
	if s.seal.items == crowdSize && s.seal.mark == nil {
		s.seal.mark = new(byte)
		for ; n != nil; n = n.behind {
			n.seal.mark = s.seal.mark
		}
	}
}

// searchFrom returns where to start looking for a node that is about to be added, or nil if its notes
// show that it is new here. A crowd is then not checked for each new item, but only before its next frame.
func (s *Scene) searchFrom(n *Node) *Node {
	if s.seal.items >= crowdSize && (n.seal.mark != s.seal.mark || n.item.node() != n) {
		return nil
	}
	s.checkItems()
	return s.front
}

func (n *Node) sealChanged() { n.seal.frame = 0 }

// A board's checks have nothing to add to checkItems.
func (*Node) haltIfOverwritten()        {}
func (*Node) haltIfOverwrittenQuickly() {}

// checkItems finds a literal, which leads to no item, and a copy of another
// item, which leads to that one. Counting the places ends the walk in any case.
func (s *Scene) checkItems() {
	n := s.front
	for place := s.seal.items; place > 0; place-- {
		if n == nil || n.item == nil || n.item.node() != n {
			panic(overwritten(place))
		}
		if n.seal.place != place {
			panic(overwritten(place) + "\nAdding the item to a second scene does the same harm: give each scene its own.")
		}
		n = n.behind
	}
}

// checkFrame also finds an old copy of the item itself, which is wrong about
// what the screen shows. That does no harm if all of the screen is repainted.
func (s *Scene) checkFrame(d *Damage) {
	s.checkItems()
	last := d.core().Ledger()
	if !s.keeps(last) || d.core().Whole() {
		return
	}
	if len(last.Changed) > s.seal.items {
		panic(overwritten(s.seal.items + 1))
	}
	for n := s.front; n != nil; n = n.behind {
		if i := n.seal.place - 1; i < len(last.Changed) && last.Changed[i] != n.seal.frame {
			panic(overwritten(n.seal.place))
		}
	}
}

// sealFrame notes when each item last changed, where no assignment reaches.
func (s *Scene) sealFrame(d *Damage) {
	ledger := d.core().Ledger()
	ledger.Begin(s, s.seal.items)
	s.seal.ledger = ledger
	for n := s.front; n != nil; n = n.behind {
		if n.seal.frame == 0 && n.visible() {
			n.seal.frame = ledger.Frame
		}
		ledger.Changed[n.seal.place-1] = n.seal.frame
	}
}

func overwritten(place int) paint.Misuse {
	return paint.Misusef(`an item in the scene was overwritten by an assignment (item %d, counting from the back).
After Add, do not write a = b or a = scene.Box{...}, and do not swap or copy() items. Instead:
  to change an item, set its fields:   a.Rect, a.Color = b.Rect, b.Color
  to take one away, hide it:           a.Hidden = true
  to move the last of a list into a gap, take both out first:
                                       s.Remove(&a); s.Remove(&last); a = last; s.Add(&a)
  to start over, follow the assignment with the scene's Clear, and Add each item again`, place)
}

// keeps reports whether a ledger is about this scene. Comparing the interface itself would bring reflection into a page.
func (s *Scene) keeps(ledger *paint.Ledger) bool {
	noted, _ := ledger.Screen.(*Scene)
	return noted == s
}
