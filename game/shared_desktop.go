//go:build !baremetal

package game

import "github.com/pocketcade/pocketcade/internal/engine/room"

// shared has its own memory, since a computer may run several launchers at once.
type shared struct {
	Game
	reset func()
}

type sharedLaidOut struct {
	shared
	layouts func() []Layout
}

func share[G any, P pointerTo[G]](first *G) Game {
	if first == nil {
		first = new(G)
	}
	own := new(G)
	s := shared{P(own), func() { room.Copy(own, first) }}
	s.reset()
	if laidOut, ok := s.Game.(LaidOut); ok {
		return &sharedLaidOut{s, laidOut.Layouts}
	}
	return &s
}

func (s *shared) Start(kit Kit) {
	s.reset()
	s.Game.Start(kit)
}

func (s *sharedLaidOut) Layouts() []Layout { return s.layouts() }
