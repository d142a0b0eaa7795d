package tictactoe

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

//go:generate go run github.com/pocketcade/pocketcade art art

const (
	// The bars start here, and the cells that a finger sees are split here.
	firstBarX, secondBarX = 125, 195
	firstBarY, secondBarY = 80, 150
	barWidth              = 7

	// The middle of the top left cell, and how far apart the cells are.
	centerX, centerY = 88, 48
	pitchX, pitchY   = 75, 70

	markSize, cursorSize = 51, 59
	xFrame, oFrame       = 0, 1

	// The players' names are left and right of the board, with a lamp under the one to move.
	xNameX, oNameX, nameY = 30, 290, 105
	offScreen             = -100
)

// touchedCell gives every point of the screen to a cell, so that no touch is lost.
func touchedCell(in game.Input) (column, row uint8) {
	return third(in.X, firstBarX, secondBarX), third(in.Y, firstBarY, secondBarY)
}

func third(at, firstBar, secondBar int16) uint8 {
	switch {
	case at < firstBar:
		return 0
	case at < secondBar:
		return 1
	}
	return 2
}

// square is a square in the middle of the first cell of a set.
func square(cell cells, size int16) scene.Rect {
	r := scene.Rect{X: centerX - size>>1, Y: centerY - size>>1, W: size, H: size}
	for ; cell&(cell0|cell1|cell2) == 0; cell >>= 3 {
		r.Y += pitchY
	}
	for ; cell&cell0 == 0; cell >>= 1 {
		r.X += pitchX
	}
	return r
}

// board is an item that reports its own changes, so a move repaints one mark
// and not the whole board.
type board struct {
	scene.Node
	boardLook
	was        boardLook
	twoPlayers bool
}

type boardLook struct {
	x, o   cells
	cursor cells // none while it is hidden
	lamp   int16 // the x of the name that it is under
}

func (b *board) show(s *state) {
	b.boardLook, b.twoPlayers = boardLook{x: s.round.x, o: s.round.o, lamp: offScreen}, s.opponent == secondPlayer
	if s.phase != playing {
		return
	}
	if b.lamp = oNameX; s.round.xToMove {
		b.lamp = xNameX
	}
	if s.usingKeys {
		b.cursor = cellAt(s.column, s.row)
	}
}

func lampRect(x int16) scene.Rect { return scene.Rect{X: x - 15, Y: nameY + 15, W: 30, H: 5} }

func (*board) Bounds() scene.Rect { return scene.Rect{X: 15, Y: 19, W: 290, H: 202} }

func (b *board) Paint(c *scene.Canvas) {
	for marked := b.x | b.o; marked != 0; marked = marked.rest() {
		frame := uint8(oFrame)
		if marked.first()&b.x != 0 {
			frame = xFrame
		}
		place := square(marked, markSize)
		c.Picture(marksArt, frame, place.X, place.Y)
	}
	c.Fill(scene.Rect{X: firstBarX, Y: 20, W: barWidth, H: 201}, scene.White)
	c.Fill(scene.Rect{X: secondBarX, Y: 20, W: barWidth, H: 201}, scene.White)
	c.Fill(scene.Rect{X: 60, Y: firstBarY, W: 211, H: barWidth}, scene.White)
	c.Fill(scene.Rect{X: 60, Y: secondBarY, W: 211, H: barWidth}, scene.White)
	if b.cursor != 0 {
		c.Fill(square(b.cursor, cursorSize), cursorColor)
	}
	b.paintPlayers(c)
}

func (b *board) paintPlayers(c *scene.Canvas) {
	x, o := "You", "CPU"
	if b.twoPlayers {
		x, o = "X", "O"
	}
	c.Text(xNameX, nameY, x, scene.Style{Color: blue, Font: scene.Bold, Align: scene.Center})
	c.Text(oNameX, nameY, o, scene.Style{Color: red, Font: scene.Bold, Align: scene.Center})
	c.Fill(lampRect(b.lamp), scene.White)
}

func (b *board) Changes(d *scene.Damage) {
	was := &b.was
	addSquares(d, (b.x^was.x)|(b.o^was.o), markSize)
	addSquares(d, b.cursor^was.cursor, cursorSize)
	if b.lamp != was.lamp {
		d.Add(lampRect(was.lamp))
		d.Add(lampRect(b.lamp))
	}
	*was = b.boardLook
}

func addSquares(d *scene.Damage, changed cells, size int16) {
	for ; changed != 0; changed = changed.rest() {
		d.Add(square(changed, size))
	}
}
