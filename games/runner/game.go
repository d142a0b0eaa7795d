// Package runner is an endless runner for a 16x2 character screen and one
// button: jump the lower blocks, and stay under the upper ones.
//
// Its lesson is half-cell scrolling. A character screen cannot slide, but two
// glyphs that show half a block each make it look as if it does.
package runner

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
)

const (
	// Between rounds the screen shows the hero, then the prompt, over and over.
	heroTicks   = 3
	promptTicks = 2
	// A press meant for the last jump must not start a round and wipe the score.
	lockOutTicks = 5
	// During autoplay the screen shows the two halves of a notice in turn, each for this long.
	noticeTicks = 12
)

// Game is the runner. Make one with New.
type Game struct {
	state
	device game.Device
	screen charlcd.Screen
}

type state struct {
	course  course
	playing bool

	autoplay  bool  // B has wired the warning to the button
	wirePress bool  // that wire held the button down in the last tick
	practice  bool  // autoplay has helped in this round
	notice    uint8 // ticks left of the notice

	blink   uint8
	lockOut uint8
	newBest bool
}

// New returns the game.
func New() *Game { return &Game{} }

// Info implements game.Game.
func (*Game) Info() game.Info { return game.Info{Name: "runner", Title: "Runner", TickMillis: 100} }

// Start implements game.Game.
func (g *Game) Start(kit game.Kit) {
	g.state, g.device = state{}, game.DeviceOf(kit)
	if g.device.CanPause() || game.HasMenu(kit) { // otherwise no press leads here, and a small board is spared the code
		game.IgnoreDoubleTap(kit)
	}
	g.course.begin()
	loadGlyphs(&g.screen)
	g.drawAttract(kit.Best())
}

// Screen implements game.Game.
func (g *Game) Screen() game.Screen { return &g.screen }

// Tick implements game.Game.
func (g *Game) Tick(kit game.Kit, in game.Input) {
	pressed := in.Pressed.Has(game.A | game.Touch)
	helped := g.hasAutoplay() && g.autoplayTick(in)
	if g.playing {
		g.play(kit, pressed || helped)
	} else {
		g.attract(kit, pressed)
	}
}

// hasAutoplay is a constant on a board, so a rig with no B has none of the code.
//
//go:inline
func (g *Game) hasAutoplay() bool { return g.device.HasButton(game.B) }

//go:inline
func (g *Game) isPractice() bool { return g.hasAutoplay() && g.practice }

// autoplayTick lets B switch autoplay on and off, and reports whether autoplay presses the button.
func (g *Game) autoplayTick(in game.Input) bool {
	if g.notice > 0 {
		g.notice--
	}
	// With no touch, A and B are held together to pause. That must not cost the player a record.
	if in.Pressed.Has(game.B) && (g.device.HasTouch() || !in.Held.Has(game.A)) {
		g.autoplay, g.notice = !g.autoplay, 0
		if !g.autoplay && g.playing {
			g.notice = noticeTicks // the score is still not kept
		}
	}
	if g.autoplay && g.notice == 0 {
		g.notice = 2 * noticeTicks
	}
	if g.autoplay && g.playing {
		g.practice, g.newBest = true, false
	}
	// Like a player, the wire presses once however long it stays down.
	wasDown := g.wirePress
	g.wirePress = g.autoplay && g.course.warning
	return g.wirePress && !wasDown
}

// play runs one frame of a round.
func (g *Game) play(kit game.Kit, pressed bool) {
	g.course.slide(kit.Rand())
	if pressed && g.course.jump() {
		kit.Tone(1319, 1)
	}
	g.drawCourse()
	if g.course.crashed() {
		g.endRound(kit)
		return
	}
	g.course.stride()
	if g.course.justScored() && !g.isPractice() {
		g.newBest = game.KeepScore(kit, g.course.score())
	}
	kit.Signal(!g.course.warning)
}

func (g *Game) endRound(kit game.Kit) {
	score := g.course.score()
	g.playing, g.blink, g.lockOut = false, 0, lockOutTicks
	if g.isPractice() {
		kit.EndPractice(score)
	} else {
		kit.EndRound(score)
		g.newBest = g.newBest && score == kit.Best() // another window may have beaten it since
	}
	kit.Tone(392, 1)
	kit.Tone(262, 2)
	if g.newBest {
		kit.Tone(1568, 2)
	}
}

// attract shows the last round's end until a press starts the next.
func (g *Game) attract(kit game.Kit, pressed bool) {
	if g.blink++; g.blink == heroTicks+promptTicks {
		g.blink = 0
	}
	g.drawAttract(kit.Best())
	if g.lockOut > 0 {
		g.lockOut--
		return
	}
	// Left low by a crash, a pin wired to the button would hold it down for ever.
	kit.Signal(true)
	if pressed {
		g.course.restart()
		g.playing, g.newBest = true, false
		if g.hasAutoplay() {
			g.practice, g.notice = false, 0
		}
	}
}
