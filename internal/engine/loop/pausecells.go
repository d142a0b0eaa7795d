//go:build !baremetal || rig_lcd

package loop

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
)

// pauseCells draws the pause screen of a character LCD, which has no room to show the game behind it.
func (c *Console) pauseCells() game.Screen {
	const markColumn = 8
	cells := &c.pausing.state().cells
	if own, ok := c.current.Screen().(*charlcd.Screen); ok {
		cells.Glyphs = own.Glyphs // so that the LCD need not load them again
	}
	cells.Clear()
	cells.Print(0, 0, "PAUSED   RESUME")
	cells.Print(markColumn+1, 1, leaveLabel(c.kit.HasMenu()))
	if c.pause.onLeave {
		cells.Cells[1][markColumn] = '>'
	} else {
		cells.Cells[0][markColumn] = '>'
	}
	return cells
}
