package gametest

import (
	"cmp"
	"fmt"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
)

// Device describes the screen and the controls that a test plays a game with.
type Device struct {
	// Layout is one of the game's own. If it is left out, it is the first.
	Layout game.Layout
	// NoTouch leaves only the buttons, as on a rig with no touch screen. A touch then fails the test.
	NoTouch bool
}

// On returns a game that Start and Replay play on a device of your choice.
//
//	oled := gametest.Device{Layout: game.Layout{Width: 128, Height: 64, Mono: true}, NoTouch: true}
//	p := gametest.Start(t, gametest.On(oled, New()), 1)
func On(d Device, g game.Game) game.Game { return placed{g, d} }

type placed struct {
	game.Game
	on Device
}

// place undoes On.
func (p *Player) place(g game.Game) (device.Device, game.Game) {
	chosen, ok := g.(placed)
	if ok {
		g = chosen.Game
	}
	desktop, err := loop.Desktop(g)
	p.must(err)
	layout, controls := cmp.Or(device.Layout(chosen.on.Layout), desktop.Layout()), desktop.Controls()
	if err := loop.CheckLayout(g, layout); err != nil {
		p.must(fmt.Errorf("%s cannot be played on this device, because %w", g.Info().Name, err))
	}
	if chosen.on.NoTouch {
		controls &^= device.Touch
	}
	return device.New(layout, layout, controls), g
}

func (p *Player) needTouch() {
	if !p.machine.Console.Device().Has(device.Touch) {
		p.must(fmt.Errorf("tick %d has a touch, and the device has NoTouch: use buttons", p.Ticks()+1))
	}
}
