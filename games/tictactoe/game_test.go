package tictactoe

import (
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

const (
	waitTicks      = 33 // a second
	doubleTapTicks = 12
)

// table is a game and someone playing it by touch.
type table struct {
	*gametest.Player
	t    *testing.T
	game *Game
}

func sit(t *testing.T, seed uint32, saves ...gametest.Save) table {
	g := New()
	return table{gametest.Start(t, g, seed, saves...), t, g}
}

func (p table) tapButton(index uint8) {
	b := &p.game.view.buttons[index]
	p.TapAt(b.X+b.W/2, b.Y+b.H/2)
}

func (p table) begin(against opponent, xStarts bool) {
	p.tapButton(uint8(against))
	if xStarts {
		p.tapButton(xFirstButton)
	}
	p.tapButton(playButton)
}

// mark taps cells by number, giving the computer its wait before each.
func (p table) mark(numbers ...int16) {
	for _, n := range numbers {
		if p.game.opponent != secondPlayer && !p.game.round.xToMove {
			p.Tick(waitTicks)
		}
		p.TapAt(90+70*(n%3), 50+70*(n/3))
	}
}

func (p table) keys(buttons ...game.Buttons) {
	for _, b := range buttons {
		p.Tap(b)
	}
}

func (p table) wantText(text string) {
	p.t.Helper()
	if !slices.Contains(p.Texts(), text) {
		p.t.Errorf("the screen says %q, want %q", p.Texts(), text)
	}
}

// playOut takes the first free cell until the end screen is up.
func (p table) playOut() {
	for p.game.phase != gameOver {
		if free := p.game.round.position().free(); p.game.phase == playing && p.game.round.xToMove {
			p.mark(int16((free.first() - 1).count()))
		} else {
			p.Tick(1)
		}
	}
}

func TestByDefaultEasyOpensInACornerAfterASecond(t *testing.T) {
	p := sit(t, 1)
	p.Tap(game.A)
	if p.Tick(waitTicks - 1); p.game.round.o != 0 {
		t.Error("the computer moved early")
	}
	if p.Tick(1); p.game.opponent != easy || p.game.round.o&corners == 0 {
		t.Errorf("the state is %+v", p.game.state)
	}
}

func TestOneFourSevenBeatsEasy(t *testing.T) {
	for seed := range uint32(8) {
		p := sit(t, 1+seed)
		p.TapAt(160, 200)
		p.mark(1, 4, 7)
		if want := []gametest.Round{{Tick: 1 + 3*(waitTicks+1), Score: 2}}; !slices.Equal(p.Rounds(), want) {
			t.Errorf("seed %d: rounds %v, want %v", 1+seed, p.Rounds(), want)
		}
	}
}

func TestOnlyTheButtonsInteriorResponds(t *testing.T) {
	for point, want := range map[[2]int16]phase{
		{61, 181}: playing, {258, 218}: playing,
		{60, 200}: choosing, {259, 200}: choosing, {160, 180}: choosing, {160, 219}: choosing, {20, 200}: choosing,
	} {
		p := sit(t, 1)
		if p.TapAt(point[0], point[1]); p.game.phase != want {
			t.Errorf("a tap at %v leads to phase %d, want %d", point, p.game.phase, want)
		}
	}
}

func TestEveryPointOfTheBoardAndNoOtherBelongsToACell(t *testing.T) {
	for point, want := range map[[2]int16]cells{
		{55, 15}: cell0, {124, 79}: cell0, {125, 79}: cell1, {275, 15}: cell2, {120, 80}: cell3, {125, 80}: cell4,
		{194, 149}: cell4, {195, 149}: cell5, {55, 225}: cell6, {194, 150}: cell7, {275, 225}: cell8,
		{0, 0}: 0, {30, 120}: 0, {290, 120}: 0, {160, 5}: 0, {160, 235}: 0,
		{291, 230}: 0, {310, 213}: 0, // just outside the pause mark's corner
	} {
		p := sit(t, 1)
		p.begin(secondPlayer, true)
		if p.TapAt(point[0], point[1]); p.game.round.x != want {
			t.Errorf("a tap at %v marks %09b, want %09b", point, p.game.round.x, want)
		}
	}
}

func TestATakenCellKeepsTheTurn(t *testing.T) {
	p := sit(t, 1)
	p.begin(secondPlayer, true)
	if p.mark(4, 4); p.Tone() != noteG3 {
		t.Errorf("the refusal sounds at %d Hz", p.Tone())
	}
	if p.mark(0); p.game.round != (round{x: cell4, o: cell0, xToMove: true}) {
		t.Errorf("the round is %+v", p.game.round)
	}
}

func TestOnlyAFreshTouchInTurnCounts(t *testing.T) {
	p := sit(t, 1)
	p.Touch(160, 200) // starts the game, and stays on cell 7
	p.Tick(2 * waitTicks)
	p.Touch(160, 50)
	p.Tick(1)
	p.Lift()
	p.mark(4)
	p.TapAt(160, 50) // in the computer's wait
	if p.Tick(2 * waitTicks); p.game.round.x != cell4 {
		t.Errorf("X has %09b, want only the middle", p.game.round.x)
	}
}

func TestResultsScoreAndAreTalliedByOpponent(t *testing.T) {
	var save gametest.Save
	for _, r := range []struct {
		against opponent
		xStarts bool
		moves   []int16
		score   uint32
		text    string
	}{
		{secondPlayer, true, []int16{0, 3, 1, 4, 2}, 2, "X WINS"},
		{secondPlayer, true, []int16{0, 1, 2, 3, 5, 4, 7, 6, 8}, 2, "X WINS"}, // on the ninth move
		{secondPlayer, false, []int16{0, 3, 1, 4, 2}, 0, "O WINS"},
		{secondPlayer, true, []int16{0, 1, 2, 4, 3, 5, 7, 6, 8}, 1, "DRAW"},
		{easy, false, []int16{1, 4, 7}, 2, "HUMAN WINS"},
		{unbeatable, true, nil, 0, "CPU WINS"},
	} {
		p := sit(t, 1, save)
		p.begin(r.against, r.xStarts)
		p.mark(r.moves...)
		p.playOut()
		p.wantText(r.text)
		if want := []gametest.Round{{Tick: p.Ticks() - 100, Score: r.score}}; !slices.Equal(p.Rounds(), want) {
			t.Errorf("%s: rounds %v, want %v", r.text, p.Rounds(), want)
		}
		save = p.Save()
	}
	if want := [game.Slots]uint16{2: 1, 6: 1, 9: 1, 10: 1, 11: 2}; save.Slots != want {
		t.Errorf("the slots are %v, want %v", save.Slots, want)
	}
}

func TestATallyNeverWraps(t *testing.T) {
	won := tallySlot(easy, xWon)
	var save gametest.Save
	save.Slots[won] = 65534
	p := sit(t, 1, save)
	for range 2 {
		p.tapButton(playButton)
		p.mark(1, 4, 7)
		p.playOut()
		p.wantText("65535")
	}
	if got := p.Save().Slots[won]; got != 65535 || len(p.Rounds()) != 2 {
		t.Errorf("after the rounds %v the tally is %d", p.Rounds(), got)
	}
}

// The timers are a byte wide, and each screen that waits for a person outlasts one.
func TestALongWaitChangesNothing(t *testing.T) {
	p := sit(t, 1)
	for _, reach := range []func(){func() {}, func() { p.begin(easy, true) }, p.playOut} {
		reach()
		before := p.game.state
		if p.Tick(300); p.game.state != before {
			t.Errorf("waiting changed %+v to %+v", before, p.game.state)
		}
	}
}

func TestKeysReachEverything(t *testing.T) {
	p := sit(t, 1)
	p.keys(game.Left, game.Right, game.Right, game.Right, game.Right, game.Down, game.Right)
	p.Golden("start-keys")
	p.Tap(game.A)
	p.Tick(doubleTapTicks)
	p.keys(game.A, game.Up, game.Up, game.A, game.Left, game.Left, game.A)
	p.keys(game.Down, game.A, game.Down|game.Right, game.Down, game.Right, game.Right)
	if want := (round{x: cell4 | cell0, o: cell1 | cell3, xToMove: true}); p.game.round != want {
		t.Fatalf("the round is %+v, want %+v", p.game.round, want)
	}
	p.Golden("cursor")
	p.Tap(game.A)
	p.Tick(resultTicks)
	p.Tap(game.Left)
	p.Golden("end-keys")
	p.Tap(game.A)
	p.wantText("Start Game")
}

func TestPlayAgainAndSetupKeepTheChoices(t *testing.T) {
	p := sit(t, 1)
	p.begin(medium, true)
	p.playOut()
	if p.TapAt(160, 200); p.game.phase != playing || p.game.round != (round{xToMove: true}) {
		t.Fatalf("after Play Again the state is %+v", p.game.state)
	}
	p.playOut()
	if p.TapAt(30, 200); p.game.phase != choosing || p.game.opponent != medium || !p.game.xStarts {
		t.Errorf("after Setup the state is %+v", p.game.state)
	}
}

func TestStartResetsEverything(t *testing.T) {
	p := sit(t, 1)
	p.begin(unbeatable, true)
	p.Tap(game.A)
	p.Tick(3)
	if p.Back(); p.game.state != (state{}) {
		t.Errorf("the state is %+v", p.game.state)
	}
	p.Golden("start")
}

func TestEveryLineIsStruckThrough(t *testing.T) {
	for _, line := range lines {
		p := sit(t, 1)
		p.begin(secondPlayer, true)
		others := each(allCells &^ line)
		for i, cell := range each(line) {
			p.mark(int16((cell - 1).count()), int16((others[i] - 1).count()))
		}
		p.Tick(strikeSteps)
		picture := p.Picture()
		for _, cell := range each(allCells) {
			middle := p.game.view.square(cell, 0)
			color := picture.RGBAAt(int(middle.X), int(middle.Y))
			if struck := color.R == 255 && color.G == 255 && color.B == 0; struck != (cell&line != 0) {
				t.Errorf("line %09b: the middle of cell %09b is %v", line, cell, color)
			}
		}
	}
}

func TestScreens(t *testing.T) {
	p := sit(t, 1, gametest.Save{Slots: [game.Slots]uint16{65535, 65535, 65535}})
	p.begin(easy, false)
	p.Golden("board")
	p.mark(1, 4, 7)
	p.Tick(strikeSteps)
	p.Golden("strike-column")
	p.playOut()
	p.Golden("human-wins")

	p = sit(t, 1)
	p.begin(unbeatable, true)
	p.playOut()
	p.Golden("cpu-wins")

	p = sit(t, 1)
	p.begin(secondPlayer, false)
	p.mark(2, 0, 4, 5, 6)
	p.Tick(strikeSteps)
	p.Golden("strike-diagonal")
	p.playOut()
	p.TapAt(160, 200)
	p.mark(0, 1, 2, 4, 3, 5, 7, 6, 8)
	p.playOut()
	p.Golden("draw")
}

func TestSampleReplay(t *testing.T) {
	p := gametest.Replay(t, New(), "sample.replay")
	var scores []uint32
	for _, r := range p.Rounds() {
		scores = append(scores, r.Score)
	}
	if want := []uint32{2, 0, 1}; !slices.Equal(scores, want) || !p.Shows("GAME OVER") {
		t.Errorf("scores %v, want %v; the screen says %q", scores, want, p.Texts())
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	p := sit(t, 1)
	everyScreen := func() {
		p.begin(unbeatable, false)
		p.playOut()
		p.tapButton(setupButton)
	}
	if allocations := gametest.Allocations(func() { everyScreen(); everyScreen() }); allocations != nil {
		t.Errorf("allocations at %q", allocations)
	}
}
