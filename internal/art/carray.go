package art

import (
	"cmp"
	"fmt"
	"image"
	"slices"
)

// byteOrder is how the two bytes of a pixel are listed in an array of bytes.
type byteOrder int

const (
	unstated byteOrder = iota
	highFirst
	lowFirst
)

// cArray is an array of numbers in a C file.
type cArray struct {
	name     string
	line     int         // where it ends
	declared int         // the length in brackets, or 0
	size     image.Point // zero unless a comment states it
	order    byteOrder
	ofBytes  bool
	values   []uint16
}

// decodeCArrays reads each array of RGB565 colours in a C file. If no comment
// gives an array's size, it is taken to hold frames of the given size, one after another.
func decodeCArrays(data []byte, frame image.Point) ([]drawing, error) {
	arrays, err := scanCArrays(data)
	if err != nil {
		return nil, err
	}
	var drawings []drawing
	var lastSize image.Point
	lineOf := map[string]int{}
	for _, a := range arrays {
		if frame == (image.Point{}) {
			a.size = cmp.Or(a.size, lastSize)
			lastSize = a.size
		}
		d, err := a.decode(frame)
		if err != nil {
			return nil, err
		}
		if len(arrays) > 1 {
			if line, taken := lineOf[identifier(a.name)]; taken {
				return nil, a.faultf("the array %.40q would get the same name as the one that ends on line %d; rename one", a.name, line)
			}
			d.name, lineOf[identifier(a.name)] = a.name, a.line
		}
		drawings = append(drawings, d)
	}
	return drawings, nil
}

func (a cArray) faultf(format string, args ...any) error {
	return lineError{a.line, fmt.Sprintf(format, args...)}
}

func (a cArray) decode(frame image.Point) (d drawing, err error) {
	if len(a.values) == 0 {
		return d, a.faultf("the array is empty")
	}
	if a.declared != 0 && a.declared != len(a.values) {
		return d, a.faultf("the array is declared with %d values, but has %d", a.declared, len(a.values))
	}
	size, err := a.measure(frame)
	if err != nil {
		return d, err
	}
	colors := a.values
	if a.ofBytes {
		colors = a.joinBytes()
		if a.order == unstated {
			d.notices = []string{fmt.Sprintf("the array %.40q is read as RGB565 colours with the high byte first; "+
				"put the comment %s above it to say which is right", a.name, orderComments)}
		}
	}
	img := image.NewNRGBA(image.Rectangle{Max: size})
	for i, value := range colors {
		img.SetNRGBA(i%size.X, i/size.X, from565(value))
	}
	d.frames = []image.Image{img}
	return d, nil
}

const orderComments = `"// high byte first" or "// low byte first"`

// measure returns the size of the image that the array fills exactly.
func (a cArray) measure(frame image.Point) (image.Point, error) {
	count, perPixel := len(a.values), 1
	if a.ofBytes {
		perPixel = 2
	}
	size := a.size
	if size == (image.Point{}) {
		if frame == (image.Point{}) {
			return size, fmt.Errorf("no comment gives the size of its %d pixels; give it with --frame WxH", count/perPixel)
		}
		size = image.Pt(frame.X, max(count/perPixel/frame.X/frame.Y, 1)*frame.Y)
	}
	switch fits := int64(size.X)*int64(size.Y)*int64(perPixel) == int64(count); {
	case !fits && !a.ofBytes:
		return size, a.faultf("the array has %d values, which is not %s pixels", count, sizeText(size))
	case !fits:
		return size, a.faultf("the array has %d bytes, which is not %s pixels of two bytes each; only RGB565 colours are read, "+
			"so if it has one bit a pixel or another format, use the image that it was made from", count, sizeText(size))
	case a.ofBytes && a.order == unstated && size != a.size && size != frame:
		// One frame of four bytes a pixel is as long as two of RGB565.
		return size, a.faultf("the array's %d bytes may be %d frames of RGB565 colours, or fewer in another format; "+
			"if they are RGB565, put the comment %s above it", count, size.Y/frame.Y, orderComments)
	}
	return size, nil
}

func (a cArray) joinBytes() (colors []uint16) {
	for pair := range slices.Chunk(a.values, 2) {
		if a.order == lowFirst {
			colors = append(colors, pair[1]<<8|pair[0])
		} else {
			colors = append(colors, pair[0]<<8|pair[1])
		}
	}
	return colors
}
