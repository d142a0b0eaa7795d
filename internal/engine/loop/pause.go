package loop

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
)

// PauseHoldMillis is how long A and B are held to pause, on a device that has no other way.
const PauseHoldMillis = 1000

type pauseState struct {
	paused  bool
	onLeave bool // the keys have chosen the lower button
}

// pausingState is for the devices that pause by A and B, and those that have a character LCD.
type pausingState struct {
	heldMillis uint16
	cells      charlcd.Screen
}

// systemTick handles pause and Back. It reports whether that took the tick from the game.
func (c *Console) systemTick(in game.Input, system Key) bool {
	on := c.Device()
	switch {
	case system&KeyBack != 0:
		c.kit.outcome().left = !c.kit.HasMenu()
		c.goHome()
	case c.kit.info().Launcher || !on.CanPause():
		return false
	case c.pause.paused && system&KeyPause != 0 && pauseKeyStandsFor(on) != 0:
		c.pauseScreenTick(game.Input{Pressed: pauseKeyStandsFor(on)})
	case system&KeyPause != 0 || on.Has(device.Touch) && in.Pressed.Has(game.Touch) && pauseLookOn(on).inZone(in.X, in.Y):
		c.setPaused(!c.pause.paused)
	case c.pause.paused:
		c.pauseScreenTick(in)
	case on.PausesByAB() && c.heldAB(in):
		c.setPaused(true)
	default:
		return false
	}
	return true
}

// heldAB counts a tick, and reports whether A and B have now been held for long enough.
func (c *Console) heldAB(in game.Input) bool {
	held := &c.pausing.state().heldMillis
	if (in.Held&^in.Pressed)&(game.A|game.B) != game.A|game.B {
		*held = 0
		return false
	}
	*held += uint16(max(c.kit.info().TickMillis, MinTickMillis))
	return *held >= PauseHoldMillis
}

// pauseKeyStandsFor returns the key that Pause makes up for on the pause screen, if any:
// A where nothing else can choose, or B where nothing else can move the choice.
//
//go:inline
func pauseKeyStandsFor(on device.Device) game.Buttons {
	switch {
	case on.Controls() == device.A|device.Pause:
		return game.B
	case on.Controls()&(device.A|device.Touch) == 0:
		return game.A
	}
	return 0
}

func (c *Console) pauseScreenTick(in game.Input) {
	on := c.Device()
	chosen := in.Pressed.Has(game.A)
	switch {
	case !on.Has(device.Up|device.Down) && !on.Has(device.Touch):
		// With no such pair, any other key goes to the other button.
		c.pause.onLeave = c.pause.onLeave != (in.Pressed&^game.A != 0)
	case in.Pressed.Has(game.Up | game.Down):
		c.pause.onLeave = in.Pressed.Has(game.Down)
	}
	if on.Has(device.Touch) && in.Pressed.Has(game.Touch) && pauseLookOn(on).buttonsRect().Contains(in.X, in.Y) {
		chosen, c.pause.onLeave = true, pauseLookOn(on).onLeave(in.Y)
	}
	switch {
	case !chosen:
	case c.pause.onLeave:
		c.goHome()
	default:
		c.setPaused(false)
	}
}

func (c *Console) setPaused(paused bool) {
	c.pause = pauseState{paused: paused}
	c.kit.queue().stop()
	c.kit.input().ignoreHeld()
	c.kit.lastPress().changedScreen = true
	c.kit.storePutOff() // the player may switch off now
}

func (c *Console) goHome() {
	*c.kit.away() = false
	c.begin(c.home)
}

//go:inline
func leaveLabel(hasMenu bool) string {
	if hasMenu {
		return "MENU"
	}
	return "RESTART"
}
