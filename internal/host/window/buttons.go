package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/pocketcade/pocketcade/internal/console"
	"github.com/pocketcade/pocketcade/internal/host"
)

// Keys go by their place on the keyboard, so WASD is a cross in any layout.
var keyboard = map[ebiten.Key]console.Key{
	ebiten.KeyArrowUp: console.KeyUp, ebiten.KeyW: console.KeyUp,
	ebiten.KeyArrowDown: console.KeyDown, ebiten.KeyS: console.KeyDown,
	ebiten.KeyArrowLeft: console.KeyLeft, ebiten.KeyA: console.KeyLeft,
	ebiten.KeyArrowRight: console.KeyRight, ebiten.KeyD: console.KeyRight,
	ebiten.KeySpace: console.KeyA, ebiten.KeyEnter: console.KeyA, ebiten.KeyNumpadEnter: console.KeyA, ebiten.KeyZ: console.KeyA,
	ebiten.KeyX: console.KeyB, ebiten.KeyP: console.KeyPause, ebiten.KeyEscape: console.KeyBack,
}

var gamepad = map[ebiten.StandardGamepadButton]console.Key{
	ebiten.StandardGamepadButtonLeftTop:     console.KeyUp,
	ebiten.StandardGamepadButtonLeftBottom:  console.KeyDown,
	ebiten.StandardGamepadButtonLeftLeft:    console.KeyLeft,
	ebiten.StandardGamepadButtonLeftRight:   console.KeyRight,
	ebiten.StandardGamepadButtonRightBottom: console.KeyA,
	ebiten.StandardGamepadButtonRightRight:  console.KeyB,
	ebiten.StandardGamepadButtonCenterRight: console.KeyPause,
	ebiten.StandardGamepadButtonCenterLeft:  console.KeyBack,
}

// buttons merges the keyboard and every gamepad into the console's keys.
type buttons struct {
	down     console.Key
	gamepads []ebiten.GamepadID
}

func (b *buttons) poll(driver *host.Driver) {
	var down, struck console.Key
	for physical, key := range keyboard {
		if ebiten.IsKeyPressed(physical) && !inpututil.IsKeyJustReleased(physical) {
			down |= key
		}
		if inpututil.IsKeyJustPressed(physical) {
			struck |= key
		}
	}
	if ebiten.IsFocused() { // gamepads report to every window
		b.gamepads = ebiten.AppendGamepadIDs(b.gamepads[:0])
		for _, id := range b.gamepads {
			down |= gamepadKeys(id)
		}
	}
	b.update(down, struck, driver.Apply)
	if inpututil.IsKeyJustPressed(ebiten.KeyM) {
		driver.ToggleMute()
	}
}

// update sends the events that lead to the keys now down. A struck key went
// down since the last frame, even if it is up again or never seemed to be.
func (b *buttons) update(down, struck console.Key, send func(console.Event)) {
	for key := console.KeyA; key != 0; key <<= 1 {
		held := b.down&key != 0
		if struck&key != 0 || !held && down&key != 0 {
			if held {
				send(console.Event{Kind: console.EventRelease, Key: key})
			}
			send(console.Event{Kind: console.EventPress, Key: key})
			held = true
		}
		if held && down&key == 0 {
			send(console.Event{Kind: console.EventRelease, Key: key})
		}
	}
	b.down = down
}

func gamepadKeys(id ebiten.GamepadID) (down console.Key) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		// On a pad of unknown make, the first axes and buttons are the best guess.
		for button, key := range []console.Key{console.KeyA, console.KeyB} {
			if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)) {
				down |= key
			}
		}
		return down | stickKey(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
	}
	for button, key := range gamepad {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			down |= key
		}
	}
	return down | stickKey(
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
}

// stickKey is the one direction that a stick leans in most.
func stickKey(x, y float64) console.Key {
	const deadZone = 0.5
	switch lean := max(x, -x, y, -y); {
	case lean < deadZone:
		return 0
	case lean == x:
		return console.KeyRight
	case lean == -x:
		return console.KeyLeft
	case lean == y:
		return console.KeyDown
	}
	return console.KeyUp
}
