package tictactoe

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

type buttonLook uint8

const (
	plainButton buttonLook = iota
	chosenButton
	focusedButton // chosen, and where the arrow keys act
	bigButton
)

// button is an item of the game's own: a label on a coloured face.
type button struct {
	scene.Node
	scene.Rect
	label, wasLabel string
	look, wasLook   buttonLook
}

func (b *button) choose(chosen, focused bool) {
	switch {
	case !chosen:
		b.look = plainButton
	case focused:
		b.look = focusedButton
	default:
		b.look = chosenButton
	}
}

// face is the button less its outline, which only the big one has.
func (b *button) face() scene.Rect {
	if b.look == bigButton {
		return scene.Rect{X: b.X + 1, Y: b.Y + 1, W: b.W - 2, H: b.H - 2}
	}
	return b.Rect
}

// touched reports whether a finger has just come down on the face.
func (b *button) touched(in game.Input) bool {
	return in.Pressed.Has(game.Touch) && b.face().Contains(in.X, in.Y)
}

func (b *button) Bounds() scene.Rect { return b.Rect }

// Paint goes front to back: the label, the face, then the outline.
func (b *button) Paint(c *scene.Canvas) {
	style, color := scene.Style{Color: scene.White, Font: scene.Bold, Align: scene.Center}, slate
	switch b.look {
	case chosenButton:
		style.Color, color = scene.Black, scene.White
	case focusedButton:
		style.Color, color = scene.Black, scene.Yellow
	case bigButton:
		style.Font, style.Size, color = scene.Thin, 3, red
	}
	c.Text(b.X+b.W>>1, b.Y+9, b.label, style)
	c.Fill(b.face(), color)
	c.Fill(b.Rect, scene.White)
}

func (b *button) Changes(d *scene.Damage) {
	if b.look != b.wasLook || b.label != b.wasLabel {
		b.wasLook, b.wasLabel = b.look, b.label
		d.All()
	}
}
