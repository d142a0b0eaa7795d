package art

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"io"
	"slices"

	"github.com/jsummers/gobmp"
)

// Offsets in a BMP file with a Windows header.
const (
	bmpPixelsAt       = 10
	bmpHeaderLengthAt = 14
	bmpHeightAt       = 22 // negative if the top row comes first
	bmpDepthAt        = 28
	bmpCompressionAt  = 30
	bmpMasksAt        = 54 // red, green, blue and alpha
)

// Values of the compression field.
const (
	bmpPlain = iota
	bmpRLE8
	bmpRLE4
	bmpMasked
)

// bmpFile is a file whose header gobmp has accepted. The format leaves three
// things open, and they are settled here, since a game's art must never change:
// whether a fourth byte is alpha, how a 5-bit green is rounded, and what a skipped pixel looks like.
type bmpFile []byte

func (f bmpFile) field(at int) uint32 { return binary.LittleEndian.Uint32(f[at:]) }

func (f bmpFile) decode() (image.Image, error) {
	const windowsHeader, version4Header, fiveBitGreen = 40, 108, 0x03e0
	header, depth, compression := f.field(bmpHeaderLengthAt), 0, uint32(bmpPlain)
	if header >= windowsHeader {
		depth, compression = int(f[bmpDepthAt]), f.field(bmpCompressionAt)
	}
	if header >= version4Header && depth == 32 && compression == bmpPlain {
		f = slices.Clone(f)
		f[bmpCompressionAt] = bmpMasked
		copy(f[bmpMasksAt:], "\x00\x00\xff\x00"+"\x00\xff\x00\x00"+"\xff\x00\x00\x00"+"\x00\x00\x00\xff")
	}
	img, err := gobmp.Decode(io.MultiReader(bytes.NewReader(f), cutShort{}))
	if err != nil {
		return nil, err
	}
	if compression == bmpRLE8 || compression == bmpRLE4 {
		return f.withoutSkipped(img, depth), nil
	}
	if rgb, ok := img.(*image.NRGBA); ok && depth == 16 && (compression == bmpPlain || f.field(bmpMasksAt+4) == fiveBitGreen) {
		for pixel := range slices.Chunk(rgb.Pix, 4) {
			pixel[1] = byte(int(pixel[1]>>3) * 255 / 31) // rounded down
		}
	}
	return img, nil
}

// withoutSkipped makes the pixels that no run covers see-through.
func (f bmpFile) withoutSkipped(img image.Image, depth int) image.Image {
	const endOfRow, endOfImage, skip = 0, 1, 2
	kept := image.NewNRGBA(img.Bounds())
	x, row := 0, 0
	for runs := f[f.field(bmpPixelsAt):]; len(runs) >= 2; {
		count, code, used := int(runs[0]), int(runs[1]), 2
		switch {
		case count > 0:
		case code == endOfRow:
			x, row = 0, row+1
		case code == endOfImage:
			return kept
		case code == skip && len(runs) >= 4:
			x, row, used = x+int(runs[2]), row+int(runs[3]), 4
		default: // that many pixels follow, padded to an even number of bytes
			count, used = code, 2+(code*depth+15)/16*2
		}
		run := image.Rect(x, row, x+count, row+1)
		if int32(f.field(bmpHeightAt)) > 0 {
			run = run.Add(image.Pt(0, kept.Rect.Dy()-1-2*row))
		}
		draw.Draw(kept, run, img, run.Min, draw.Src)
		x, runs = x+count, runs[min(used, len(runs)):]
	}
	return kept
}

// cutShort follows a file's last byte, because gobmp takes the end of the file for the end of the runs.
type cutShort struct{}

func (cutShort) Read([]byte) (int, error) { return 0, io.ErrUnexpectedEOF }
