package board

import (
	"image"

	"github.com/pocketcade/pocketcade/internal/sim/part/oled"
	"github.com/pocketcade/pocketcade/internal/sim/part/tft"
)

// pixelPanel is a display of pixels, on any bus.
type pixelPanel interface {
	Lit() bool
	Size() (width, height int)
	Picture() []uint16
	TakeCounts() tft.Counts
	// Release tells it that the microcontroller was reset.
	Release()
}

// Picture returns a pixel display's RGB565 pixels, row by row, or nil. An OLED's are black and white.
// The next call changes them in place.
func (b *Board) Picture() []uint16 {
	if b.oled != nil {
		return b.oled.Picture(b.chip.Now())
	}
	if b.panel == nil {
		return nil
	}
	return b.panel.Picture()
}

// HurriedCommands is that of a TFT on a parallel bus, or nil.
func (b *Board) HurriedCommands() []byte {
	if parallel, ok := b.panel.(*tft.Panel); ok {
		return parallel.HurriedCommands()
	}
	return nil
}

// PictureSize is the size of Picture, in landscape. It is that of the whole glass, which on some shields is larger than the rig says.
func (b *Board) PictureSize() image.Point {
	if b.oled != nil {
		return image.Pt(oled.Width, oled.Height)
	}
	if b.panel == nil {
		return image.Point{}
	}
	return image.Pt(b.panel.Size())
}
