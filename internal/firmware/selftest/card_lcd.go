//go:build rig_lcd

package main

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
)

const beepHz = 1000

// levelsAt puts the analog levels to the right of the bars.
const levelsAt = 8

// card shows eight rising bars and some letters, then the button's state and
// its presses. A count that jumps by two is a button that bounces too long.
type card struct {
	screen  charlcd.Screen
	presses uint16
}

// theKeys takes the lower row on a rig that has more than one button.
var theKeys keyWatch

// There is nothing to calibrate.
func introduce() {}

// Info implements game.Game. A launcher does not pause.
func (*card) Info() game.Info { return game.Info{Name: "selftest", TickMillis: 30, Launcher: true} }

// Start implements game.Game.
func (c *card) Start(kit game.Kit) {
	for glyph := range uint8(8) {
		c.screen.Cells[0][glyph] = glyph
		for height := range glyph + 1 {
			c.screen.Glyphs[glyph][7-height] = 0x1f
		}
	}
	c.screen.Print(8, 0, " ABCxyz!")
	c.Tick(kit, game.Input{})
}

// Tick implements game.Game.
func (c *card) Tick(kit game.Kit, in game.Input) {
	if manyKeys {
		theKeys.tick(kit, &c.screen)
		return
	}
	const shownPresses = 10_000
	if in.Pressed.Has(game.A) {
		kit.Tone(beepHz, 2)
		c.presses = (c.presses + 1) % shownPresses
	}
	c.screen.Print(0, 1, "Button up       ")
	if in.Held.Has(game.A) {
		c.screen.Print(7, 1, "DOWN")
	}
	c.screen.PrintNumber(charlcd.Columns-1, 1, uint32(c.presses))
}

// Screen implements game.Game.
func (c *card) Screen() game.Screen { return &c.screen }
