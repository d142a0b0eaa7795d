package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// Picture is art that stays in flash: one or more frames of the same size, in
// up to 15 colours, with see-through pixels. "pocketcade art" makes one from
// an image. The zero value is no picture.
type Picture struct{ core paint.Picture }

// NewPicture is called by the source that "pocketcade art" writes.
func NewPicture(data []byte) Picture { return Picture{paint.NewPicture(data)} }

// Size returns the size of one frame.
func (p Picture) Size() (width, height int16) { return p.core.Size() }

// Frames returns the number of frames.
func (p Picture) Frames() uint8 { return p.core.Frames() }

// Sprite shows one frame of a picture, with its top left corner at X, Y. It is painted several
// times faster over a plain colour than over another picture.
type Sprite struct {
	Node
	X, Y    int16
	Picture Picture
	// Frame counts from 0. One that the picture lacks is blank.
	Frame uint8

	was spriteLook
}

type spriteLook struct {
	x, y    int16
	picture Picture
	frame   uint8
}

// Bounds implements Item.
func (s *Sprite) Bounds() Rect {
	width, height := s.Picture.Size()
	return Rect{s.X, s.Y, width, height}
}

// Paint implements Item.
func (s *Sprite) Paint(c *Canvas) { c.Picture(s.Picture, s.Frame, s.X, s.Y) }

// Changes implements Item.
func (s *Sprite) Changes(d *Damage) {
	if update(&s.was, &s.X) {
		d.All()
	}
}
