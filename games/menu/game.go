// Package menu is the launcher: a card for each of the four games, with its
// picture and its best score.
//
// It is a game like any other. Info marks it as a launcher, and Kit.Launch
// hands the console to the chosen game until the player leaves that.
package menu

//go:generate go run github.com/pocketcade/pocketcade art art

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/flappy"
	"github.com/pocketcade/pocketcade/games/runner"
	"github.com/pocketcade/pocketcade/games/snake"
	"github.com/pocketcade/pocketcade/games/tictactoe"
)

// The cards lie in two rows of two, numbered in reading order. So one bit of
// a card's number is its column, and the other its row.
const (
	rightColumn = 1 << iota
	bottomRow
	cardCount
)

// Game is the menu.
type Game struct {
	games    [cardCount]game.Game
	chosen   uint8
	pressing bool // a finger came down on the chosen card, and has not lifted
	view     view
}

//go:section .progmem.firstFlappy
var firstFlappy = *flappy.New()

//go:section .progmem.firstTictactoe
var firstTictactoe = *tictactoe.New()

//go:section .progmem.firstSnake
var firstSnake = *snake.New()

// New returns the menu. On a board its games take turns in one piece of RAM.
func New() *Game {
	return &Game{
		games: [...]game.Game{game.Shared(&firstFlappy), game.Shared[runner.Game](nil), game.Shared(&firstTictactoe), game.Shared(&firstSnake)},
		view:  newView(look{}),
	}
}

// Info implements game.Game.
func (*Game) Info() game.Info {
	return game.Info{Name: "menu", Title: "Pocketcade", TickMillis: 30, Launcher: true}
}

// Screen implements game.Game.
func (g *Game) Screen() game.Screen { return &g.view.scene }

// Start implements game.Game. The choice stays on the game just left.
func (g *Game) Start(kit game.Kit) {
	// On a board every Device is the same, so New has done this and the code is left out.
	if l := (look{game.DeviceOf(kit)}); l != g.view.look {
		g.view = newView(l)
	}
	g.pressing = false
	for i := range uint8(cardCount) {
		card, name, p := &g.view.cards[i], g.games[i].Info().Name, &proofs[i]
		card.best.Value, card.played = p.score(kit.BestOf(name), p.filledSlots(kit, name))
	}
	game.IgnoreDoubleTap(kit)
	g.view.show()
	g.view.choose(g.chosen)
}

// Tick implements game.Game.
func (g *Game) Tick(kit game.Kit, in game.Input) {
	before := g.chosen
	g.followArrows(in.Pressed)
	tapped := g.view.device.HasTouch() && g.followFinger(in)
	if g.chosen != before {
		g.view.choose(g.chosen)
		kit.Tone(1319, 1)
	}
	if tapped || in.Pressed.Has(game.A) {
		kit.Launch(g.games[g.chosen])
	}
}

func (g *Game) followArrows(pressed game.Buttons) {
	if pressed.Has(game.Left) {
		g.chosen &^= rightColumn
	}
	if pressed.Has(game.Right) {
		g.chosen |= rightColumn
	}
	if pressed.Has(game.Up) {
		g.chosen &^= bottomRow
	}
	if pressed.Has(game.Down) {
		g.chosen |= bottomRow
	}
}

// followFinger chooses the card that is touched, and reports whether the
// finger has just lifted from it. Sliding off the card calls the tap off.
func (g *Game) followFinger(in game.Input) (tapped bool) {
	if !g.pressing && !in.Pressed.Has(game.Touch) {
		return false
	}
	card, onCard := g.view.cardAt(in.X, in.Y)
	if in.Pressed.Has(game.Touch) && onCard {
		g.chosen, g.pressing = card, true
	}
	if !g.pressing || in.Held.Has(game.Touch) {
		return false
	}
	g.pressing = false
	return onCard && card == g.chosen
}
