//go:build rig_buttons

package main

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/firmware/input/keys"
	"github.com/pocketcade/pocketcade/internal/firmware/wired"
)

// keyWatch writes the controls' state in the cells of a character screen. It asks the driver, since a game never sees Pause.
type keyWatch struct {
	down    keys.Set
	last    string
	presses uint8
}

// tick fills the lower row: each key's initial while it is down, the last key pressed, and a count.
// A count that jumps by two is a contact that bounces too long. Eight cells of the upper row, from levelsAt, get any analog levels.
func (w *keyWatch) tick(kit game.Kit, s *charlcd.Screen) {
	const shownPresses, idleKeypad = 100, 240
	now := keys.Peek()
	s.Print(0, 1, "                ")
	for i, name := range &keyNames {
		key := keys.Set(1) << i
		if now.Down&key != 0 {
			s.Cells[1][i] = name[0]
		} else if fittedKeys&key != 0 {
			s.Cells[1][i] = '-'
		}
		if now.Down&^w.down&key != 0 {
			kit.Tone(beepHz, 2)
			w.last, w.presses = name, (w.presses+1)%shownPresses
		}
	}
	w.down = now.Down
	s.Print(8, 1, w.last)
	s.PrintNumber(15, 1, uint32(w.presses))

	switch {
	case wired.HasKeypad && (!wired.HasStick || now.Keypad < idleKeypad):
		s.Print(levelsAt, 0, " key    ")
		s.PrintNumber(levelsAt+7, 0, min(uint32(now.Keypad)*4, 999))
	case wired.HasStick:
		s.Print(levelsAt, 0, " x   y  ")
		s.PrintNumber(levelsAt+3, 0, uint32(uint16(now.X)*100>>8))
		s.PrintNumber(levelsAt+7, 0, uint32(uint16(now.Y)*100>>8))
	}
}
