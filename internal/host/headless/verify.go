package headless

import (
	"fmt"
	"image"

	"github.com/pocketcade/pocketcade/internal/paint"
	"github.com/pocketcade/pocketcade/internal/panel"
)

// reference holds a full repaint.
type reference struct {
	painter paint.Painter
	image   panel.Image
}

// Verify reports stray pixels: those where the picture, which was painted
// change by change, differs from a full repaint. Only its first call allocates.
func (m *Machine) Verify() error {
	if m.reference == nil {
		m.reference = new(reference)
	}
	full := m.reference
	full.painter.Damage.Add(paint.Screen())
	full.painter.Paint(&m.Display, &full.image)
	if full.image.Pixels == m.Image.Pixels {
		return nil
	}
	count, box := Difference(&m.Image, &full.image)
	return fmt.Errorf("after tick %d, %d pixels in x %d to %d, y %d to %d differ from a full repaint: "+
		"an item there changed without reporting it in its Changes method",
		m.Ticks, count, box.Min.X, box.Max.X-1, box.Min.Y, box.Max.Y-1)
}

// Difference counts the pixels in which two pictures differ, and gives the box around them.
func Difference(a, b *panel.Image) (count int, box image.Rectangle) {
	for y := range a.Pixels {
		if a.Pixels[y] == b.Pixels[y] {
			continue
		}
		left, right := panel.Width, 0
		for x, color := range &a.Pixels[y] {
			if color != b.Pixels[y][x] {
				count++
				left, right = min(left, x), x+1
			}
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return count, box
}
