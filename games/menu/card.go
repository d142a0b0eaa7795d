package menu

import "github.com/pocketcade/pocketcade/scene"

const (
	border = 2

	// In black and white a card has room only for its picture, and the chosen one's caption is set aside, here.
	asideX, asideY, asideWidth, asideHeight = 62, 22, 66, 32

	// Each face has two equal bytes, so that a shield recolours two cards within a tick.
	faceColor  scene.Color = 0x3232
	labelColor scene.Color = 0xb63d
	goldColor  scene.Color = 0xe5e5
	brownColor scene.Color = 0x6180

	winScore = 2 // of tic-tac-toe, where a draw is 1
)

// card is one game: its picture, above its title and its best score.
type card struct {
	scene.Node
	look
	x, y    int16
	title   string
	picture scene.Picture
	// scoresResults marks a score that stands for a loss, a draw or a win.
	scoresResults bool
	played        bool
	best          scene.Number // painted as part of the card, and not in the scene itself

	chosen, wasChosen bool
}

//go:inline
func (l look) cardWidth() int16 { return l.px(148, 76, 29) }

//go:inline
func (l look) cardHeight() int16 { return l.px(88, 50, 31) }

// captionTop is just under the picture.
//
//go:inline
func (l look) captionTop() int16 { return border + l.px(54, 27, 0) }

//go:inline
func (k *card) textX() int16 { return k.x + k.px(8, 4, 0) }

// longScore is the first that leaves no room for its label on a small card.
const longScore = 1_000_000

func (k *card) setChosen(chosen bool) {
	k.chosen = chosen
	if k.isMono() {
		k.best.X, k.best.Y, k.best.Style = asideX+asideWidth/2, asideY+24, centred()
		return
	}
	k.best.X, k.best.Y, k.best.Color = k.textX()+k.px(36, 32, 0), k.y+k.captionTop()+k.px(20, 12, 0), goldColor
	if !k.isLarge() && k.best.Value >= longScore {
		k.best.X = k.textX()
	}
	if chosen {
		k.best.Color = backColor
	}
}

func centred() scene.Style { return scene.Style{Color: scene.White, Align: scene.Center} }

// part is a rectangle placed from the card's own corner.
func (k *card) part(x, y, width, height int16) scene.Rect {
	return scene.Rect{X: k.x + x, Y: k.y + y, W: width, H: height}
}

// face is the part of the screen that a finger picks the card by.
//
//go:inline
func (k *card) face() scene.Rect { return k.part(0, 0, k.cardWidth(), k.cardHeight()) }

// Bounds implements scene.Item.
func (k *card) Bounds() scene.Rect {
	if k.isMono() && k.chosen {
		return scene.Rect{X: k.x, W: asideX + asideWidth - k.x, H: k.device.Layout().Height}
	}
	return k.face()
}

// Paint implements scene.Item.
func (k *card) Paint(c *scene.Canvas) {
	if k.isMono() {
		k.paintMono(c)
		return
	}
	c.Picture(k.picture, 0, k.x+border, k.y+border)
	face, ink, faint := faceColor, scene.White, labelColor
	if k.chosen {
		face, ink, faint = goldColor, backColor, brownColor
		if k.isLarge() {
			c.Picture(playArt, 0, k.x+k.cardWidth()-28, k.y+k.captionTop()+6)
		}
	}
	c.Text(k.textX(), k.y+k.captionTop()+k.px(5, 2, 0), k.title, scene.Style{Color: ink, Font: pick(k.look, scene.Bold, scene.Thin, scene.Thin)})
	if label := k.paintBest(c); k.isLarge() || k.best.Value < longScore {
		c.Text(k.textX(), k.best.Y, label, scene.Style{Color: faint})
	}
	k.paintFace(c, face)
}

// paintMono gives the chosen card a frame, and its caption.
func (k *card) paintMono(c *scene.Canvas) {
	c.Picture(k.picture, 0, k.x+3, k.y+4)
	if !k.chosen {
		return
	}
	c.Text(k.best.X, asideY, k.title, centred())
	c.Text(k.best.X, asideY+14, k.paintBest(c), centred())
	c.Fill(k.part(1, 1, k.cardWidth()-2, k.cardHeight()-2), scene.Black)
	k.paintFace(c, scene.White)
}

// paintFace lays a tall rectangle across a wide one, which leaves the corners rounded.
//
//go:inline
func (k *card) paintFace(c *scene.Canvas, color scene.Color) {
	c.Fill(k.part(0, 1, k.cardWidth(), k.cardHeight()-2), color)
	c.Fill(k.part(1, 0, k.cardWidth()-2, k.cardHeight()), color)
}

// paintBest paints the best score, and returns the label that goes with it.
func (k *card) paintBest(c *scene.Canvas) (label string) {
	switch best := &k.best; {
	case !k.played:
		return pick(k.look, "No score yet", "No score", "No score")
	case !k.scoresResults:
		best.Paint(c)
	case best.Value == winScore:
		c.Text(best.X, best.Y, "a win", best.Style)
	case best.Value == 0:
		c.Text(best.X, best.Y, "a loss", best.Style)
	default:
		c.Text(best.X, best.Y, "a draw", best.Style)
	}
	return "Best:"
}

// Changes implements scene.Item. Being chosen recolours all but the picture.
func (k *card) Changes(d *scene.Damage) {
	if k.chosen == k.wasChosen {
		return
	}
	k.wasChosen = k.chosen
	if k.isMono() {
		d.Add(k.face())
		d.Add(scene.Rect{X: asideX, Y: asideY, W: asideWidth, H: asideHeight})
		return
	}
	d.Add(k.part(0, 0, k.cardWidth(), border))
	d.Add(k.part(0, border, border, k.captionTop()-border))
	d.Add(k.part(k.cardWidth()-border, border, border, k.captionTop()-border))
	d.Add(k.part(0, k.captionTop(), k.cardWidth(), k.cardHeight()-k.captionTop()))
}
