// Package tictactoe is noughts and crosses, by touch or buttons, against three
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
	onMenu       bool

	hasMenu bool
}

// New returns the game.
func New() *Game { return &Game{view: newView(device{})} }

// Info implements game.Game.
func (*Game) Info() game.Info {
	return game.Info{Name: "tictactoe", Title: "Tic-Tac-Toe", TickMillis: 30}
}

// Start implements game.Game.
func (g *Game) Start(kit game.Kit) {
	// A board's view is ready when it is compiled, so only a computer makes another.
	if d := (device{game.DeviceOf(kit)}); d != g.view.device {
		g.view = newView(d)
	}
	g.state = state{usingKeys: !g.view.HasTouch(), hasMenu: game.HasMenu(kit)}
	game.IgnoreDoubleTap(kit)
	g.view.start()
	g.show(kit)
}

// Screen implements game.Game.
func (g *Game) Screen() game.Screen { return &g.view.scene }

// Tick implements game.Game.
func (g *Game) Tick(kit game.Kit, in game.Input) {
	if in.Pressed != 0 {
		g.usingKeys = !in.Pressed.Has(game.Touch)
	}
	touched := g.view.touchedButton(in)
	switch g.phase {
	case choosing:
		g.choose(kit, in.Pressed, touched)
	case playing:
		g.play(kit, in)
	case finished:
		if g.ticks++; g.ticks == resultTicks {
			g.phase, g.onSetup, g.onMenu = gameOver, false, false
		}
	case gameOver:
		g.offerRematch(kit, in.Pressed, touched)
	}
	g.show(kit)
}

// choose runs the start screen.
func (g *Game) choose(kit game.Kit, pressed game.Buttons, touched uint8) {
	switch {
	case pressed.Has(game.A) || touched == playButton:
		g.beginRound(kit)
	case touched <= uint8(secondPlayer):
		g.opponent = opponent(touched)
	case touched <= xFirstButton:
		g.xStarts = touched == xFirstButton
	case pressed.Has(game.Up | game.Down):
		g.onStarterRow = pressed.Has(game.Down)
	case pressed.Has(game.Left|game.Right) && g.onStarterRow:
		g.xStarts = pressed.Has(game.Right)
	case pressed.Has(game.Left) && g.opponent > easy:
		g.opponent--
	case pressed.Has(game.Right) && g.opponent < secondPlayer:
		g.opponent++
	default:
		return
	}
	playClick(kit)
}

// offerRematch runs the end screen.
func (g *Game) offerRematch(kit game.Kit, pressed game.Buttons, touched uint8) {
	switch {
	case game.HasMenu(kit) && (pressed.Has(game.A) && g.onMenu || touched == menuButton):
		game.Leave(kit)
	case pressed.Has(game.A) && g.onSetup || touched == setupButton:
		g.phase = choosing
		game.IgnoreDoubleTap(kit)
	case pressed.Has(game.A) || touched == playButton:
		g.beginRound(kit)
	case pressed.Has(game.Left | game.Right):
		g.onSetup, g.onMenu = pressed.Has(game.Left), false
	case game.HasMenu(kit) && pressed.Has(game.Up|game.Down):
		g.onMenu = pressed.Has(game.Up)
	default:
		return
	}
	playClick(kit)
}

func (g *Game) beginRound(kit game.Kit) {
	game.IgnoreDoubleTap(kit)
	g.phase, g.ticks, g.round = playing, 0, round{xToMove: g.xStarts}
	g.column, g.row = 1, 1
}

// play runs the board until the last move.
func (g *Game) play(kit game.Kit, in game.Input) {
	if !g.view.isOnBoard(in) {
		in.Pressed &^= game.Touch
	}
	g.moveCursor(in)
	var move cells
	if !g.round.xToMove && g.opponent != secondPlayer {
		move = g.computerMove(kit)
	} else if in.Pressed.Has(game.A | game.Touch) {
		move = cellAt(g.column, g.row)
	}
	if move != 0 {
		g.place(kit, move)
	}
}

func (g *Game) moveCursor(in game.Input) {
	switch pressed := in.Pressed; {
	case pressed.Has(game.Touch):
		g.column, g.row = g.view.touchedCell(in)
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

// computerMove thinks through the wait and returns no cell. It moves in a tick of its own.
func (g *Game) computerMove(kit game.Kit) cells {
	if g.ticks == 0 {
		g.computer.begin(g.opponent, g.round.position())
	}
	if g.ticks++; g.ticks <= thinkingTicks {
		g.computer.think()
		return 0
	}
	return g.computer.move(kit.Rand())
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
		playResult(kit, result, g.opponent)
	}
}

// tallySlot is where the save counts an outcome. Saves outlive releases, so it must never change.
func tallySlot(against opponent, result outcome) uint8 { return 3*uint8(against) + uint8(result) }

func (g *Game) show(kit game.Kit) {
	for result := range undecided {
		g.tally[result] = kit.Saved(tallySlot(g.opponent, result))
	}
	g.view.show(&g.state)
}
