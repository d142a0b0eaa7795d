// Indirect is a game whose states are func values.
package main

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/run"
)

type indirect struct {
	screen charlcd.Screen
	state  func(*indirect)
}

var theGame indirect

func main() { run.Play(&theGame) }

func (*indirect) Info() game.Info { return game.Info{Name: "indirect", TickMillis: 10} }

func (g *indirect) Start(game.Kit) { g.state = ping }

func (g *indirect) Screen() game.Screen { return &g.screen }

func (g *indirect) Tick(game.Kit, game.Input) { g.state(g) }

func ping(g *indirect) { g.state = pong }

func pong(g *indirect) { g.state = ping }
