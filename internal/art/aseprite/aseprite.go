// Package aseprite reads the frames of a sprite that the Aseprite editor saved.
// The format is described in docs/ase-file-specs.md of Aseprite's repository.
package aseprite

import (
	"errors"
	"fmt"
	"image"
)

// Limits on a file, which hold however well its pixels are compressed.
const (
	MaxLayers    = 1000
	MaxCelPixels = 16 << 20 // over all the cels that are drawn
)

// The numbers that start a file and each of its frames.
const (
	fileMagic  = 0xa5e0
	frameMagic = 0xf1fa
)

// Flags of a file.
const (
	layersHaveOpacity = 1 << iota
	groupsHaveOpacity // each group is drawn by itself, and then laid on the rest
)

// Bits a pixel.
const (
	indexed = 8
	grey    = 16
	rgba    = 32
)

// Sprite is a file whose header has been read.
type Sprite struct {
	Size   image.Point
	Frames int

	depth, flags int
	clearIndex   int // the palette entry that is see-through
	body         fields
}

// HasMagic reports whether data starts as an Aseprite file does. Adobe's palettes are also named .ase.
func HasMagic(data []byte) bool {
	f := fields{data: data}
	f.skip(4)
	return f.word() == fileMagic
}

// Open reads only the header, so that the caller can refuse a sprite that is too large to Draw.
func Open(data []byte) (Sprite, error) {
	const headerBytes = 128
	s := Sprite{body: fields{data: data}}
	header := s.body.part(headerBytes)
	header.skip(6) // the file's size, and its magic number
	s.Frames, s.Size = header.word(), image.Pt(header.word(), header.word())
	s.depth, s.flags = header.word(), header.long()
	header.skip(10)
	s.clearIndex = header.byte()
	header.skip(5)
	switch across, down := header.byte(), header.byte(); {
	case s.body.short:
		return Sprite{}, errCutShort
	case !HasMagic(data) || s.Frames == 0 || s.depth != indexed && s.depth != grey && s.depth != rgba:
		return Sprite{}, damaged("its header makes no sense")
	case across != down && across != 0 && down != 0:
		return Sprite{}, fmt.Errorf("its pixels have the shape %d:%d, and a screen's are square; choose square pixels in Sprite > Properties", across, down)
	}
	return s, nil
}

// Draw returns each frame with its visible layers laid one on another.
func (s Sprite) Draw() ([]image.Image, error) {
	doc, err := s.parse()
	if err != nil {
		return nil, err
	}
	var images []image.Image
	p := painter{Sprite: s}
	for number, frame := range doc.frames {
		canvas := image.NewNRGBA(image.Rectangle{Max: s.Size})
		for _, c := range frame.backToFront() {
			if err := p.paint(canvas, c, frame.palette); err != nil {
				return nil, c.fault(number, err)
			}
		}
		images = append(images, canvas)
	}
	return images, nil
}

var errCutShort = damaged("a part of it is missing")

func damaged(how string) error {
	return errors.New("the file is damaged, as " + how + "; open it in Aseprite and save it again")
}
