// Probe is a game with a 10 ms tick that shows the loop's workings. Each press
// shows a random number and saves a new best score, and tick 300 is very slow.
package main

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/run"
)

type probe struct {
	screen charlcd.Screen
	ticks  uint16
}

var theGame probe

func main() { run.Play(&theGame) }

func (*probe) Info() game.Info { return game.Info{Name: "probe", TickMillis: 10} }

func (p *probe) Start(game.Kit) { p.screen.Clear() }

func (p *probe) Screen() game.Screen { return &p.screen }

func (p *probe) Tick(kit game.Kit, in game.Input) {
	const slowTick = 300
	if p.ticks++; p.ticks == slowTick {
		for range 5000 {
			kit.Rand().Below(7)
		}
	}
	if in.Pressed != 0 {
		p.screen.PrintNumber(4, 0, uint32(kit.Rand().Below(60000)))
		kit.EndRound(kit.Best() + 1)
		p.screen.PrintNumber(4, 1, kit.Best())
	}
}
