// Package flappy is Flappy Bird, after the HowToMechatronics tutorial for an
// Arduino Mega with a touch screen.
package flappy

import "github.com/pocketcade/pocketcade/game"

//go:generate go run github.com/pocketcade/pocketcade art art
//go:generate go run github.com/pocketcade/pocketcade art --mono --suffix Mono art/mono -o mono.go

const (
	tickMillis = 30
	second     = 1000 / tickMillis // in ticks

	flapButtons = game.A | game.Touch

	// It takes three presses of RESET to forget the record. Each must come within the time of
	// the question, and after a gap, so neither a double tap nor a key that repeats can do it.
	resetPresses  = 3
	questionTicks = 3 * second
	gapTicks      = 12

	// playedSlot is 1 if the best score is a real 0. The menu reads it, so it must never change.
	playedSlot = 0
)

type phase uint8

const (
	onTitle   phase = iota
	takingOff       // the first frame of play
	flying
	frozen
	countingDown
)

// Game is Flappy Bird.
type Game struct {
	phase     phase
	ticksLeft uint8 // of the freeze, the countdown, or RESET's question
	resets    uint8 // presses of RESET that have counted
	newRecord bool
	flight    flight
	view      view
}

// New returns the game, ready for run.Play.
func New() *Game { return &Game{view: newView(device{})} }

// Info implements game.Game.
func (*Game) Info() game.Info {
	return game.Info{Name: "flappy", Title: "Flappy Bird", TickMillis: tickMillis}
}

// Screen implements game.Game.
func (g *Game) Screen() game.Screen { return &g.view.scene }

// Start implements game.Game.
func (g *Game) Start(kit game.Kit) {
	// A board's view is ready when it is compiled, so only a computer makes another.
	if d := (device{game.DeviceOf(kit)}); d != g.view.device {
		g.view = newView(d)
	}
	g.phase, g.ticksLeft, g.newRecord, g.flight = onTitle, 0, false, newFlight()
	game.IgnoreDoubleTap(kit)
	g.view.showTitle(kit.Best())
	g.view.follow(&g.flight)
}

// Tick implements game.Game.
func (g *Game) Tick(kit game.Kit, in game.Input) {
	if g.ticksLeft > 0 {
		g.ticksLeft--
	}
	switch g.phase {
	case onTitle:
		g.titleTick(kit, in)
	case takingOff, flying:
		g.flightTick(kit, in)
	case frozen:
		if g.ticksLeft == 1 {
			g.view.makeRoomForCard()
		}
		if g.ticksLeft == 0 {
			g.phase, g.ticksLeft = countingDown, 2*second
			g.view.showGameOver(g.flight.score, g.newRecord)
		}
	case countingDown:
		g.view.showCountdown(1 + (g.ticksLeft-1)/second)
		if g.ticksLeft == 0 || in.Pressed.Has(flapButtons) {
			g.Start(kit)
		}
	}
}

func (g *Game) titleTick(kit game.Kit, in game.Input) {
	touched := in.Pressed.Has(game.Touch)
	resetButtons := game.B
	if !g.view.HasTouch() {
		resetButtons |= game.Left
	}
	if g.ticksLeft == 0 {
		g.resets = 0
	}
	switch {
	case in.Pressed.Has(game.A) || touched && g.view.onStart(in.X, in.Y):
		g.phase = takingOff
		g.view.hideTitle()
		return
	case in.Pressed.Has(resetButtons) || touched && g.view.onReset(in.X, in.Y):
		g.pressReset(kit)
	}
	g.view.askToConfirm(g.resets)
	g.view.beatWing()
}

// pressReset counts a press, and on the last one forgets the record.
func (g *Game) pressReset(kit game.Kit) {
	if g.ticksLeft <= questionTicks-gapTicks {
		g.resets++
	}
	if g.ticksLeft = questionTicks; g.resets < resetPresses {
		return
	}
	g.resets = 0
	kit.ResetBest()
	kit.Save(playedSlot, 0)
	kit.Tone(440, 4)
	g.view.showBest(0)
}

func (g *Game) flightTick(kit game.Kit, in game.Input) {
	// As in the original, the press that started play flaps if it is still down.
	flap := in.Pressed.Has(flapButtons) || g.phase == takingOff && in.Held.Has(flapButtons)
	if g.phase == takingOff {
		g.phase = flying
		g.view.showPillars()
	}
	switch g.flight.frame(flap, kit.Rand()) {
	case crashed:
		g.crash(kit)
	case scored:
		g.newRecord = game.KeepScore(kit, g.flight.score) || g.newRecord
		kit.Tone(1319, 2)
		kit.Tone(1760, 3)
	case flew:
		if flap {
			kit.Tone(660, 1)
		}
	}
	g.view.beatWing()
	g.view.follow(&g.flight)
}

func (g *Game) crash(kit game.Kit) {
	g.phase, g.ticksLeft = frozen, second
	kit.EndRound(g.flight.score)
	g.newRecord = g.newRecord && g.flight.score == kit.Best() // another window may have beaten it since
	if kit.Best() == 0 {
		kit.Save(playedSlot, 1)
	}
	kit.Tone(392, 3)
	kit.Tone(294, 3)
	kit.Tone(196, 6)
}
