// Package lcdview draws a character screen on a pixel panel, as a backlit dot-matrix module.
package lcdview

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/scene"
)

const tableColor scene.Color = 0x1082

// View is a scene that shows a character screen. The zero value is ready.
type View struct {
	scene  scene.Scene
	module module
}

// Show returns the scene for a screen, with the game's title above the module.
func (v *View) Show(screen *charlcd.Screen, title string) *scene.Scene {
	if m := &v.module; m.screen != screen || m.title != title {
		m.screen, m.title = screen, title
		v.scene.Clear(tableColor)
		v.scene.Add(m)
	}
	return &v.scene
}

// module is the whole picture, as one item.
type module struct {
	scene.Node
	screen *charlcd.Screen
	title  string
	shown  charlcd.Screen
}

// Bounds implements scene.Item.
func (*module) Bounds() scene.Rect { return scene.Rect{W: scene.Width, H: scene.Height} }

// Changes implements scene.Item. It reports the cells whose character or glyph has changed.
func (m *module) Changes(d *scene.Damage) {
	redrawn := m.takeGlyphs()
	for row := range uint8(charlcd.Rows) {
		// Neighbours are reported as one strip, because the scene keeps only a few areas apart.
		var strip uint8
		for column := range uint8(charlcd.Columns + 1) {
			if column < charlcd.Columns && m.takeCell(column, row, redrawn) {
				strip++
			} else if strip != 0 {
				d.Add(cellsRect(column-strip, row, strip))
				strip = 0
			}
		}
	}
}

// takeGlyphs copies the screen's glyphs, and returns a bit for each one that differed.
func (m *module) takeGlyphs() (redrawn uint8) {
	for code := range uint8(glyphCount) {
		if shown, now := &m.shown.Glyphs[code], &m.screen.Glyphs[code]; *shown != *now {
			*shown = *now
			redrawn |= 1 << code
		}
	}
	return redrawn
}

// takeCell copies one of the screen's cells, and reports whether it needs repainting.
func (m *module) takeCell(column, row, redrawn uint8) bool {
	shown, char := &m.shown.Cells[row][column], m.screen.Cells[row][column]
	changed := char != *shown || isGlyph(char) && redrawn>>(char%glyphCount)&1 != 0
	*shown = char
	return changed
}
