package loop

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
)

// doubleTapMillis is the longest gap between the two halves of a double tap.
const doubleTapMillis = 350

// lastPress is what the second half of a double tap would repeat. Its
// places and its time are halved, so that each fits in a byte.
type lastPress struct {
	buttons       game.Buttons
	x, y          uint8
	timeLeft      uint8
	changedScreen bool
}

// IgnoreDoubleTap is how game.IgnoreDoubleTap finds it.
func (k *kit) IgnoreDoubleTap() { *k.watchesTaps(), k.lastPress().changedScreen = true, true }

// dropDoubleTap takes a press out of the coming tick's input, if it repeats one that changed the screen.
//
//go:inline
func (k *kit) dropDoubleTap() {
	in, last := k.input(), k.lastPress()
	switch x, y := uint8(in.x>>1), uint8(in.y)>>1; {
	case !*k.watchesTaps() || (hasBack || k.device.Has(device.Pause)) && in.system != 0:
		last.timeLeft = 0
	case in.pressed == 0:
		if in.down&last.buttons == 0 {
			last.timeLeft -= min(last.timeLeft, max(k.info().TickMillis, MinTickMillis)/2)
		}
	case last.changedScreen && last.timeLeft != 0 && in.pressed == last.buttons &&
		(!k.device.Has(device.Touch) || in.pressed != game.Touch || k.isNear(x, last.x) && k.isNear(y, last.y)):
		in.ignored |= in.down & in.pressed
		in.pressed, in.touched = 0, 0
	default:
		last.buttons, last.x, last.y = in.pressed&(game.A|game.Touch), x, y
		last.timeLeft, last.changedScreen = doubleTapMillis/2, false
	}
}

// isNear reports whether two halved places are within a tenth of the screen's width.
//
//go:inline
func (k *kit) isNear(a, b uint8) bool {
	reach := uint8(k.device.Layout().Width / 20)
	return a-b+reach <= 2*reach
}
