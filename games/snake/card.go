package snake

import "github.com/pocketcade/pocketcade/scene"

const (
	cardX, cardY, cardWidth, cardHeight = 30, 50, 160, 140
	cardMiddle                          = cardX + cardWidth/2

	buttonY, buttonWidth, buttonHeight, buttonGap = 150, 65, 30, 10
)

// card lies over the board between rounds. It is the title or a round's
// result, above a button for each mode.
type card struct {
	scene.Node
	isTitle bool
	result  result
	score   scene.Number // painted as part of the card, and not in the scene itself

	choice, wasChoice mode
}

func newCard() card {
	return card{score: scene.Number{X: cardMiddle, Y: 103,
		Style: scene.Style{Color: scene.White, Font: scene.Bold, Size: 2, Align: scene.Center}}}
}

func buttonRect(m mode) scene.Rect {
	x := int16(cardMiddle + buttonGap/2)
	if m == wrapMode {
		x -= buttonWidth + buttonGap
	}
	return scene.Rect{X: x, Y: buttonY, W: buttonWidth, H: buttonHeight}
}

// modeAt returns the mode whose button is at or near a point.
func modeAt(x, y int16) (m mode, ok bool) {
	if x >= cardMiddle {
		m = wallsMode
	}
	return m, grown(buttonRect(m), buttonGap).Contains(x, y)
}

// Bounds implements scene.Item.
func (*card) Bounds() scene.Rect {
	return scene.Rect{X: cardX, Y: cardY, W: cardWidth, H: cardHeight}
}

// Paint implements scene.Item.
func (k *card) Paint(c *scene.Canvas) {
	if k.isTitle {
		paintTitle(c)
	} else {
		k.paintResult(c)
	}
	k.paintButton(c, wrapMode)
	k.paintButton(c, wallsMode)
	c.Fill(grown(k.Bounds(), -2), backColor)
	c.Fill(k.Bounds(), goldColor)
}

func paintTitle(c *scene.Canvas) {
	c.Text(cardMiddle+1, 60, "SNAKE", heading(scene.Yellow, 3))
	body := cell{6, 8}.rect()
	body.W = 6 * tileSize
	c.Fill(body, bodyColor)
	paintTile(c, headArt, uint8(right), cell{12, 8})
	c.Picture(fruitArt, foodFrame, 147, 102)
	c.Picture(fruitArt, berryFrame, 52, 121)
	c.Text(cardMiddle+6, 120, "shrinks the snake", caption(labelColor))
	c.Text(cardMiddle, 136, "PLAY", caption(scene.White))
}

func (k *card) paintResult(c *scene.Canvas) {
	verdict, color := "GAME OVER", scene.RGB(255, 84, 96)
	if k.result.won {
		verdict, color = "YOU WIN!", scene.Yellow
	}
	c.Text(cardMiddle+1, 60, verdict, heading(color, 2))
	if k.result.record {
		c.Text(cardMiddle, 90, "NEW BEST!", caption(goldColor))
	} else {
		c.Text(cardMiddle, 90, "SCORE", caption(labelColor))
	}
	k.score.Paint(c)
	c.Text(cardMiddle, 136, "PLAY AGAIN", caption(scene.White))
}

func (k *card) paintButton(c *scene.Canvas, m mode) {
	face, ink := faceColor, scene.White
	if m == k.choice {
		face, ink = goldColor, scene.Black
	}
	button := buttonRect(m)
	c.Text(button.X+buttonWidth/2+1, buttonY+10, m.name(), heading(ink, 1))
	c.Fill(button, face)
}

func heading(color scene.Color, size uint8) scene.Style {
	return scene.Style{Color: color, Font: scene.Bold, Size: size, Align: scene.Center}
}

func caption(color scene.Color) scene.Style { return scene.Style{Color: color, Align: scene.Center} }

// Changes implements scene.Item. All else changes only while the card is hidden.
func (k *card) Changes(d *scene.Damage) {
	if k.choice != k.wasChoice {
		k.wasChoice = k.choice
		d.Add(buttonRect(wrapMode))
		d.Add(buttonRect(wallsMode))
	}
}
