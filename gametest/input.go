package gametest

import (
	"errors"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
)

// Press holds buttons down until Release. The game sees it on the next tick.
func (p *Player) Press(buttons game.Buttons) { p.machine.Console.Press(p.keys(buttons)) }

// Release lets buttons go.
func (p *Player) Release(buttons game.Buttons) { p.machine.Console.Release(p.keys(buttons)) }

// Tap presses buttons, lets them go, and runs one tick.
func (p *Player) Tap(buttons game.Buttons) {
	p.Press(buttons)
	p.Release(buttons)
	p.Tick(1)
}

// Touch touches a point until Lift, or drags a touch that has already begun to that point. The game
// sees it on the next tick.
func (p *Player) Touch(x, y int16) {
	p.needTouch()
	p.machine.Console.Touch(x, y)
}

// Lift ends a touch.
func (p *Player) Lift() { p.machine.Console.Lift() }

// TapAt touches a point, lets go, and runs one tick.
func (p *Player) TapAt(x, y int16) {
	p.Touch(x, y)
	p.Lift()
	p.Tick(1)
}

// Pause presses the key that pauses and resumes, and runs one tick.
func (p *Player) Pause() {
	p.machine.Console.Press(loop.KeyPause)
	p.Tick(1)
}

// Back presses the key that leads to the menu, and runs one tick. With no menu
// the game starts again.
func (p *Player) Back() {
	p.machine.Console.Press(loop.KeyBack)
	p.Tick(1)
}

func (p *Player) keys(buttons game.Buttons) loop.Key {
	if buttons >= game.Touch {
		p.must(errors.New("a touch needs a place on the screen: use Touch, Lift or TapAt for game.Touch"))
	}
	return loop.Key(buttons)
}
