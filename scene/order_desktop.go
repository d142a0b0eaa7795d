//go:build !baremetal

package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

func (s *Scene) vacated() *paint.Vacated { return &s.seal.vacated }

func (s *Scene) repaintVacated(d *Damage) { s.seal.vacated.MoveTo(d.core()) }

// sealRemoved counts the places again without an item that is about to go.
func (s *Scene) sealRemoved(gone *Node) {
	if last, i := s.lastFrame(), gone.seal.place-1; last != nil && i < len(last.Changed) {
		if last.Changed[i] != gone.seal.frame {
			panic(overwritten(gone.seal.place))
		}
		last.Forget(i)
	}
	s.seal.items--
	for n := s.front; n != gone; n = n.behind {
		n.seal.place--
	}
}

// sealLowered counts the places again with a new item at the back.
func (s *Scene) sealLowered(back *Node) {
	if last := s.lastFrame(); last != nil {
		last.AddAtBack()
	}
	s.seal.items++
	back.seal.membership = s.seal.membership
	for n := s.front; n != back.behind; n = n.behind {
		n.seal.place++
	}
}

// lastFrame returns the notes on the last frame, if it was of this scene.
func (s *Scene) lastFrame() *paint.Ledger {
	if last := s.seal.ledger; last != nil && s.keeps(last) {
		return last
	}
	return nil
}
