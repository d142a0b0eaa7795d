package timeline

import (
	"image"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
)

// glass is a picture that notes where it is painted, and can sit frames out.
type glass struct {
	panel.Image
	windows []image.Rectangle
	blind   bool
	offset  int16
}

// Blind implements paint.Blinker.
func (g *glass) Blind() bool { return g.blind }

// Window implements panel.Panel.
func (g *glass) Window(x0, x1 int16, y0, y1 uint8) {
	left := int(panel.Wrap(x0 - g.offset))
	g.windows = append(g.windows, image.Rect(left, int(y0), left+int(x1-x0), int(y1)))
	g.Image.Window(x0, x1, y0, y1)
}

// Scroll implements panel.Scroller.
func (g *glass) Scroll(offset int16) {
	if g.offset = offset; !g.blind {
		g.Image.Scroll(offset)
	}
}

// catchUp ends the blindness, with the picture that the display would have painted by now.
func (g *glass) catchUp(display *loop.Display) {
	g.blind = false
	g.Image.Scroll(0) // a fresh painter has not scrolled
	var painter paint.Painter
	painter.ShowOn(display.Device())
	painter.Damage.Add(paint.Screen())
	painter.Paint(display, &g.Image)
	pixels := g.Pixels
	g.Image.Scroll(g.offset)
	g.Pixels = pixels
}
