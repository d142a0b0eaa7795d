package art

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"slices"
)

// decodeGIF returns each frame as a viewer shows it: editors store only what
// changed since the frame before, and what hangs over the edge is cut off.
func decodeGIF(data []byte, size image.Point) ([]image.Image, error) {
	count, pixels := measureGIF(data)
	if err := checkPixels(size, max(count, 1)); err != nil {
		return nil, err
	}
	if pixels > MaxPixels {
		return nil, fmt.Errorf("its frames hang so far over its edges that they have %d pixels, and the limit is %d in all; crop it", pixels, MaxPixels)
	}
	// image/gif refuses a frame that hangs over the edge, so it is told of the largest possible image.
	const sizeAt, largest = 6, "\xff\xff\xff\xff"
	animation, err := gif.DecodeAll(bytes.NewReader(slices.Concat(data[:sizeAt], []byte(largest), data[sizeAt+len(largest):])))
	if err != nil {
		return nil, unreadable("gif", err)
	}
	var frames []image.Image
	canvas := image.NewNRGBA(image.Rectangle{Max: size})
	for i, patch := range animation.Image {
		frame := &image.NRGBA{Pix: slices.Clone(canvas.Pix), Stride: canvas.Stride, Rect: canvas.Rect}
		draw.Draw(frame, patch.Rect, patch, patch.Rect.Min, draw.Over)
		frames = append(frames, frame)
		if animation.Disposal[i] != gif.DisposalPrevious {
			copy(canvas.Pix, frame.Pix)
		}
		if animation.Disposal[i] == gif.DisposalBackground {
			draw.Draw(canvas, patch.Rect, image.Transparent, image.Point{}, draw.Src)
		}
	}
	return frames, nil
}

// measureGIF walks the file's blocks without decoding any, since image/gif
// allocates every frame before it says how many there are.
func measureGIF(data []byte) (count int, pixels int64) {
	const (
		screenFlagsAt, screenEnd = 10, 13
		widthAt, heightAt        = 5, 7
		imageFlagsAt, imageEnd   = 9, 10
		extensionStart           = 0x21
		imageStart               = 0x2c
	)
	byteAt := func(at int) int {
		if at < len(data) {
			return int(data[at])
		}
		return 0
	}
	wordAt := func(at int) int64 { return int64(byteAt(at) | byteAt(at+1)<<8) }
	paletteBytes := func(flags int) int { return flags >> 7 * 3 << (flags&7 + 1) }
	for at := screenEnd + paletteBytes(byteAt(screenFlagsAt)); ; at++ {
		switch byteAt(at) {
		case extensionStart:
			at += 2
		case imageStart:
			count++
			pixels += wordAt(at+widthAt) * wordAt(at+heightAt)
			at += imageEnd + paletteBytes(byteAt(at+imageFlagsAt)) + 1
		default:
			return count, pixels
		}
		for byteAt(at) != 0 {
			at += 1 + byteAt(at)
		}
	}
}
