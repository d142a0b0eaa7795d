package snake

import "github.com/pocketcade/pocketcade/scene"

// The frames of headArt are one for each direction, and then this one.
const crashedFrame = uint8(directions)

const bodyColor = scene.Yellow

// The frames of fruitArt.
const (
	foodFrame = iota
	berryFrame
)

const fruitSize = 6

// cellAsked is the one cell that the canvas wants painted now, so that no
// item has to walk over all of its own.
func cellAsked(c *scene.Canvas) (at cell, ok bool) {
	at.column, at.row, ok = c.Tile(boardRect(), tileSize, tileSize)
	return at, ok
}

func paintTile(c *scene.Canvas, picture scene.Picture, frame uint8, at cell) {
	tile := at.rect()
	c.Picture(picture, frame, tile.X, tile.Y)
}

// snakeItem's box may span the board while its shape is a thin line of
// squares, and its damage is less again: just the two ends.
type snakeItem struct {
	scene.Node
	rules   *rules
	crashed bool

	wasHead cell
}

// Bounds implements scene.Item.
func (s *snakeItem) Bounds() scene.Rect {
	first, last := s.rules.snake.cells.extent()
	from, to := first.rect(), last.rect()
	return scene.Rect{X: from.X, Y: from.Y, W: to.X - from.X + tileSize, H: to.Y - from.Y + tileSize}
}

// Paint implements scene.Item.
func (s *snakeItem) Paint(c *scene.Canvas) {
	snake := &s.rules.snake
	at, ok := cellAsked(c)
	if !ok || !snake.cells.has(at) {
		return
	}
	switch {
	case at != snake.head:
		c.Fill(at.rect(), bodyColor)
	case s.crashed:
		paintTile(c, headArt, crashedFrame, at)
	default:
		paintTile(c, headArt, uint8(s.rules.heading), at)
	}
}

// Changes implements scene.Item.
func (s *snakeItem) Changes(d *scene.Damage) {
	snake := &s.rules.snake
	if snake.head == s.wasHead {
		return
	}
	d.Add(s.wasHead.rect())
	d.Add(snake.head.rect())
	for _, vacated := range snake.vacated[:snake.vacatedCount] {
		d.Add(vacated.rect())
	}
	s.wasHead = snake.head
}

// fruitItem is the food or the berry. Its shape is a small disc, in a box of four tiles.
type fruitItem struct {
	scene.Node
	rules *rules
	frame uint8

	was fruitPlace
}

type fruitPlace struct {
	cell
	present bool
}

func (f *fruitItem) place() fruitPlace {
	if f.frame == berryFrame {
		return fruitPlace{f.rules.berry, f.rules.berryLeft > 0}
	}
	return fruitPlace{f.rules.food, true}
}

func (p fruitPlace) disc() scene.Rect { return grown(p.rect(), (fruitSize-tileSize)/2) }

// Bounds implements scene.Item. The box is centred on the tile's top left corner.
func (f *fruitItem) Bounds() scene.Rect {
	place := f.place()
	if !place.present {
		return scene.Rect{}
	}
	tile := place.rect()
	return scene.Rect{X: tile.X - tileSize, Y: tile.Y - tileSize, W: 2 * tileSize, H: 2 * tileSize}
}

// Paint implements scene.Item. The picture's corners are see-through, and so not part of the shape.
func (f *fruitItem) Paint(c *scene.Canvas) {
	disc := f.place().disc()
	c.Picture(fruitArt, f.frame, disc.X, disc.Y)
}

// Changes implements scene.Item.
func (f *fruitItem) Changes(d *scene.Damage) {
	now := f.place()
	if now == f.was {
		return
	}
	if f.was.present {
		d.Add(f.was.disc())
	}
	if now.present {
		d.Add(now.disc())
	}
	f.was = now
}

// wallItem's box is the whole board, and its shape is the bricks.
type wallItem struct {
	scene.Node
	cells *cellSet
}

// Bounds implements scene.Item.
func (*wallItem) Bounds() scene.Rect { return boardRect() }

// Paint implements scene.Item.
func (w *wallItem) Paint(c *scene.Canvas) {
	if at, ok := cellAsked(c); ok && w.cells.has(at) {
		paintTile(c, brickArt, 0, at)
	}
}

// Changes implements scene.Item. Walls stand for the whole round.
func (*wallItem) Changes(*scene.Damage) {}
