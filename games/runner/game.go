// Package runner is a game.
package runner

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

// Game is the game.
type Game struct{ scene scene.Scene }

// New returns the game.
func New() *Game { return &Game{} }

// Info implements game.Game.
func (*Game) Info() game.Info { return game.Info{Name: "runner", TickMillis: 30} }

// Start implements game.Game.
func (*Game) Start(game.Kit) {}

// Tick implements game.Game.
func (*Game) Tick(game.Kit, game.Input) {}

// Screen implements game.Game.
func (g *Game) Screen() game.Screen { return &g.scene }
