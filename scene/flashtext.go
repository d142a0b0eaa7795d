package scene

import (
	"github.com/pocketcade/pocketcade/flash"
	"github.com/pocketcade/pocketcade/internal/engine/pool"
)

// FlashText is a Text whose letters stay in a board's flash, and so take no RAM.
type FlashText struct {
	Node
	X, Y int16
	Style
	Text flash.String

	was textLook
}

// Bounds implements Item.
func (t *FlashText) Bounds() Rect { return t.bounds(t.X, t.Y, pool.String(t.Text).Text()) }

// Paint implements Item.
func (t *FlashText) Paint(c *Canvas) { c.FlashText(t.X, t.Y, t.Text, t.Style) }

// Changes implements Item.
func (t *FlashText) Changes(d *Damage) {
	if update(&t.was, &t.X) {
		d.All()
	}
}

// FlashText is Text for a string that stays in flash.
func (c *Canvas) FlashText(x, y int16, text flash.String, style Style) {
	c.Text(x, y, pool.String(text).Text(), style)
}
