// Package loop is the one portable loop: it feeds a game its input, and
// sees to pause, going back, tones and saving. Every host and board drives it
// the same way: Start, paint; then for each period: input, Tick, paint.
package loop

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// MinTickMillis is the shortest tick period. A launched game that asks for less gets this.
const MinTickMillis = 10

// Console runs a game, and any game that it launches.
type Console struct {
	pause   pauseState
	pausing pausing
	current game.Game
	home    game.Game
	starts  uint8 // counts modulo 256, so that a display notices each one
	kit     kit
}

// Start switches the console on. The seed is 1 to game.MaxSeed.
func (c *Console) Start(g game.Game, seed uint32, storage record.Storage) {
	c.SaveIn(storage)
	c.Seed(seed)
	c.SwitchOn(g)
}

// SaveIn is the first step of Start. A board takes it in an initialiser, which makes its storage a constant.
func (c *Console) SaveIn(storage record.Storage) { *c.kit.storage() = storage }

// SwitchOn is the last step of Start.
func (c *Console) SwitchOn(g game.Game) {
	c.home = g
	c.begin(g)
}

// Seed restarts the generator.
func (c *Console) Seed(seed uint32) { c.kit.rand().Seed(seed) }

//go:noinline
func (c *Console) begin(g game.Game) {
	c.current = g
	c.starts++
	c.pause = pauseState{}
	c.kit.input().ignoreHeld()
	c.kit.begin(g.Info())
	g.Start(&c.kit)
	c.kit.storeChanges()
}

// Tick runs one tick on the input given since the last one.
func (c *Console) Tick() {
	c.kit.dropDoubleTap()
	in, system := c.kit.input().take()
	*c.kit.outcome() = outcome{}
	c.kit.queue().advance(c.kit.tones())
	if (hasBack || c.Device().CanPause()) && c.systemTick(in, system) {
		c.cueTune()
		return
	}
	c.current.Tick(&c.kit, in)
	c.kit.storeChanges()
	if next := *c.kit.launch.wanted(); next != nil {
		*c.kit.launch.wanted(), *c.kit.away() = nil, true
		c.begin(next)
	}
	if *c.kit.leaving() {
		*c.kit.leaving() = false
		c.goHome()
	}
	c.cueTune()
}

// Info describes the game now running. Its tick period differs from game to game.
func (c *Console) Info() game.Info { return *c.kit.info() }

// Device is what the console's games are played on.
//
//go:inline
func (c *Console) Device() device.Device { return c.kit.device }

// Screen is what the running game has drawn on, or else a character LCD's pause screen.
func (c *Console) Screen() game.Screen {
	if on := c.Device(); on.Characters() && on.CanPause() && c.pause.paused {
		return c.pauseCells()
	}
	return c.current.Screen()
}

// Round returns the score of a round that the last tick decided.
func (c *Console) Round() (score uint32, ended bool) {
	return c.kit.outcome().score, c.kit.outcome().roundEnded
}

// PeriodMillis is the time from this tick to the next.
func (c *Console) PeriodMillis() uint8 { return max(c.kit.info().TickMillis, MinTickMillis) }

// HasEffect reports whether a Kit.Tone lasts until the next tick. Even a rest is heard in place of a tune.
func (c *Console) HasEffect() bool { return c.kit.queue().playing }

// Tone is the pitch in hertz of the effect to sound until the next tick, or 0.
func (c *Console) Tone() uint16 { return c.kit.queue().pitch(c.kit.tones()) }

// Signal is the level of the game's output.
func (c *Console) Signal() bool { return !c.kit.signalLow }

// Paused reports whether the pause screen is up.
func (c *Console) Paused() bool { return c.pause.paused }

// Left reports whether the last tick had a Back with no menu to go back to.
// A desktop host quits on it; anywhere else the game has started again.
func (c *Console) Left() bool { return c.kit.outcome().left }
