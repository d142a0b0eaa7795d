package aseprite

import (
	"bytes"
	"compress/zlib"
	"errors"
	"image"
	"image/color"
	"io"
)

var errBadPixels = damaged("the cel's pixels cannot be unpacked")

// painter unpacks a cel a row at a time, so a large one takes no more memory than a small one.
type painter struct {
	Sprite
	inflater io.Reader // is used again for each cel, since a new one takes 40 KB
}

func (p *painter) open(c cel) (rows io.Reader, err error) {
	packed := bytes.NewReader(c.pixels)
	if !c.compressed {
		return packed, nil
	}
	if used, ok := p.inflater.(zlib.Resetter); ok {
		return p.inflater, used.Reset(packed, nil)
	}
	p.inflater, err = zlib.NewReader(packed)
	return p.inflater, err
}

func (p *painter) paint(canvas *image.NRGBA, c cel, colors *palette) error {
	if c.size.X == 0 || c.size.Y == 0 {
		return nil
	}
	if p.depth == indexed && !colors.given {
		return damaged("it has no palette")
	}
	rows, err := p.open(c)
	if err != nil {
		return errBadPixels
	}
	step, opacity := p.depth/8, scale(c.opacity, c.layer.opacity)
	row := make([]byte, c.size.X*step)
	seen := image.Rectangle{c.at, c.at.Add(c.size)}.Intersect(canvas.Rect)
	for y := c.at.Y; y < c.at.Y+c.size.Y; y++ {
		if _, err := io.ReadFull(rows, row); err != nil {
			return errBadPixels
		}
		if y < seen.Min.Y || y >= seen.Max.Y {
			continue
		}
		for x := seen.Min.X; x < seen.Max.X; x++ {
			front := p.colorOf(row[(x-c.at.X)*step:], c.layer, colors)
			front.A = byte(scale(int(front.A), opacity))
			canvas.SetNRGBA(x, y, over(front, canvas.NRGBAAt(x, y)))
		}
	}
	// zlib compares its checksum only at the end.
	if _, err := io.ReadFull(rows, row[:1]); !errors.Is(err, io.EOF) {
		return errBadPixels
	}
	return nil
}

func (p *painter) colorOf(pixel []byte, l *layer, colors *palette) color.NRGBA {
	switch {
	case p.depth == rgba:
		return color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
	case p.depth == grey:
		return color.NRGBA{pixel[0], pixel[0], pixel[0], pixel[1]}
	case int(pixel[0]) == p.clearIndex && !l.isBackground:
		return color.NRGBA{}
	}
	return colors.colors[pixel[0]]
}

// scale multiplies two fractions of 255.
func scale(a, b int) int { return (a*b + 127) / 255 }

// over lays one colour on another. Package draw would multiply a lone colour by its alpha and divide again, which can change it.
func over(front, back color.NRGBA) color.NRGBA {
	if front.A == 0 {
		return back
	}
	alpha := int(front.A) + int(back.A) - scale(int(front.A), int(back.A))
	mix := func(f, b byte) byte { return byte(int(b) + (int(f)-int(b))*int(front.A)/alpha) }
	return color.NRGBA{mix(front.R, back.R), mix(front.G, back.G), mix(front.B, back.B), byte(alpha)}
}
