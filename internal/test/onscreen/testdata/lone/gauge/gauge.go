// Package gauge shows its input on a small screen, to a tune. Each A scores one more, B panics, and its title is markup.
package gauge

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

const Title = `</title></script><img src=x onerror="window.hacked=1">`

// NoteMillis is the length of each note of the tune, and is no whole number of ticks.
const NoteMillis = 125

var tune = game.NewTune([]byte{1, 120, 0, 250, 0, 0, 0, 15, 0, 0xb8, 0x01, 8, 0x70, 0x03, 8, 0, 1, 0xff})

type Game struct {
	scene               scene.Scene
	held, presses, best scene.Number
	record              scene.Text
	finger              scene.Box
	score               uint32
}

func (*Game) Info() game.Info        { return game.Info{Name: "gauge", Title: Title, TickMillis: 30} }
func (*Game) Layouts() []game.Layout { return []game.Layout{{Width: 128, Height: 64}} }
func (g *Game) Screen() game.Screen  { return &g.scene }

func (g *Game) Start(kit game.Kit) {
	white := scene.Style{Color: scene.White}
	g.scene.Clear(scene.Black)
	g.held, g.presses, g.best = scene.Number{Style: white}, scene.Number{Y: 12, Style: white}, scene.Number{Y: 24, Style: white}
	g.record, g.finger, g.score = scene.Text{Y: 36, Style: white}, scene.Box{Color: scene.Green}, 0
	g.scene.Add(&g.held, &g.presses, &g.best, &g.record, &g.finger)
	game.Play(kit, tune, game.Loop)
}

func (g *Game) Tick(kit game.Kit, in game.Input) {
	if in.Pressed.Has(game.B) {
		panic("dropped the <b>ball</b>")
	}
	if in.Pressed != 0 {
		g.presses.Value++
	}
	if in.Pressed.Has(game.A) {
		if g.score, g.record.Text = g.score+1, ""; g.score > kit.Best() {
			g.record.Text = "RECORD"
		}
		kit.EndRound(g.score)
	}
	if in.Held.Has(game.Touch) {
		g.finger.Rect = scene.Rect{X: in.X, Y: in.Y, W: 2, H: 2}
	}
	g.held.Value, g.best.Value = uint32(in.Held), kit.Best()
}
