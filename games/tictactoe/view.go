package tictactoe

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

// The first four buttons are numbered as the opponents are.
const (
	oFirstButton = iota + uint8(secondPlayer) + 1
	xFirstButton
	playButton
	setupButton
	menuButton
	buttonCount
)

// view holds the items of all three screens, and hides those not in use.
// Clearing the scene instead would repaint every pixel.
type view struct {
	device
	scene scene.Scene
	frame frame

	// The start screen and the end screen.
	headings [2]heading
	buttons  [buttonCount]button
	tally    tally
	counts   [undecided]scene.Number

	// The board.
	board  board
	strike strike
}

func newView(d device) view {
	l := d.look()
	// A choice has a place of its own if there is room, and otherwise its whole row, with arrows.
	choice := func(x, y, width int16, row scene.Rect, arrows trim, label string) button {
		if l.small {
			return button{device: d, Rect: row, trim: arrows, label: label}
		}
		return button{device: d, Rect: scene.Rect{X: x, Y: y, W: width, H: 30}, label: label}
	}
	setup := button{device: d, Rect: l.setup, label: "Setup"}
	menu := button{device: d, Rect: l.menu, label: "Menu"}
	if l.small {
		setup.trim, menu.trim = outline, outline
	}
	return view{
		device:   d,
		frame:    frame{device: d},
		headings: [...]heading{{device: d}, {device: d}},
		tally:    tally{device: d},
		counts:   [...]scene.Number{xWon: d.newCount(0), drawn: d.newCount(1), oWon: d.newCount(2)},
		buttons: [...]button{
			easy:         choice(10, 85, 45, l.opponents, rightArrow, "Easy"),
			medium:       choice(60, 85, 60, l.opponents, leftArrow|rightArrow, "Medium"),
			unbeatable:   choice(125, 85, 95, l.opponents, leftArrow|rightArrow, "Unbeatable"),
			secondPlayer: choice(225, 85, 85, l.opponents, leftArrow, "2 Players"),
			oFirstButton: choice(60, 120, 95, l.starters, rightArrow, ""),
			xFirstButton: choice(165, 120, 95, l.starters, leftArrow, ""),
			playButton:   {device: d, Rect: l.play, color: l.action, trim: outline},
			setupButton:  setup,
			menuButton:   menu,
		},
		board:  board{device: d},
		strike: strike{device: d},
	}
}

func (v *view) start() {
	v.scene.Clear(scene.Black)
	v.tally.twoPlayers = false
	if v.look().small { // the first screen needs no wipe
		v.set(&state{})
	}
	if !v.look().mono {
		v.scene.Add(&v.frame)
	}
	v.scene.Add(&v.tally)
	v.scene.Add(&v.headings[0])
	v.scene.Add(&v.headings[1])
	for i := range buttonCount {
		v.scene.Add(&v.buttons[i])
	}
	for i := range undecided {
		v.scene.Add(&v.counts[i])
	}
	v.scene.Add(&v.board) // in front, so that its bands are reported first
	v.scene.Add(&v.strike)
}

// show sets the items from the state. The scene works out what that changed.
//
//go:inline
func (v *view) show(s *state) {
	if !v.look().small {
		v.set(s)
		return
	}
	before := v.shownParts()
	v.set(s)
	v.showParts(before.toward(v.shownParts()), s)
}

func (v *view) set(s *state) {
	onBoard := s.phase == playing || s.phase == finished
	v.board.setAway(!onBoard)
	v.strike.Hidden = s.phase != finished
	v.headings[0].Hidden, v.headings[1].Hidden = onBoard, onBoard
	for i := range playButton {
		v.buttons[i].Hidden = s.phase != choosing
	}
	v.buttons[playButton].Hidden, v.buttons[setupButton].Hidden = onBoard, s.phase != gameOver
	v.buttons[menuButton].Hidden = s.phase != gameOver || !s.hasMenu
	// Over SPI, one tick has no time to rename both the tally and the starters.
	if v.tally.twoPlayers == (s.opponent == secondPlayer) {
		v.nameStarters()
	}
	v.showTally(s, onBoard)
	switch s.phase {
	case choosing:
		v.showChoices(s)
	case gameOver:
		v.showResult(s)
	default:
		v.board.show(s)
		v.strike.show(s)
	}
}

func (v *view) showChoices(s *state) {
	l, play := v.look(), &v.buttons[playButton]
	maker, start := "Arduino", "Start Game"
	if l.mono {
		maker = ""
	}
	if !v.HasTouch() {
		start = "A: Start"
	}
	v.headings[0].set(l.makerY, maker, green)
	v.headings[1].set(l.nameY, "Tic Tac Toe", scene.White)
	if play.setLabel(start); l.small {
		play.moveTo(l.play)
		play.setColor(l.action)
	}

	for i := range playButton {
		color := l.idle
		if s.hasChosen(i) {
			if color = l.chosen; s.usingKeys && s.onStarterRow == (i >= oFirstButton) {
				color = l.focus
			}
		}
		v.buttons[i].setColor(color)
	}
}

func (v *view) nameStarters() {
	o, x := "CPU first", "You first"
	if v.tally.twoPlayers {
		o, x = "O first", "X first"
	}
	v.buttons[oFirstButton].setLabel(o)
	v.buttons[xFirstButton].setLabel(x)
}

// hasChosen reports whether a button is the chosen one of its row.
func (s *state) hasChosen(button uint8) bool {
	if button >= oFirstButton {
		return s.xStarts == (button == xFirstButton)
	}
	return button == uint8(s.opponent)
}

func (v *view) showResult(s *state) {
	l := v.look()
	text, color := "DRAW", scene.Yellow
	switch s.round.outcome() {
	case xWon:
		if text, color = "HUMAN WINS", blue; s.opponent == secondPlayer {
			text = "X WINS"
		}
	case oWon:
		if text, color = "CPU WINS", red; s.opponent == secondPlayer {
			text = "O WINS"
		}
	}
	v.headings[0].set(l.gameOverY, "GAME OVER", scene.White)
	resultY := l.resultY
	if s.hasMenu {
		resultY = l.resultOverMenuY
	}
	v.headings[1].set(resultY, text, color)

	menuColor, setupColor, againColor, again := l.idle, l.idle, l.idle, &v.buttons[playButton]
	switch {
	case s.onMenu:
		menuColor = l.focus
	case s.onSetup:
		setupColor = l.focus
	default:
		againColor = l.focus
	}
	v.buttons[menuButton].setColor(menuColor)
	v.buttons[setupButton].setColor(setupColor)
	if !l.small {
		again.setLabel("Play Again")
		return
	}
	again.moveTo(l.again) // it moves aside for Setup
	again.setLabel("Again")
	again.setColor(againColor)
}

// touchedButton returns the button that a finger has just come down on, or buttonCount.
func (v *view) touchedButton(in game.Input) uint8 {
	for i := range buttonCount {
		if b := &v.buttons[i]; in.Pressed.Has(game.Touch) && !b.Hidden && b.face().Contains(in.X, in.Y) {
			return b.leadsTo(i, in.X)
		}
	}
	return buttonCount
}

// frame is the white line round every screen in colour.
type frame struct {
	device
	scene.Node
}

func (f *frame) Bounds() scene.Rect { return f.look().frame }

func (f *frame) Paint(c *scene.Canvas) {
	whole := f.Bounds()
	c.Fill(scene.Rect{X: 1, Y: 1, W: whole.W - 2, H: whole.H - 2}, scene.Black)
	c.Fill(whole, scene.White)
}

func (*frame) Changes(*scene.Damage) {}
