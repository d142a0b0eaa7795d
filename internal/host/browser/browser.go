//go:build wasm

// Package browser shows a machine in the page that package web makes. It is all that the page's
// script talks to, and both Go and TinyGo compile it. The script's side is machine.js.
package browser

import (
	"math"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/live"
	"github.com/pocketcade/pocketcade/internal/host/saves"
)

// Play runs a game for as long as its page is open.
func Play(g game.Game) {
	Show(func() (host.Machine, error) {
		machine := &live.Machine{Endless: true}
		store := saves.OpenIn(LocalStorage{}, func(message string) {
			machine.WarnOfSaves()
			warn(message)
		})
		machine.Shared = store
		return machine, machine.Start(g, RandomSeed(), store)
	})
}

// RandomSeed is live.RandomSeed, by the page's own generator.
func RandomSeed() uint32 { return 1 + uint32(math.Floor(random()*game.MaxSeed)) }
