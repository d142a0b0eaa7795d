package flappy

import "github.com/pocketcade/pocketcade/scene"

// What never changes is painted by items of the game's own, which each take
// a third of the RAM of even one scene.Text.

const middle = scene.Width / 2

// fixed is the base of an item that looks the same for as long as it is shown.
type fixed struct{ scene.Node }

func (*fixed) Changes(*scene.Damage) {}

// ground is the grass and the soil, with the footer's words.
type ground struct{ fixed }

func (*ground) Bounds() scene.Rect {
	return scene.Rect{Y: grassY, W: scene.Width, H: scene.Height - grassY}
}

func (g *ground) Paint(c *scene.Canvas) {
	const turfWidth, turfHeight = 16, 12
	if column, _, ok := c.Tile(scene.Rect{Y: grassY, W: scene.Width, H: turfHeight}, turfWidth, turfHeight); ok {
		c.Picture(turfArt, 0, int16(column)*turfWidth, grassY)
	}
	c.Text(5, 220, "Score:", scene.Style{Size: 2})
	c.Text(180, 222, "Best:", scene.Style{Font: scene.Bold})
	c.Fill(g.Bounds(), soilColor)
}

type titleCaptions struct{ fixed }

func (*titleCaptions) Bounds() scene.Rect { return scene.Rect{W: scene.Width, H: 140} }

func (*titleCaptions) Paint(c *scene.Canvas) {
	c.Text(5, 5, "Highest Score:", scene.Style{Font: scene.Bold})
	c.Fill(scene.Rect{Y: 23, W: scene.Width, H: 1}, scene.Black)
	c.Text(100, 54, "FLAPPY BIRD", scene.Style{Font: scene.Bold, Size: 2})
	c.Text(middle, 100, "TAP TO START", scene.Style{Font: scene.Bold, Align: scene.Center})
	c.Text(middle, 130, "keys: Space flaps, X resets", scene.Style{Color: scene.RGB(32, 88, 104), Align: scene.Center})
}

type gameOverCaptions struct {
	fixed
	newRecord bool
}

func (*gameOverCaptions) Bounds() scene.Rect { return scene.Rect{W: scene.Width, H: scene.Height} }

func (g *gameOverCaptions) Paint(c *scene.Canvas) {
	c.Text(middle, 40, "GAME OVER", whiteText(2, scene.Center))
	c.Text(100, 80, "Score:", whiteText(2, scene.Left))
	c.Text(middle, 120, "Restarting...", scene.Style{Color: scene.White, Size: 2, Align: scene.Center})
	if g.newRecord {
		c.Text(middle, 206, "NEW RECORD!", scene.Style{Color: scene.Yellow, Font: scene.Bold, Size: 2, Align: scene.Center})
	}
}

func whiteText(size uint8, align scene.Align) scene.Style {
	return scene.Style{Color: scene.White, Font: scene.Bold, Size: size, Align: align}
}
