package snake

import "github.com/pocketcade/pocketcade/scene"

const (
	panelLeft, panelRight = 220, 310
	panelMiddle           = (panelLeft + panelRight) / 2
	scoreY, bestY, modeY  = 20, 70, 90

	padX, padY  = panelMiddle, 165 // its centre
	keySize     = 30
	arrowSize   = 14
	padDeadZone = 6

	unlit = directions
)

// panel is everything round the board.
type panel struct {
	labels      labels
	score, best scene.Number
	pad         pad
	hint        scene.Text
}

func newPanel(r *rules) panel {
	return panel{
		labels: labels{mode: &r.mode},
		score: scene.Number{X: panelMiddle, Y: scoreY + 14,
			Style: scene.Style{Color: scene.White, Font: scene.Bold, Size: 2, Align: scene.Center}},
		best: scene.Number{X: panelRight, Y: bestY, Style: valueStyle()},
		hint: scene.Text{X: boardX + boardPixels/2, Y: 227, Text: "Swipe or press an arrow",
			Style: scene.Style{Color: goldColor, Align: scene.Center}},
	}
}

func valueStyle() scene.Style {
	return scene.Style{Color: goldColor, Font: scene.Bold, Align: scene.Right}
}

func (p *panel) addTo(s *scene.Scene) { s.Add(&p.labels, &p.score, &p.best, &p.pad, &p.hint) }

func (p *panel) update(r *rules) {
	p.score.Value = uint32(r.score)
	p.hint.Hidden = r.moving
	p.pad.lit = unlit
	if r.moving {
		p.pad.lit = r.course()
	}
}

func (m mode) name() string {
	if m == wallsMode {
		return "WALLS"
	}
	return "WRAP"
}

// labels paints what stays the same for a round. One item of our own takes far
// less RAM than four Texts and a Box would.
type labels struct {
	scene.Node
	mode *mode
}

// Bounds implements scene.Item.
func (*labels) Bounds() scene.Rect { return scene.Rect{W: scene.Width, H: scene.Height} }

// Paint implements scene.Item.
func (l *labels) Paint(c *scene.Canvas) {
	c.Fill(grown(boardRect(), 2), faceColor)
	c.Text(panelMiddle, scoreY, "SCORE", scene.Style{Color: labelColor, Align: scene.Center})
	c.Text(panelLeft, bestY+2, "BEST", scene.Style{Color: labelColor})
	c.Text(panelLeft, modeY+2, "MODE", scene.Style{Color: labelColor})
	c.Text(panelRight, modeY, l.mode.name(), valueStyle())
}

// Changes implements scene.Item.
func (*labels) Changes(*scene.Damage) {}

// pad is the four keys. The arrow of the snake's course is lit.
type pad struct {
	scene.Node
	lit, wasLit direction
}

// padZone is where a touch works the pad: a finger need only be nearest to a key.
func padZone() scene.Rect { return grown(scene.Rect{X: padX, Y: padY}, 55) }

// arrowRect is the middle of a key.
func arrowRect(d direction) scene.Rect {
	middle := scene.Rect{X: padX, Y: padY}
	switch d {
	case up:
		middle.Y -= keySize
	case right:
		middle.X += keySize
	case down:
		middle.Y += keySize
	default:
		middle.X -= keySize
	}
	return grown(middle, arrowSize/2)
}

// Bounds implements scene.Item.
func (*pad) Bounds() scene.Rect { return grown(scene.Rect{X: padX, Y: padY}, 3*keySize/2) }

// Paint implements scene.Item.
func (p *pad) Paint(c *scene.Canvas) {
	// The keys are four of three by three tiles: those beside the middle one.
	column, row, ok := c.Tile(p.Bounds(), keySize, keySize)
	if !ok || (column == 1) == (row == 1) {
		return
	}
	d, _ := pointing(int16(column)-1, int16(row)-1, 1)
	frame := uint8(d)
	if d == p.lit {
		frame += uint8(directions)
	}
	arrow := arrowRect(d)
	key := grown(arrow, (keySize-arrowSize)/2)
	c.Picture(arrowArt, frame, arrow.X, arrow.Y)
	c.Picture(keyArt, 0, key.X, key.Y)
}

// Changes implements scene.Item.
func (p *pad) Changes(d *scene.Damage) {
	if p.lit == p.wasLit {
		return
	}
	for key := range directions {
		if key == p.lit || key == p.wasLit {
			d.Add(arrowRect(key))
		}
	}
	p.wasLit = p.lit
}
