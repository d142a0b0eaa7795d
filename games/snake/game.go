// Package snake is Snake on a board of 20 by 20 cells, after devbean's Qt tutorial.
//
// It is the lesson in scene items. The snake, the food and the wall (items.go)
// each give a box, a shape and their own damage, so a step repaints three or
// four cells however long the snake is. Game is the controller: it owns the
// timer, the input and the restart. Start reading at rules.go.
package snake

//go:generate go run github.com/pocketcade/pocketcade art art

import "github.com/pocketcade/pocketcade/game"

// lingerTicks is how long a round's last move stays in view. It also keeps a
// late try at steering from starting the next round.
const lingerTicks = 20

// The save's first two slots hold the best score of each mode. Saves outlive releases, so no slot may ever change.
const (
	modeSlot   = 2
	playedSlot = 3 // 1 if the best score is a real 0, for the menu
)

type phase uint8

const (
	atTitle phase = iota
	playing
	lingering
	atResult
)

// Game is Snake.
type Game struct {
	phase  phase
	wait   uint8 // ticks left to linger
	choice mode  // of the next round
	result result
	finger finger
	view   view
	rules  rules
}

// result is how a round ended.
type result struct{ won, record bool }

// New returns the game.
func New() *Game {
	g := &Game{}
	g.view.layOut(look{})
	return g
}

// Info implements game.Game.
func (*Game) Info() game.Info { return game.Info{Name: "snake", Title: "Snake", TickMillis: 30} }

// Screen implements game.Game.
func (g *Game) Screen() game.Screen { return &g.view.scene }

// Start implements game.Game.
func (g *Game) Start(kit game.Kit) {
	// On a board every Device is the same, so New has done this and the code is left out.
	if l := (look{game.DeviceOf(kit)}); l != g.view.look {
		g.view.layOut(l)
	}
	g.view.connect(&g.rules)
	g.choice = wrapMode
	if kit.Saved(modeSlot) == uint16(wallsMode) {
		g.choice = wallsMode
	}
	game.IgnoreDoubleTap(kit)
	g.showTitle(kit)
	g.view.start()
}

// Tick implements game.Game.
func (g *Game) Tick(kit game.Kit, in game.Input) {
	switch g.phase {
	case playing:
		g.play(kit, in)
	case lingering:
		g.linger(kit)
	default:
		g.choose(kit, in)
	}
}

func (g *Game) showTitle(kit game.Kit) {
	g.setBoard(kit)
	g.phase = atTitle
	g.view.showTitle()
}

func (g *Game) setBoard(kit game.Kit) {
	g.finger = finger{}
	g.rules.reset(g.choice)
	g.view.showBoard(g.best(kit))
}

func (g *Game) best(kit game.Kit) uint16 { return kit.Saved(uint8(g.rules.mode)) }

// choose runs the card: left and right pick a mode, and any other press plays it.
func (g *Game) choose(kit game.Kit, in game.Input) {
	switch {
	case in.Pressed == 0:
		return
	case in.Pressed.Has(game.Left | game.Right):
		g.choice = wrapMode
		if in.Pressed.Has(game.Right) {
			g.choice = wallsMode
		}
		g.view.card.choice = g.choice
		if g.phase == atTitle { // the board behind it shows the mode
			g.showTitle(kit)
		}
		kit.Tone(880, 1)
	default:
		if m, ok := g.view.modeAt(in.X, in.Y); ok && g.view.device.HasTouch() && in.Pressed.Has(game.Touch) {
			g.choice = m
		}
		g.startRound(kit)
	}
	game.SaveLater(kit, modeSlot, uint16(g.choice))
}

func (g *Game) startRound(kit game.Kit) {
	g.setBoard(kit)
	if g.phase == atResult { // only the very first food has a fixed place
		g.rules.placeFood(kit.Rand())
	}
	g.phase, g.result.record = playing, false
	game.IgnoreDoubleTap(kit)
	playTwo(kit, 659, 988)
}

func (g *Game) play(kit game.Kit, in game.Input) {
	g.view.rollUp()
	steerByKeys(&g.rules, in.Pressed)
	if g.view.device.HasTouch() {
		g.finger.steer(g.view.look, &g.rules, in)
	}
	switch g.rules.tick(kit.Rand()) {
	case waited:
		// The panel is a tick behind a meal, which leaves the step's tick to the board.
		g.view.panel.update(&g.rules)
	case moved:
	case ate:
		g.keepScore(kit)
		playTwo(kit, 1047, 1568)
	case ateBerry:
		playTwo(kit, 1760, 880)
	case crashed:
		g.endRound(kit, false)
	case filledBoard:
		g.endRound(kit, true)
	}
}

// keepScore makes sure of a record at once, in case the player leaves before the round is over.
//
//go:noinline
func (g *Game) keepScore(kit game.Kit) {
	if score := g.rules.score; score > g.best(kit) {
		g.result.record = true
		game.SaveLater(kit, uint8(g.rules.mode), score)
		game.KeepScore(kit, uint32(score))
	}
}

func (g *Game) endRound(kit game.Kit, won bool) {
	g.phase, g.wait, g.result.won = lingering, lingerTicks, won
	g.keepScore(kit)
	g.result.record = g.result.record && g.rules.score == g.best(kit) // another window may have beaten it since
	kit.EndRound(uint32(g.rules.score))
	if kit.Best() == 0 {
		kit.Save(playedSlot, 1)
	}
	if won {
		playTwo(kit, 784, 1047)
		playTwo(kit, 1319, 1568)
	} else {
		g.view.snake.crashed = true
		playTwo(kit, 622, 523)
		playTwo(kit, 440, 330)
	}
}

func (g *Game) linger(kit game.Kit) {
	g.view.panel.update(&g.rules)
	g.wait--
	g.view.rollUp()
	g.view.rollDown(g.result, g.wait)
	if g.wait > 0 {
		return
	}
	g.phase = atResult
	g.view.showResult(g.result, g.best(kit))
	if g.result.record {
		playTwo(kit, 1568, 2093)
	}
}

func playTwo(kit game.Kit, firstHz, secondHz uint16) {
	kit.Tone(firstHz, 2)
	kit.Tone(secondHz, 2)
}
