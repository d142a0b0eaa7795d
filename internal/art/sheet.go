package art

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
)

var sizePattern = regexp.MustCompile(`^(\d{1,5})[xX](\d{1,5})$`)

// ParseSize reads a frame size such as 35x30.
func ParseSize(text string) (image.Point, error) {
	if match := sizePattern.FindStringSubmatch(text); match != nil {
		if size := sizeOf(match[1], match[2]); size.X > 0 && size.Y > 0 {
			return size, nil
		}
	}
	return image.Point{}, fmt.Errorf("%q is not a frame size; give the width and height in pixels, such as 16x16", text)
}

// sizeOf takes numbers that a pattern has already matched.
func sizeOf(width, height string) image.Point {
	x, _ := strconv.Atoi(width)
	y, _ := strconv.Atoi(height)
	return image.Pt(x, y)
}

func sizeText(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// part is one frame of a sheet.
type part struct {
	image.Image
	bounds image.Rectangle
}

func (p part) Bounds() image.Rectangle { return p.bounds }

// cut divides sheets of one size into frames, in reading order.
func cut(sheets []image.Image, size image.Point) ([]image.Image, error) {
	bounds := sheets[0].Bounds()
	if bounds.Dx()%size.X != 0 || bounds.Dy()%size.Y != 0 {
		return nil, fmt.Errorf("%s does not divide into frames of %s; a sheet has no margins and no gaps",
			sizeText(bounds.Size()), sizeText(size))
	}
	if count := len(sheets) * (bounds.Dx() / size.X) * (bounds.Dy() / size.Y); count > MaxFrames {
		return nil, tooManyFrames(count)
	}
	var frames []image.Image
	for _, sheet := range sheets {
		for y := bounds.Min.Y; y < bounds.Max.Y; y += size.Y {
			for x := bounds.Min.X; x < bounds.Max.X; x += size.X {
				frames = append(frames, part{sheet, image.Rect(x, y, x+size.X, y+size.Y)})
			}
		}
	}
	return frames, nil
}
