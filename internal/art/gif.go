package art

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
)

// decodeGIF returns each frame as a viewer shows it: editors store only what
// changed since the frame before.
func decodeGIF(data []byte, size image.Point) ([]image.Image, error) {
	count := countGIFFrames(data)
	if count > MaxFrames {
		return nil, tooManyFrames(count)
	}
	if err := checkPixels(size, max(count, 1)); err != nil {
		return nil, err
	}
	animation, err := gif.DecodeAll(bytes.NewReader(data))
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

// countGIFFrames walks the file's blocks without decoding any, since image/gif
// allocates every frame before it says how many there are.
func countGIFFrames(data []byte) (count int) {
	const (
		screenFlagsAt, screenEnd = 10, 13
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
	paletteBytes := func(flags int) int { return flags >> 7 * 3 << (flags&7 + 1) }
	for at := screenEnd + paletteBytes(byteAt(screenFlagsAt)); ; at++ {
		switch byteAt(at) {
		case extensionStart:
			at += 2
		case imageStart:
			count++
			at += imageEnd + paletteBytes(byteAt(at+imageFlagsAt)) + 1
		default:
			return count
		}
		for byteAt(at) != 0 {
			at += 1 + byteAt(at)
		}
	}
}
