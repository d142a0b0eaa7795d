// A game for Pocketcade on a 16x2 character screen: dodge rocks, collect gems.
//
// Play it with "go run ." and test it with "go test". To run on a board it
// keeps to a few habits: all its state is in one value, its numbers are sized
// (int16, uint8), and it uses no fmt, map, float, append or goroutine.
package main

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/run"
)

// "go generate" turns art/space.png, a row of 5x8 pictures, into spaceGlyphs in art.go.
//go:generate go run github.com/pocketcade/pocketcade art --glyphs art

// What a cell can hold: the glyphs in the order of the sheet, or any letter.
const (
	ship = iota
	rock
	gem
	crash
	empty = ' '
)

// Rocks fly in the first 12 columns. The score has the rest.
const laneLength = 12

// The game is made here, and not inside main, because a board has no heap.
var theGame dodger

func main() { run.Play(&theGame) }

type dodger struct {
	playing bool
	wait    uint8 // ticks until the next step, or until the crash is over
	steps   uint8
	score   uint32
	lane    uint8 // the ship's row
	lanes   [charlcd.Rows][laneLength]byte

	// Write what you like here: only the cells that differ are sent to the display.
	screen charlcd.Screen
}

// Info names the game, and sets how often Tick is called.
func (*dodger) Info() game.Info {
	return game.Info{Name: "starter", Title: "Starter", TickMillis: 30}
}

// Screen returns what to show.
func (g *dodger) Screen() game.Screen { return &g.screen }

// Start sets up the first screen.
func (g *dodger) Start(kit game.Kit) {
	g.playing, g.wait = false, 0
	g.screen.LoadGlyphs(0, spaceGlyphs[:])
	g.showCard(kit, "Press to fly")
	g.screen.Cells[0][15] = ship
	game.IgnoreDoubleTap(kit) // so that a double tap on RESTART does not start a round
}

// Tick moves the game on by one step.
func (g *dodger) Tick(kit game.Kit, in game.Input) {
	// The LCD rig has only button A, and the TFT rigs have only touch.
	pressed := in.Pressed.Has(game.A | game.Touch)
	switch {
	case g.playing:
		g.fly(kit, pressed)
	case g.wait > 0:
		if g.wait--; g.wait == 0 {
			g.showCard(kit, "Game over")
			g.screen.PrintNumber(15, 0, g.score)
		}
	case pressed:
		g.playing, g.score, g.steps, g.lane = true, 0, 0, 0
		for column := range uint8(laneLength) {
			g.lanes[0][column], g.lanes[1][column] = empty, empty
		}
		g.showLanes(ship)
	}
}

func (g *dodger) fly(kit game.Kit, changeLane bool) {
	if changeLane {
		g.lane = 1 - g.lane
	}
	if g.wait > 0 {
		g.wait--
	} else {
		g.wait = 7 - uint8(min(g.score/4, 5)) // faster with every fourth gem
		g.scroll(kit)
	}
	switch g.lanes[g.lane][0] {
	case rock:
		kit.EndRound(g.score) // this saves it, if it is the best so far
		kit.Tone(220, 10)     // hertz and ticks
		g.playing, g.wait = false, 30
		g.showLanes(crash)
		return
	case gem:
		g.lanes[g.lane][0] = empty
		g.score++
		game.KeepScore(kit, g.score) // a record is kept even if the player leaves now
		kit.Tone(1760, 2)
	}
	g.showLanes(ship)
}

// scroll moves everything one cell left, and brings on rocks and gems by turns.
func (g *dodger) scroll(kit game.Kit) {
	for row := range g.lanes {
		copy(g.lanes[row][:], g.lanes[row][1:])
		g.lanes[row][laneLength-1] = empty
	}
	arrival := &g.lanes[kit.Rand().Below(charlcd.Rows)][laneLength-1]
	switch g.steps % 4 {
	case 0:
		*arrival = rock
	case 2:
		*arrival = gem
	}
	g.steps++
}

func (g *dodger) showLanes(player byte) {
	g.screen.Clear()
	for row := range g.lanes {
		copy(g.screen.Cells[row][:], g.lanes[row][:])
	}
	g.screen.Cells[g.lane][0] = player
	g.screen.PrintNumber(15, 0, g.score)
}

func (g *dodger) showCard(kit game.Kit, headline string) {
	g.screen.Clear()
	g.screen.Print(0, 0, headline)
	g.screen.Print(0, 1, "Best")
	g.screen.PrintNumber(15, 1, kit.Best())
}
