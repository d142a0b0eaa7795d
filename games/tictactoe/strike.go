package tictactoe

import "github.com/pocketcade/pocketcade/scene"

// The strike grows by a step a tick. It is five steps from one cell to the
// next, and the strike reaches two steps past the middle of each end cell.
const (
	stepX, stepY = pitchX / 5, pitchY / 5
	overhang     = 2
	strikeSteps  = 2*5 + 2*overhang

	strikeWidth = 7
	// A frame of the slants picture is one step of a diagonal, and this much more on each side.
	slantMargin               = 5
	fallingFrame, risingFrame = 0, 1
)

// strike is the line through three marks in a row.
type strike struct {
	scene.Node
	x, y            int16 // where it starts
	dx, dy          int8  // one step
	steps, wasSteps uint8
}

func (k *strike) show(s *state) {
	line := s.round.winningLine()
	if line == 0 {
		k.steps = 0
		return
	}
	from, next := square(line, 0), square(line.rest(), 0)
	k.dx, k.dy = toward(from.X, next.X, stepX), toward(from.Y, next.Y, stepY)
	k.x, k.y = from.X-int16(overhang*k.dx), from.Y-int16(overhang*k.dy)
	k.steps = min(s.ticks, strikeSteps)
}

func toward(from, to int16, step int8) int8 {
	switch {
	case to > from:
		return step
	case to < from:
		return -step
	}
	return 0
}

// span is the box round some of the steps.
func (k *strike) span(first, count uint8) scene.Rect {
	r := scene.Rect{
		X: k.x + int16(k.dx)*int16(first), W: int16(k.dx) * int16(count),
		Y: k.y + int16(k.dy)*int16(first), H: int16(k.dy) * int16(count),
	}
	switch {
	case k.dy == 0:
		r.Y, r.H = r.Y-strikeWidth/2, strikeWidth
	case k.dx == 0:
		r.X, r.W = r.X-strikeWidth/2, strikeWidth
	case k.dx < 0:
		r.X, r.W = r.X+r.W-slantMargin, 2*slantMargin-r.W
	default:
		r.X, r.W = r.X-slantMargin, r.W+2*slantMargin
	}
	return r
}

func (k *strike) Bounds() scene.Rect { return k.span(0, k.steps) }

func (k *strike) Paint(c *scene.Canvas) {
	whole := k.Bounds()
	if k.dx == 0 || k.dy == 0 {
		c.Fill(whole, scene.Yellow)
		return
	}
	frame := uint8(fallingFrame)
	if k.dx < 0 {
		frame = risingFrame
	}
	if _, step, ok := c.Tile(whole, 255, stepY); ok {
		place := k.span(step, 1)
		c.Picture(slantsArt, frame, place.X, place.Y)
	}
}

func (k *strike) Changes(d *scene.Damage) {
	if k.steps > k.wasSteps {
		d.Add(k.span(k.wasSteps, k.steps-k.wasSteps))
	}
	k.wasSteps = k.steps
}
