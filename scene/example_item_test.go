package scene_test

import (
	"fmt"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/scene"
)

// fuelGauge is a green bar in a white frame.
type fuelGauge struct {
	scene.Node
	level, shown int16 // 0 to 100
}

func (*fuelGauge) Bounds() scene.Rect { return scene.Rect{X: 10, Y: 10, W: 104, H: 12} }

// Paint goes from front to back: the bar, then what is behind it.
func (f *fuelGauge) Paint(c *scene.Canvas) {
	c.Fill(scene.Rect{X: 12, Y: 12, W: f.level, H: 8}, scene.Green)
	c.Fill(f.Bounds(), scene.White)
}

// Changes reports only the strip between the old level and the new.
func (f *fuelGauge) Changes(d *scene.Damage) {
	if low, high := min(f.level, f.shown), max(f.level, f.shown); low != high {
		d.Add(scene.Rect{X: 12 + low, Y: 12, W: high - low, H: 8})
		f.shown = f.level
	}
}

type rocket struct {
	scene scene.Scene
	fuel  fuelGauge
}

func (*rocket) Info() game.Info       { return game.Info{Name: "rocket", TickMillis: 30} }
func (g *rocket) Screen() game.Screen { return &g.scene }

func (g *rocket) Start(game.Kit) {
	g.fuel.level = 100
	g.scene.Clear(scene.Black)
	g.scene.Add(&g.fuel)
}

func (g *rocket) Tick(game.Kit, game.Input) { g.fuel.level = max(0, g.fuel.level-1) }

// An item of your own embeds Node, and says where it is, how it looks and what changed.
func ExampleItem() {
	p := gametest.Start(nil, new(rocket), 1)
	fmt.Println(p.Picture().At(100, 15))
	p.Tick(50)
	fmt.Println(p.Picture().At(100, 15))
	// Output:
	// {0 255 0 255}
	// {255 255 255 255}
}
