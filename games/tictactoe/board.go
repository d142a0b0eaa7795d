package tictactoe

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

//go:generate go run github.com/pocketcade/pocketcade art art
//go:generate go run github.com/pocketcade/pocketcade art --mono --suffix Mono art/mono -o mono.go

const (
	xFrame, oFrame = 0, 1
	offScreen      = -100
	lampDrop       = 15 // from a name's top to its lamp's
)

// isOnBoard reports whether the touch is among the bars, or no more than a bar's width past their ends.
//
//go:inline
func (d device) isOnBoard(in game.Input) bool {
	m := &d.look().board
	return d.HasTouch() && uint16(in.X-m.bars.X+m.barWidth) < uint16(m.bars.W+2*m.barWidth) &&
		uint16(in.Y-m.bars.Y+m.barWidth) < uint16(m.bars.H+2*m.barWidth)
}

// touchedCell gives every point of the board to a cell, so that a touch on a bar is not lost.
func (d device) touchedCell(in game.Input) (column, row uint8) {
	m := &d.look().board
	return third(in.X, m.firstBar.x, m.secondBar.x), third(in.Y, m.firstBar.y, m.secondBar.y)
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
func (d device) square(cell cells, size int16) scene.Rect {
	m := &d.look().board
	r := scene.Rect{X: m.center.x - size>>1, Y: m.center.y - size>>1, W: size, H: size}
	for ; cell&(cell0|cell1|cell2) == 0; cell >>= 3 {
		r.Y += m.pitch.y
	}
	for ; cell&cell0 == 0; cell >>= 1 {
		r.X += m.pitch.x
	}
	return r
}

// board is an item that reports its own changes, so a move repaints one mark
// and not the whole board.
type board struct {
	device
	scene.Node
	boardLook
	was        boardLook
	twoPlayers bool
}

type boardLook struct {
	x, o   cells
	cursor cells // none while it is hidden
	lamp   int16 // the x of the name that it is under
	away   bool
}

// setAway takes the board off the screen, or lets show bring it back. In the large layout it is never
// Hidden, because the scene would then repaint its whole box, most of which stays black.
//
//go:inline
func (b *board) setAway(away bool) {
	if b.look().small {
		b.Hidden = away
	} else if away {
		b.boardLook = boardLook{lamp: offScreen, away: true}
	}
}

func (b *board) show(s *state) {
	b.boardLook, b.twoPlayers = boardLook{x: s.round.x, o: s.round.o, lamp: offScreen}, s.opponent == secondPlayer
	if s.phase != playing {
		return
	}
	if b.lamp = b.look().board.oNameX; s.round.xToMove {
		b.lamp = b.look().board.xNameX
	}
	if s.usingKeys {
		b.cursor = cellAt(s.column, s.row)
	}
}

func (d device) lampRect(x int16) scene.Rect {
	m := &d.look().board
	return scene.Rect{X: x - m.lampWidth/2, Y: m.nameY + lampDrop, W: m.lampWidth, H: m.lampHeight}
}

// named reports whether the names show. In a small layout they come and go
// with the lamp, so that the bars and the names are painted in different ticks.
//
//go:inline
func (b *board) named(lamp int16) bool { return !b.look().small || lamp != offScreen }

func (b *board) Bounds() scene.Rect {
	if !b.look().small && b.away {
		return scene.Rect{}
	}
	if !b.named(b.lamp) {
		return b.look().board.bars
	}
	return b.look().board.whole
}

func (b *board) Paint(c *scene.Canvas) {
	m := &b.look().board
	for marked := b.x | b.o; marked != 0; marked = marked.rest() {
		frame := uint8(oFrame)
		if marked.first()&b.x != 0 {
			frame = xFrame
		}
		place := b.square(marked, m.markSize)
		c.Picture(m.marks, frame, place.X, place.Y)
	}
	// The level bars come first, so that the upright ones do not cut them in pieces.
	c.Fill(scene.Rect{X: m.bars.X, Y: m.firstBar.y, W: m.bars.W, H: m.barWidth}, scene.White)
	c.Fill(scene.Rect{X: m.bars.X, Y: m.secondBar.y, W: m.bars.W, H: m.barWidth}, scene.White)
	c.Fill(scene.Rect{X: m.firstBar.x, Y: m.bars.Y, W: m.barWidth, H: m.bars.H}, scene.White)
	c.Fill(scene.Rect{X: m.secondBar.x, Y: m.bars.Y, W: m.barWidth, H: m.bars.H}, scene.White)
	if b.cursor != 0 {
		if place := b.square(b.cursor, m.cursorSize); b.look().mono {
			c.Picture(cursorMono, 0, place.X, place.Y)
		} else {
			c.Fill(place, cursorColor)
		}
	}
	if b.named(b.lamp) {
		b.paintPlayers(c)
	}
	c.Fill(m.whole, scene.Black) // which spares the scene a search through the other screens' items
}

func (b *board) paintPlayers(c *scene.Canvas) {
	m := &b.look().board
	x, o := "You", "CPU"
	if b.twoPlayers {
		x, o = "X", "O"
	} else if b.look().mono { // no colour ties a name to its mark
		style := scene.Style{Color: scene.White, Align: scene.Center}
		c.Text(m.xNameX, m.nameY+lampDrop+5, "X", style)
		c.Text(m.oNameX, m.nameY+lampDrop+5, "O", style)
	}
	c.Text(m.xNameX, m.nameY, x, scene.Style{Color: blue, Font: scene.Bold, Align: scene.Center})
	c.Text(m.oNameX, m.nameY, o, scene.Style{Color: red, Font: scene.Bold, Align: scene.Center})
	c.Fill(b.lampRect(b.lamp), scene.White)
}

func (b *board) Changes(d *scene.Damage) {
	m, was := &b.look().board, &b.was
	if !b.look().small && b.away != was.away {
		addBands(d)
	}
	b.addSquares(d, (b.x^was.x)|(b.o^was.o), m.markSize)
	b.addSquares(d, b.cursor^was.cursor, m.cursorSize)
	if b.named(b.lamp) != b.named(was.lamp) {
		const width, height = 24, lampDrop + 13
		d.Add(scene.Rect{X: m.xNameX - width/2, Y: m.nameY, W: width, H: height})
		d.Add(scene.Rect{X: m.oNameX - width/2, Y: m.nameY, W: width, H: height})
	} else if b.lamp != was.lamp {
		d.Add(b.lampRect(was.lamp))
		d.Add(b.lampRect(b.lamp))
	}
	*was = b.boardLook
}

// addBands reports the large layout's bars and names, in a band for each row of the start screen.
// Areas that overlap are merged into one box, so a whole bar would join all those rows together.
//
//go:inline
func addBands(d *scene.Damage) {
	m := &fullLook.board
	uprights := scene.Rect{X: m.firstBar.x, W: m.secondBar.x + m.barWidth - m.firstBar.x}
	d.Add(band(uprights, m.bars.Y, 45))
	d.Add(band(uprights, 45, m.firstBar.y))
	d.Add(band(m.whole, m.firstBar.y, 117))
	d.Add(band(m.bars, 117, m.secondBar.y+m.barWidth))
	d.Add(band(uprights, m.secondBar.y+m.barWidth, 172))
	d.Add(band(uprights, 172, m.bars.Y+m.bars.H))
}

//go:inline
func band(columns scene.Rect, top, bottom int16) scene.Rect {
	return scene.Rect{X: columns.X, Y: top, W: columns.W, H: bottom - top}
}

func (d device) addSquares(damage *scene.Damage, changed cells, size int16) {
	for ; changed != 0; changed = changed.rest() {
		damage.Add(d.square(changed, size))
	}
}
