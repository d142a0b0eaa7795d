package tictactoe

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

// wipeTicks is enough for any change of screen.
const wipeTicks = 8

func sitAt(t *testing.T, device gametest.Device, saves ...gametest.Save) table {
	g := New()
	return table{gametest.Start(t, gametest.On(device, g), 1, saves...), t, g}
}

func sizeOf(layout game.Layout) string { return fmt.Sprintf("%dx%d", layout.Width, layout.Height) }

func inEachSmallLayout(t *testing.T, test func(t *testing.T, layout game.Layout)) {
	for _, layout := range New().Layouts()[1:] {
		t.Run(sizeOf(layout), func(t *testing.T) { test(t, layout) })
	}
}

// steer marks cells by number with the arrows and A.
func (p table) steer(numbers ...uint8) {
	for _, n := range numbers {
		if p.game.opponent != secondPlayer && !p.game.round.xToMove {
			p.Tick(waitTicks)
		}
		p.keys(game.Up|game.Left, game.Up|game.Left)
		p.keys(slices.Repeat([]game.Buttons{game.Right}, int(n%3))...)
		p.keys(slices.Repeat([]game.Buttons{game.Down}, int(n/3))...)
		p.Tap(game.A)
	}
}

func TestEverySmallScreenByButtons(t *testing.T) {
	inEachSmallLayout(t, func(t *testing.T, layout game.Layout) {
		p := sitAt(t, gametest.Device{Layout: layout, NoTouch: true}, gametest.Save{Slots: [game.Slots]uint16{65535, 120, 7}})
		golden := func(name string, after int) {
			p.Tick(after)
			p.Golden(sizeOf(layout) + "-" + name)
		}
		golden("start", 0)
		p.Tap(game.A)
		p.steer(1, 4)
		p.Tap(game.Left)
		golden("board", waitTicks)
		p.steer(7)
		golden("strike-column", strikeSteps)
		golden("human-wins", resultTicks)
		p.keys(game.Left, game.A, game.Right, game.Right, game.Down)
		golden("unbeatable", wipeTicks)
		p.keys(game.Right, game.Up, game.Right, game.A)
		p.steer(0, 1, 4, 2)
		golden("two-players", 0)
		p.steer(8)
		golden("strike-diagonal", strikeSteps)
		p.Tick(resultTicks)
		p.Tap(game.Left)
		golden("x-wins", 0)
		p.keys(game.Right, game.A)
		p.steer(0, 2, 1, 4, 5, 6)
		golden("strike-rising", strikeSteps)
	})
}

func TestWithNoTouchTheFullScreenShowsTheKeysPlace(t *testing.T) {
	sitAt(t, gametest.Device{NoTouch: true}).Golden("start-no-touch")
}

// gametest also fails on any stray pixel, which presses in the middle of a wipe might leave.
func TestButtonsScoreTheSameInEveryLayout(t *testing.T) {
	play := func(device gametest.Device) []gametest.Round {
		p, random := sitAt(t, device), rand.New(rand.NewPCG(1, 2))
		buttons := []game.Buttons{game.A, game.A, game.Up, game.Down, game.Left, game.Right}
		for range 2000 {
			p.Tap(buttons[random.IntN(len(buttons))])
		}
		return p.Rounds()
	}
	want := play(gametest.Device{})
	if len(want) < 5 {
		t.Fatalf("the rounds are only %v", want)
	}
	inEachSmallLayout(t, func(t *testing.T, layout game.Layout) {
		if got := play(gametest.Device{Layout: layout, NoTouch: true}); !slices.Equal(got, want) {
			t.Errorf("rounds %v, want %v", got, want)
		}
	})
}

func TestTouchIsInTheLayoutsOwnPixels(t *testing.T) {
	inEachSmallLayout(t, func(t *testing.T, layout game.Layout) {
		p := sitAt(t, gametest.Device{Layout: layout})
		l := p.game.view.look()
		left, right := l.opponents.X+4, l.opponents.X+l.opponents.W-4
		for i, x := range []int16{left, right, right, left, right, right, right} {
			p.TapAt(x, l.opponents.Y+4)
			if want := []opponent{easy, medium, unbeatable, medium, unbeatable, secondPlayer, secondPlayer}[i]; p.game.opponent != want {
				t.Fatalf("tap %d chose opponent %d, want %d", i, p.game.opponent, want)
			}
		}
		p.TapAt(right, l.starters.Y+4)
		p.tapButton(playButton)
		bars := l.board.bars
		for _, beside := range []point{{bars.X - 4, bars.Y + 9}, {bars.X + bars.W + 4, bars.Y + bars.H - 1}} {
			if p.TapAt(beside.x, beside.y); p.game.round.x != 0 {
				t.Fatalf("a tap beside the board, at %v, played a move", beside)
			}
		}
		for _, cell := range []cells{cell0, cell3, cell4, cell5, cell8} {
			middle := p.game.view.square(cell, 0)
			p.TapAt(middle.X, middle.Y)
		}
		p.Tick(resultTicks + wipeTicks)
		p.wantText("X WINS")
		if p.tapButton(setupButton); p.game.phase != choosing || p.game.round.o != cell3|cell5 {
			t.Errorf("after Setup the state is %+v", p.game.state)
		}
	})
}
