package menu

import "github.com/pocketcade/pocketcade/scene"

const (
	cardWidth, cardHeight = 148, 88
	border                = 2
	captionTop            = border + 54 // under the picture
	textLeft              = 8
	titleTop, bestTop     = captionTop + 5, captionTop + 20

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
	x, y    int16
	title   string
	picture scene.Picture
	// scoresResults marks a score that stands for a loss, a draw or a win.
	scoresResults bool
	best          scene.Number // painted as part of the card, and not in the scene itself

	chosen, wasChosen bool
}

func (k *card) setChosen(chosen bool) {
	k.chosen = chosen
	k.best.X, k.best.Y, k.best.Color = k.x+textLeft+36, k.y+bestTop, goldColor
	if chosen {
		k.best.Color = backColor
	}
}

// part is a rectangle placed from the card's own corner.
func (k *card) part(x, y, width, height int16) scene.Rect {
	return scene.Rect{X: k.x + x, Y: k.y + y, W: width, H: height}
}

// Bounds implements scene.Item.
func (k *card) Bounds() scene.Rect { return k.part(0, 0, cardWidth, cardHeight) }

// Paint implements scene.Item.
func (k *card) Paint(c *scene.Canvas) {
	c.Picture(k.picture, 0, k.x+border, k.y+border)
	face, ink, faint := faceColor, scene.White, labelColor
	if k.chosen {
		face, ink, faint = goldColor, backColor, brownColor
		c.Picture(playArt, 0, k.x+cardWidth-28, k.y+captionTop+6)
	}
	c.Text(k.x+textLeft, k.y+titleTop, k.title, scene.Style{Color: ink, Font: scene.Bold})
	k.paintBest(c, faint)
	// A tall rectangle across a wide one leaves the corners rounded.
	c.Fill(k.part(0, 1, cardWidth, cardHeight-2), face)
	c.Fill(k.part(1, 0, cardWidth-2, cardHeight), face)
}

func (k *card) paintBest(c *scene.Canvas, faint scene.Color) {
	best, label := &k.best, "Best:"
	switch {
	case best.Value == 0:
		label = "No score yet"
	case !k.scoresResults:
		best.Paint(c)
	case best.Value == winScore:
		c.Text(best.X, best.Y, "a win", best.Style)
	default:
		c.Text(best.X, best.Y, "a draw", best.Style)
	}
	c.Text(k.x+textLeft, best.Y, label, scene.Style{Color: faint})
}

// Changes implements scene.Item. Being chosen recolours all but the picture.
func (k *card) Changes(d *scene.Damage) {
	if k.chosen == k.wasChosen {
		return
	}
	k.wasChosen = k.chosen
	d.Add(k.part(0, 0, cardWidth, border))
	d.Add(k.part(0, border, border, captionTop-border))
	d.Add(k.part(cardWidth-border, border, border, captionTop-border))
	d.Add(k.part(0, captionTop, cardWidth, cardHeight-captionTop))
}
