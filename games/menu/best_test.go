package menu

import (
	"fmt"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

func TestCardsShowWhatWasReallyPlayed(t *testing.T) {
	for name, c := range map[string]struct {
		play action
		want string
	}{
		"Flappy with no flap": {slowly(openFlappy, key(game.A), wait(30)), "0"},
		"Snake into a wall":   {slowly(openSnake, tap(147, 165), key(game.Down), wait(30)), "0"},
		"a win for O":         {oWins, "a win"},
		"a loss": {slowly(tap(82, 186), tap(170, 100), tap(160, 200), wait(33), tap(163, 48), wait(33), tap(163, 188), wait(33),
			tap(88, 118), wait(33)), "a loss"},
		"Snake, left in mid-round":  {slowly(openSnake, key(game.A), key(game.Up), wait(10)), "1"},
		"Flappy, left at its title": {openFlappy, ""},
	} {
		p := gametest.Start(t, New(), 1)
		slowly(c.play, pause, tap(160, 156))(p)
		wantRunning(t, p, "menu")
		texts, got := p.Texts(), ""
		if i := slices.Index(texts, "Best:"); i >= 0 {
			got = texts[i+1]
		}
		if got != c.want {
			t.Errorf("after %s the menu says %q, want a best of %q", name, texts, c.want)
		}
	}
}

// Earlier releases kept these tallies too, with a best score of 0.
func TestOldTalliesShowInEachLayout(t *testing.T) {
	for _, layout := range New().Layouts() {
		for slot, want := range map[int]string{0: "a loss", 3: "a loss", 6: "a loss", 9: "a win"} {
			save := gametest.Save{Game: "tictactoe"}
			save.Slots[slot] = 1
			p := gametest.Start(t, gametest.On(gametest.Device{Layout: layout}, New()), 1, save)
			if p.Tap(game.Down); !p.Shows(want) {
				t.Errorf("%v: with a tally in slot %d the menu says %q, want %q", layout, slot, p.Texts(), want)
			}
		}
	}
}

func TestTicTacToesEndScreenLeadsToTheMenu(t *testing.T) {
	const a, up, down, left, right = game.A, game.Up, game.Down, game.Left, game.Right
	for i, layout := range New().Layouts() {
		button := []action{tap(25, 20), tap(80, 69), tap(43, 40)}[i]
		for _, leave := range []action{key(a), button} {
			p := gametest.Start(t, gametest.On(gametest.Device{Layout: layout}, New()), 1)
			for _, b := range []game.Buttons{down, a, right, right, right, a, left, a, up, a, right, down, a, up, a, right, down, a} {
				p.Tap(b)
			}
			p.Tick(110)
			p.Tap(up)
			p.Golden(fmt.Sprintf("%dx%d-tictactoe-end", layout.Width, layout.Height))
			leave(p)
			wantRunning(t, p, "menu")
		}
	}
}
