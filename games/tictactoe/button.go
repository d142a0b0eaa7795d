package tictactoe

import "github.com/pocketcade/pocketcade/scene"

// button is an item of the game's own: a label on a coloured face.
type button struct {
	scene.Node
	scene.Rect
	label, wasLabel string
	color, wasColor scene.Color
	big             bool
}

// face is the button less its outline, which only the big one has.
func (b *button) face() scene.Rect {
	var outline int16
	if b.big {
		outline = 1
	}
	return scene.Rect{X: b.X + outline, Y: b.Y + outline, W: b.W - 2*outline, H: b.H - 2*outline}
}

func (b *button) Bounds() scene.Rect { return b.Rect }

// Paint goes front to back: the label, the face, then the outline.
func (b *button) Paint(c *scene.Canvas) {
	style := scene.Style{Color: scene.White, Font: scene.Bold, Align: scene.Center}
	if b.big {
		style.Font, style.Size = scene.Thin, 3
	} else if b.color != slate {
		style.Color = scene.Black
	}
	c.Text(b.X+b.W>>1, b.Y+9, b.label, style)
	c.Fill(b.face(), b.color)
	c.Fill(b.Rect, scene.White)
}

func (b *button) Changes(d *scene.Damage) {
	if b.color != b.wasColor || b.label != b.wasLabel {
		b.wasColor, b.wasLabel = b.color, b.label
		d.All()
	}
}
