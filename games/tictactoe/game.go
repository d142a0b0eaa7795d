// Package tictactoe is noughts and crosses for a touch screen, against three
// levels of computer or a second player.
//
// Its lesson is a rule of thumb (computer.go) against minimax (search.go).
package tictactoe

import "github.com/pocketcade/pocketcade/game"

// resultTicks is how long the finished board stays up: three seconds.
const resultTicks = 100

type phase uint8

const (
	choosing phase = iota // the start screen
	playing
	finished // the board, after the last move
	gameOver // the end screen
)

// Game is tic-tac-toe. Make one with New.
type Game struct {
	state
	computer computer
	view     view
}

// state is all that the view shows.
type state struct {
	phase    phase
	ticks    uint8 // since the last move
	opponent opponent
	xStarts  bool
	round    round
	tally    [undecided]uint16 // against this opponent, by outcome

	// The keyboard's place on each screen shows only while keys are in use.
	usingKeys    bool
	onStarterRow bool
	column, row  uint8
	onSetup      bool
}

// New returns the game.
func New() *Game { return &Game{view: newView()} }

// Info implements game.Game.
func (*Game) Info() game.Info {
	return game.Info{Name: "tictactoe", Title: "Tic-Tac-Toe", TickMillis: 30}
}

// Start implements game.Game.
func (g *Game) Start(kit game.Kit) {
	g.state = state{}
	g.loadTally(kit)
	g.view.start()
	g.view.show(&g.state)
}

// Screen implements game.Game.
func (g *Game) Screen() game.Screen { return &g.view.scene }

// Tick implements game.Game.
func (g *Game) Tick(kit game.Kit, in game.Input) {
	if in.Pressed != 0 {
		g.usingKeys = !in.Pressed.Has(game.Touch)
	}
	switch g.phase {
	case choosing:
		g.choose(kit, in)
	case playing:
		g.play(kit, in)
	case finished:
		if g.ticks++; g.ticks == resultTicks {
			g.phase, g.onSetup = gameOver, false
		}
	case gameOver:
		g.offerRematch(kit, in)
	}
	g.view.show(&g.state)
}

// choose runs the start screen.
func (g *Game) choose(kit game.Kit, in game.Input) {
	opponent, xStarts := g.opponent, g.xStarts
	switch pressed := in.Pressed; {
	case pressed.Has(game.A) || g.view.play.touched(in):
		g.beginRound(kit)
		return
	case pressed.Has(game.Touch):
		opponent, xStarts = g.view.touchedChoice(in, opponent, xStarts)
	case pressed.Has(game.Up | game.Down):
		g.onStarterRow = pressed.Has(game.Down)
	case pressed.Has(game.Left|game.Right) && g.onStarterRow:
		xStarts = pressed.Has(game.Right)
	case pressed.Has(game.Left) && opponent > easy:
		opponent--
	case pressed.Has(game.Right) && opponent < secondPlayer:
		opponent++
	}
	if opponent != g.opponent || xStarts != g.xStarts {
		g.opponent, g.xStarts = opponent, xStarts
		g.loadTally(kit)
		playClick(kit)
	}
}

// offerRematch runs the end screen.
func (g *Game) offerRematch(kit game.Kit, in game.Input) {
	if in.Pressed.Has(game.Left | game.Right) {
		g.onSetup = in.Pressed.Has(game.Left)
	}
	switch confirmed := in.Pressed.Has(game.A); {
	case confirmed && g.onSetup || g.view.setup.touched(in):
		g.phase = choosing
		playClick(kit)
	case confirmed || g.view.play.touched(in):
		g.beginRound(kit)
	}
}

func (g *Game) beginRound(kit game.Kit) {
	g.phase, g.ticks, g.round = playing, 0, round{xToMove: g.xStarts}
	g.column, g.row = 1, 1
	playClick(kit)
}

// play runs the board until the last move.
func (g *Game) play(kit game.Kit, in game.Input) {
	g.moveCursor(in)
	if !g.round.xToMove && g.opponent != secondPlayer {
		g.playComputer(kit)
	} else if in.Pressed.Has(game.A | game.Touch) {
		g.place(kit, cellAt(g.column, g.row))
	}
}

func (g *Game) moveCursor(in game.Input) {
	switch pressed := in.Pressed; {
	case pressed.Has(game.Touch):
		g.column, g.row = touchedCell(in)
		return
	case pressed.Has(game.Left) && g.column > 0:
		g.column--
	case pressed.Has(game.Right) && g.column < 2:
		g.column++
	}
	switch pressed := in.Pressed; {
	case pressed.Has(game.Up) && g.row > 0:
		g.row--
	case pressed.Has(game.Down) && g.row < 2:
		g.row++
	}
}

// playComputer thinks through the wait, and moves in a tick of its own at the end of it.
func (g *Game) playComputer(kit game.Kit) {
	if g.ticks == 0 {
		g.computer.begin(g.opponent, g.round.position())
	}
	if g.ticks++; g.ticks <= thinkingTicks {
		g.computer.think()
	} else {
		g.place(kit, g.computer.move(kit.Rand()))
	}
}

func (g *Game) place(kit game.Kit, move cells) {
	byX := g.round.xToMove
	if !g.round.play(move) {
		playRefusal(kit)
		return
	}
	g.ticks = 0
	playMark(kit, byX)
	if result := g.round.outcome(); result != undecided {
		g.phase = finished
		kit.EndRound(uint32(result))
		kit.Tally(tallySlot(g.opponent, result))
		g.loadTally(kit)
		playResult(kit, result, g.opponent)
	}
}

// tallySlot is where the save counts an outcome. Saves outlive releases, so it must never change.
func tallySlot(against opponent, result outcome) uint8 { return 3*uint8(against) + uint8(result) }

func (g *Game) loadTally(kit game.Kit) {
	for result := range undecided {
		g.tally[result] = kit.Saved(tallySlot(g.opponent, result))
	}
}
