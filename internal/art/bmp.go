package art

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"
	"math/bits"
)

// Offsets in a BMP file.
const (
	bmpPixelsAt      = 10
	bmpHeaderAt      = 14 // the header starts with its own length
	bmpWidthAt       = 18
	bmpHeightAt      = 22 // negative if the top row comes first
	bmpDepthAt       = 28
	bmpCompressionAt = 30
	bmpMasksAt       = 54
	bmpAlphaMaskAt   = 66
)

// Values of the compression field.
const (
	bmpPlain = iota
	bmpRLE8
	bmpRLE4
	bmpMasked
)

// bmpFile decodes the kinds of BMP that x/image/bmp refuses but editors write:
// run-length coded ones, and those with colour masks, such as RGB565.
type bmpFile struct {
	data    []byte
	img     *image.NRGBA
	topDown bool
}

func decodeOtherBMP(data []byte) (image.Image, error) {
	f := bmpFile{data: data}
	if f.field(bmpHeaderAt) < bmpMasksAt-bmpHeaderAt {
		return nil, unreadable("bmp", errors.New("it has an OS/2 header"))
	}
	height := int(int32(f.field(bmpHeightAt)))
	size := image.Pt(int(int32(f.field(bmpWidthAt))), max(height, -height))
	if err := checkPixels(size, 1); err != nil {
		return nil, err
	}
	f.img, f.topDown = image.NewNRGBA(image.Rectangle{Max: size}), height < 0
	pixels := data[min(f.field(bmpPixelsAt), uint32(len(data))):]

	var err error
	switch depth, compression := int(uint16(f.field(bmpDepthAt))), f.field(bmpCompressionAt); {
	case compression == bmpRLE8 && depth == 8, compression == bmpRLE4 && depth == 4:
		err = f.readRuns(pixels, depth)
	case compression == bmpPlain && depth == 16:
		err = f.readMasked(pixels, depth, [4]uint32{0x7c00, 0x03e0, 0x001f})
	case compression == bmpMasked && (depth == 16 || depth == 24 || depth == 32):
		masks := [4]uint32{f.field(bmpMasksAt), f.field(bmpMasksAt + 4), f.field(bmpMasksAt + 8)}
		if bmpHeaderAt+f.field(bmpHeaderAt) > bmpAlphaMaskAt {
			masks[3] = f.field(bmpAlphaMaskAt)
		}
		err = f.readMasked(pixels, depth, masks)
	default:
		err = errors.New("its layout is not supported")
	}
	if err != nil {
		return nil, unreadable("bmp", err)
	}
	return f.img, nil
}

// field returns the four bytes at an offset, or 0 past the end of the file.
func (f bmpFile) field(at uint32) uint32 {
	if uint64(at)+4 > uint64(len(f.data)) {
		return 0
	}
	return binary.LittleEndian.Uint32(f.data[at:])
}

func (f bmpFile) set(x, row int, c color.NRGBA) {
	if !f.topDown {
		row = f.img.Rect.Dy() - 1 - row
	}
	f.img.SetNRGBA(x, row, c)
}

func (f bmpFile) readMasked(pixels []byte, depth int, masks [4]uint32) error {
	size, step := f.img.Rect.Size(), depth/8
	stride := (size.X*step + 3) &^ 3
	if len(pixels) < stride*size.Y {
		return io.ErrUnexpectedEOF
	}
	for row := range size.Y {
		for x := range size.X {
			var word [4]byte
			copy(word[:step], pixels[row*stride+x*step:])
			v := binary.LittleEndian.Uint32(word[:])
			f.set(x, row, color.NRGBA{channel(v, masks[0]), channel(v, masks[1]), channel(v, masks[2]), channel(v, masks[3])})
		}
	}
	return nil
}

// channel scales the bits under a mask to a byte. No mask is full, as befits alpha.
func channel(pixel, mask uint32) byte {
	if mask == 0 {
		return 0xff
	}
	shift := bits.TrailingZeros32(mask)
	return byte(uint64(pixel&mask>>shift) * 0xff / uint64(mask>>shift))
}

// readRuns leaves the pixels that the runs skip see-through.
func (f bmpFile) readRuns(runs []byte, depth int) error {
	const endOfRow, endOfImage, skip = 0, 1, 2
	x, row := 0, 0
	paletteAt := bmpHeaderAt + f.field(bmpHeaderAt)
	draw := func(count int, indexes []byte) {
		for i := range min(count, f.img.Rect.Dx()-x) {
			index := indexes[i*depth/8%len(indexes)] << (i * depth % 8) >> (8 - depth)
			c := f.field(paletteAt + 4*uint32(index))
			f.set(x, row, color.NRGBA{byte(c >> 16), byte(c >> 8), byte(c), 0xff})
			x++
		}
	}
	for len(runs) >= 2 {
		count, code, used := int(runs[0]), int(runs[1]), 2
		switch {
		case count > 0:
			draw(count, runs[1:2])
		case code == endOfRow:
			x, row = 0, row+1
		case code == endOfImage:
			return nil
		case code == skip:
			if used = 4; len(runs) >= used {
				x, row = x+int(runs[2]), row+int(runs[3])
			}
		default: // that many pixels as they are, padded to an even number of bytes
			if used += (code*depth + 15) / 16 * 2; len(runs) >= used {
				draw(code, runs[2:used])
			}
		}
		runs = runs[min(used, len(runs)):]
	}
	return io.ErrUnexpectedEOF
}
