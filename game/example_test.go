package game_test

import (
	"fmt"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

// clicker counts the presses in a round of 100 ticks.
type clicker struct {
	screen    charlcd.Screen
	ticksLeft uint8
	presses   uint32
}

func (*clicker) Info() game.Info { return game.Info{Name: "clicker", TickMillis: 30} }

func (g *clicker) Screen() game.Screen { return &g.screen }

func (g *clicker) Start(kit game.Kit) {
	g.ticksLeft, g.presses = 100, 0
	g.screen.Clear()
	g.screen.Print(0, 1, "Best")
	g.screen.PrintNumber(15, 1, kit.Best())
}

func (g *clicker) Tick(kit game.Kit, in game.Input) {
	if in.Pressed.Has(game.A | game.Touch) {
		g.presses++
		g.screen.PrintNumber(15, 0, g.presses)
	}
	if g.ticksLeft--; g.ticksLeft == 0 {
		kit.EndRound(g.presses)
		g.Start(kit)
	}
}

// A game is four methods. Here a test plays it; run.Play would open a window.
func Example() {
	p := gametest.Start(nil, new(clicker), 1)
	p.Tap(game.A)
	p.Tap(game.A)
	p.Tick(98)
	fmt.Println(p.Rows()[1])
	// Output: Best           2
}
