package art

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/scene"
)

const backdrop = 0x1234

type stage struct{ scene.Scene }

func (s *stage) Describe(probe *paint.Probe) { s.Paint((*scene.Canvas)(probe)) }

// painted returns the screen with one frame of a picture in its top left corner.
func painted(data []byte, frame int) *panel.Image {
	var (
		s       stage
		painter paint.Painter
		screen  panel.Image
	)
	s.Clear(backdrop)
	s.Add(&scene.Sprite{Picture: scene.NewPicture(data), Frame: uint8(frame)})
	s.Changes((*scene.Damage)(&painter.Damage))
	painter.Paint(&s, &screen)
	return &screen
}

func drawn(width, height int, at func(x, y int) color.NRGBA) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	return img
}

func checkPainted(t rapid.TB, data []byte, frames []image.Image) {
	t.Helper()
	for i, frame := range frames {
		screen, bounds := painted(data, i), frame.Bounds()
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				want := uint16(backdrop)
				if c := pixelAt(frame, bounds.Min.X+x, bounds.Min.Y+y); visible(c) {
					want = rgb565(c)
				}
				if got := screen.Pixels[y][x]; got != want {
					t.Fatalf("frame %d at %d,%d is %04x, want %04x", i, x, y, got, want)
				}
			}
		}
	}
}

func TestPainterShowsWhatWasEncoded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		inks := rapid.SliceOfN(rapid.Map(rapid.Uint16(), from565), 1, MaxColors).Draw(t, "inks")
		if rapid.Bool().Draw(t, "holes") {
			inks = append(inks, color.NRGBA{})
		}
		width, height := rapid.IntRange(1, panel.Width).Draw(t, "width"), rapid.IntRange(1, 20).Draw(t, "height")
		var frames []image.Image
		for _, stretch := range rapid.SliceOfN(rapid.IntRange(1, 50), 1, 4).Draw(t, "stretches") {
			frames = append(frames, drawn(width, height, func(x, y int) color.NRGBA { return inks[(y*width+x)/stretch%len(inks)] }))
		}
		picture, err := Encode(frames...)
		if err != nil {
			t.Fatal(err)
		}
		checkPainted(t, picture.Data, frames)
	})
}

// Games keep their generated source, so this file must always paint the same.
func TestVersion1Fixture(t *testing.T) {
	data, err := os.ReadFile("testdata/picture-v1.bin")
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := readFile("testdata/animation/clean.17x9.png", image.Point{})
	if err != nil {
		t.Fatal(err)
	}
	frames, err := Sheet{Frame: image.Pt(17, 9)}.cut(sheet[0].frames)
	if err != nil || len(frames) != 5 || data[0] != 1 {
		t.Fatalf("%d frames, version %d, %v", len(frames), data[0], err)
	}
	checkPainted(t, data, frames)
}

// The example in docs/art.md.
func TestLayout(t *testing.T) {
	picture, err := Encode(drawn(20, 2, func(x, y int) color.NRGBA {
		if y == 1 && x < 18 {
			return color.NRGBA{}
		}
		return color.NRGBA{R: 255, A: 255}
	}))
	want := []byte{1, 0, 20, 0, 2, 1, 1, 0x00, 0xf8, 15, 0, 17, 0, 20, 0, 0x1f, 0x13, 0x0f, 0x01, 0x11}
	if err != nil || !bytes.Equal(picture.Data, want) {
		t.Errorf("got % x, %v; want % x", picture.Data, err, want)
	}
}

func TestEncodeRefuses(t *testing.T) {
	blank := func(w, h int) image.Image { return image.NewGray(image.Rect(0, 0, w, h)) }
	stripes := drawn(320, 240, func(x, _ int) color.NRGBA { return from565(uint16(x % 2)) })
	for want, frames := range map[string][]image.Image{
		"no pixels":               {blank(0, 3)},
		"321x1 is larger":         {blank(321, 1)},
		"1x241 is larger":         {blank(1, 241)},
		"frame 1 is 2x1":          {blank(1, 1), blank(2, 1)},
		"256 frames":              append([]image.Image{blank(1, 1)}, make([]image.Image, 255)...),
		"it needs 77293 bytes of": {stripes},
	} {
		if _, err := Encode(frames...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestReductionKeepsFlatColoursAndStaysClose(t *testing.T) {
	flat := color.NRGBA{250, 20, 20, 255}
	img := drawn(256, 20, func(x, y int) color.NRGBA {
		if y < 10 {
			return flat
		}
		return color.NRGBA{0, byte(x), byte(255 - x), 255}
	})
	picture, err := Encode(img)
	if err != nil || picture.Colors != MaxColors || picture.SourceColors != 65 {
		t.Fatalf("%d of %d colours, %v", picture.Colors, picture.SourceColors, err)
	}
	screen := painted(picture.Data, 0)
	if got := screen.Pixels[0][0]; got != rgb565(flat) {
		t.Errorf("the flat area became %04x", got)
	}
	for x := range 256 {
		// 14 even steps would be within 10.
		if off := int(from565(screen.Pixels[15][x]).G) - x; max(off, -off) > 20 {
			t.Errorf("green at %d is off by %d", x, off)
		}
	}
}
