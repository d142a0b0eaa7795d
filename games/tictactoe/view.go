package tictactoe

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

// All but yellow have two equal bytes, which an 8-bit shield fills twice as fast.
const (
	blue  scene.Color = 0x1c1c
	red   scene.Color = 0xe0e0
	green scene.Color = 0x0707
	slate scene.Color = 0x2929
	grey  scene.Color = 0xb5b5

	focusColor              = scene.Yellow // the button that the keys act on
	cursorColor scene.Color = 0x4a4a
)

const (
	opponentsY, startersY, choiceHeight = 85, 120, 30
	tallyY, tallyX, tallyPitch          = 160, 66, 100
	captionWidth, tallyHeight           = 40, 12
)

// The first four buttons are numbered as the opponents are.
const (
	oFirstButton = iota + uint8(secondPlayer) + 1
	xFirstButton
	playButton
	setupButton
	buttonCount
)

// view holds the items of all three screens, and hides those not in use.
// Clearing the scene instead would repaint every pixel.
type view struct {
	scene scene.Scene
	frame frame

	// The start screen and the end screen.
	headings [2]scene.Text
	buttons  [buttonCount]button
	captions captions
	counts   [undecided]scene.Number

	// The board.
	board  board
	strike strike
}

func newView() view {
	heading := scene.Text{X: scene.Width/2 + 2, Style: scene.Style{Size: 4, Align: scene.Center}}
	count := func(place int16) scene.Number {
		return scene.Number{X: tallyX + place*tallyPitch + 8, Y: tallyY, Style: scene.Style{Color: scene.White, Font: scene.Bold}}
	}
	choice := func(x, y, width int16, label string) button {
		return button{Rect: scene.Rect{X: x, Y: y, W: width, H: choiceHeight}, label: label}
	}
	return view{
		headings: [...]scene.Text{heading, heading},
		counts:   [...]scene.Number{xWon: count(0), drawn: count(1), oWon: count(2)},
		buttons: [...]button{
			easy:         choice(10, opponentsY, 45, "Easy"),
			medium:       choice(60, opponentsY, 60, "Medium"),
			unbeatable:   choice(125, opponentsY, 95, "Unbeatable"),
			secondPlayer: choice(225, opponentsY, 85, "2 Players"),
			oFirstButton: choice(60, startersY, 95, ""),
			xFirstButton: choice(165, startersY, 95, ""),
			playButton:   {Rect: scene.Rect{X: 60, Y: 180, W: 200, H: 40}, color: red, big: true},
			setupButton:  choice(5, 185, 50, "Setup"),
		},
	}
}

func (v *view) start() {
	v.scene.Clear(scene.Black)
	v.scene.Add(&v.frame)
	v.scene.Add(&v.board)
	v.scene.Add(&v.strike)
	v.scene.Add(&v.captions)
	v.scene.Add(&v.headings[0])
	v.scene.Add(&v.headings[1])
	for i := range buttonCount {
		v.scene.Add(&v.buttons[i])
	}
	for i := range undecided {
		v.scene.Add(&v.counts[i])
	}
}

// show sets the items from the state. The scene works out what that changed.
func (v *view) show(s *state) {
	onBoard := s.phase == playing || s.phase == finished
	v.board.Hidden, v.strike.Hidden = !onBoard, s.phase != finished
	v.headings[0].Hidden, v.headings[1].Hidden = onBoard, onBoard
	for i := range playButton {
		v.buttons[i].Hidden = s.phase != choosing
	}
	v.buttons[playButton].Hidden, v.buttons[setupButton].Hidden = onBoard, s.phase != gameOver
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

//go:noinline
func setHeading(heading *scene.Text, y int16, text string, color scene.Color) {
	heading.Y, heading.Text, heading.Color = y, text, color
}

func (v *view) showChoices(s *state) {
	setHeading(&v.headings[0], 10, "Arduino", green)
	setHeading(&v.headings[1], 45, "Tic Tac Toe", scene.White)
	v.buttons[playButton].label = "Start Game"

	o, x := &v.buttons[oFirstButton], &v.buttons[xFirstButton]
	o.label, x.label = "CPU first", "You first"
	if s.opponent == secondPlayer {
		o.label, x.label = "O first", "X first"
	}

	for i := range playButton {
		v.buttons[i].color = slate
	}
	opponent, starter := &v.buttons[s.opponent], o
	if s.xStarts {
		starter = x
	}
	opponent.color, starter.color = scene.White, scene.White
	if s.usingKeys && s.onStarterRow {
		starter.color = focusColor
	} else if s.usingKeys {
		opponent.color = focusColor
	}
}

func (v *view) showTally(s *state, hidden bool) {
	v.captions.Hidden, v.captions.twoPlayers = hidden, s.opponent == secondPlayer
	for result := range undecided {
		count := &v.counts[result]
		count.Hidden, count.Value = hidden, uint32(s.tally[result])
	}
}

func (v *view) showResult(s *state) {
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
	setHeading(&v.headings[0], 30, "GAME OVER", scene.White)
	setHeading(&v.headings[1], 100, text, color)
	v.buttons[playButton].label, v.buttons[setupButton].color = "Play Again", slate
	if s.onSetup {
		v.buttons[setupButton].color = focusColor
	}
}

// touchedButton returns the button that a finger has just come down on, or buttonCount.
func (v *view) touchedButton(in game.Input) uint8 {
	for i := range buttonCount {
		if b := &v.buttons[i]; in.Pressed.Has(game.Touch) && !b.Hidden && b.face().Contains(in.X, in.Y) {
			return i
		}
	}
	return buttonCount
}

// frame is the white line round every screen.
type frame struct{ scene.Node }

func (*frame) Bounds() scene.Rect { return scene.Rect{W: scene.Width - 1, H: scene.Height} }

func (f *frame) Paint(c *scene.Canvas) {
	c.Fill(scene.Rect{X: 1, Y: 1, W: scene.Width - 3, H: scene.Height - 2}, scene.Black)
	c.Fill(f.Bounds(), scene.White)
}

func (*frame) Changes(*scene.Damage) {}

// captions names the tally's three counts. Three Texts would take eight times the RAM.
type captions struct {
	scene.Node
	twoPlayers, wasTwoPlayers bool
}

func (*captions) Bounds() scene.Rect {
	return scene.Rect{X: tallyX - captionWidth, Y: tallyY, W: 2*tallyPitch + captionWidth, H: tallyHeight}
}

func (t *captions) Paint(c *scene.Canvas) {
	won, lost := "Won", "Lost"
	if t.twoPlayers {
		won, lost = "X won", "O won"
	}
	style := scene.Style{Color: grey, Font: scene.Bold, Align: scene.Right}
	c.Text(tallyX, tallyY, won, style)
	c.Text(tallyX+tallyPitch, tallyY, "Drawn", style)
	c.Text(tallyX+2*tallyPitch, tallyY, lost, style)
}

func (t *captions) Changes(d *scene.Damage) {
	if t.twoPlayers != t.wasTwoPlayers {
		t.wasTwoPlayers = t.twoPlayers
		d.Add(scene.Rect{X: tallyX - captionWidth, Y: tallyY, W: captionWidth, H: tallyHeight})
		d.Add(scene.Rect{X: tallyX + 2*tallyPitch - captionWidth, Y: tallyY, W: captionWidth, H: tallyHeight})
	}
}
