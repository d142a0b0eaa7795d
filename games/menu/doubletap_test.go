package menu

import (
	"bytes"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

// doubleTapTicks outlasts a double tap, in any of the games.
const doubleTapTicks = 12

type action func(p *gametest.Player)

func key(b game.Buttons) action { return func(p *gametest.Player) { p.Tap(b) } }

// tap takes two ticks, since the menu acts as the touch lifts.
func tap(x, y int16) action {
	return func(p *gametest.Player) {
		p.TapAt(x, y)
		p.Tick(1)
	}
}

func wait(ticks int) action { return func(p *gametest.Player) { p.Tick(ticks) } }

// slowly does each action in turn, as someone who does not double tap.
func slowly(actions ...action) action {
	return func(p *gametest.Player) {
		for _, do := range actions {
			do(p)
			p.Tick(doubleTapTicks)
		}
	}
}

var (
	pause      = action((*gametest.Player).Pause)
	openFlappy = tap(82, 94)
	openSnake  = tap(238, 186)
	twoPlayers = slowly(tap(82, 186), tap(265, 100))
	// The first player, who is O, takes the top row.
	oWins = slowly(twoPlayers, tap(160, 200), tap(88, 48), tap(88, 118), tap(163, 48), tap(163, 118), tap(238, 48), wait(100))
)

func TestNoDoubleTapFallsThroughToTheNextScreen(t *testing.T) {
	for name, c := range map[string]struct{ reach, press action }{
		"Flappy's card":            {wait(0), openFlappy},
		"the runner's card":        {wait(0), tap(238, 94)},
		"tic-tac-toe's card":       {wait(0), tap(82, 186)},
		"Snake's card":             {wait(0), openSnake},
		"A on a card":              {key(game.Down), key(game.A)},
		"Flappy's game over":       {slowly(openFlappy, key(game.A), wait(45)), tap(160, 120)},
		"A on Flappy's game over":  {slowly(openFlappy, key(game.A), wait(45)), key(game.A)},
		"Start Game":               {twoPlayers, tap(160, 200)},
		"A on Start Game":          {twoPlayers, key(game.A)},
		"Play Again":               {oWins, tap(160, 200)},
		"A on Setup":               {slowly(oWins, key(game.Left)), key(game.A)},
		"A on Menu":                {slowly(oWins, key(game.Up)), key(game.A)},
		"the pad on Snake's title": {openSnake, tap(265, 135)},
		"the pause mark":           {openSnake, tap(310, 230)},
		"RESUME":                   {slowly(twoPlayers, tap(160, 200), pause), tap(160, 116)},
		"A on RESUME":              {slowly(twoPlayers, tap(160, 200), pause), key(game.A)},
		"MENU":                     {slowly(openFlappy, pause), tap(120, 156)},
		"A on MENU":                {slowly(openFlappy, pause, key(game.Down)), key(game.A)},
	} {
		t.Run(name, func(t *testing.T) {
			after := func(secondPress bool, gap int) []byte {
				p := gametest.Start(t, New(), 1)
				slowly(c.reach)(p)
				end := p.Ticks() + 30
				c.press(p)
				if p.Tick(gap / int(p.Info().TickMillis)); secondPress {
					c.press(p)
				}
				p.Tick(end - p.Ticks())
				return p.Picture().Pix
			}
			single := after(false, 0)
			if !bytes.Equal(after(true, 240), single) {
				t.Error("a second press after 240 ms acted on the next screen")
			}
			if bytes.Equal(after(true, 500), single) {
				t.Error("a second press after half a second did nothing")
			}
		})
	}
}
