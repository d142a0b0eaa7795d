//go:build (rig_tft || rig_oled) && rig_buttons

package main

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

// The pattern leaves this band free across the glass.
const freeHeight, freeY = 20, lastLineY - freeHeight - 1

// levelsAt centres the analog levels, which have their row to themselves.
const levelsAt = 4

// keyBand shows a keyWatch's two rows in the band that the pattern leaves free.
type keyBand struct {
	scene.Node
	watch keyWatch
	text  charlcd.Screen
	shown [charlcd.Rows][charlcd.Columns]byte
}

func (b *keyBand) start(s *scene.Scene) {
	b.text.Clear()
	b.shown = b.text.Cells
	s.Add(b)
}

func (b *keyBand) tick(kit game.Kit) { b.watch.tick(kit, &b.text) }

// Bounds implements scene.Item.
func (*keyBand) Bounds() scene.Rect {
	const textWidth = charlcd.Columns * 6
	return scene.Rect{X: (width - textWidth) / 2, Y: freeY, W: textWidth, H: freeHeight}
}

// Changes implements scene.Item.
func (b *keyBand) Changes(damage *scene.Damage) {
	if b.shown != b.text.Cells {
		b.shown = b.text.Cells
		damage.Add(b.Bounds())
	}
}

// Paint implements scene.Item.
func (b *keyBand) Paint(c *scene.Canvas) {
	left := b.Bounds().X
	for row := range int16(charlcd.Rows) {
		c.Text(left, freeY+2+9*row, unsafe.String(&b.shown[row][0], charlcd.Columns), scene.Style{Color: scene.White})
	}
}
