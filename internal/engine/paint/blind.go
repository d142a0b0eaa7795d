//go:build !baremetal

package paint

import "github.com/pocketcade/pocketcade/internal/engine/panel"

// Blinker is a panel that sometimes wants no pixels, because nobody will see the frame.
// Its owner must then repaint all of it.
type Blinker interface{ Blind() bool }

func (d *Damage) dropIfUnseen(to panel.Panel) {
	if blinker, ok := to.(Blinker); ok && blinker.Blind() {
		d.count = 0
	}
}
