package art

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func convertOne(t *testing.T, file string, options Options) Asset {
	t.Helper()
	assets, err := Convert([]string{file}, options)
	if err != nil {
		t.Fatal(err)
	}
	return assets[0]
}

func tempFile(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func pngOf(t *testing.T, img image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// Each folder holds one image, saved in many ways, most of them by ImageMagick.
func TestVariantsEqualTheCleanFile(t *testing.T) {
	for folder, clean := range map[string]string{
		"colour": "clean.png", "cutout": "clean.png", "grey": "clean.png", "animation": "clean.17x9.png",
	} {
		want := convertOne(t, filepath.Join("testdata", folder, clean), Options{})
		files, _, err := Expand([]string{filepath.Join("testdata", folder)})
		if err != nil || len(files) < 4 {
			t.Fatal(files, err)
		}
		for _, file := range files {
			t.Run(file, func(t *testing.T) {
				if got := convertOne(t, file, Options{}); !bytes.Equal(got.Data, want.Data) || got.Notices != nil {
					t.Errorf("got %s %v\n% x\nwant %s\n% x", got.Summary(), got.Notices, got.Data, want.Summary(), want.Data)
				}
			})
		}
	}
}

func TestTransparentColour(t *testing.T) {
	want := convertOne(t, "testdata/cutout/clean.png", Options{})
	for _, file := range []string{"24-bit.bmp", "rgb565.bmp", "utft.c"} {
		got := convertOne(t, "testdata/colour/"+file, Options{Transparent: &color.NRGBA{255, 0, 255, 255}})
		if !bytes.Equal(got.Data, want.Data) || got.Notices != nil {
			t.Errorf("%s differs from the cut-out: %v", file, got.Notices)
		}
	}
	got := convertOne(t, "testdata/colour/clean.png", Options{Transparent: &color.NRGBA{0x12, 0x34, 0x56, 255}})
	if !slices.Equal(got.Notices, []string{"no pixel has the --transparent colour 123456"}) {
		t.Errorf("notices: %q", got.Notices)
	}
}

func TestJPEGIsReducedWithANotice(t *testing.T) {
	got := convertOne(t, "testdata/photo.jpg", Options{})
	if len(got.Notices) != 1 || !strings.Contains(got.Notices[0], "colours to 15") {
		t.Errorf("notices: %q", got.Notices)
	}
	clean, screen := painted(convertOne(t, "testdata/colour/clean.png", Options{}).Data, 0), painted(got.Data, 0)
	for y := range 9 {
		for x := range 17 {
			if _, distance := nearest(screen.Pixels[y*8+4][x*8+4:][:1], clean.Pixels[y][x]); distance > 2000 {
				t.Errorf("block %d,%d is %04x, want about %04x", x, y, screen.Pixels[y*8+4][x*8+4], clean.Pixels[y][x])
			}
		}
	}
}

func TestGlyphsAndBits(t *testing.T) {
	black, white, none := color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}, color.NRGBA{}
	for name, style := range map[string]struct {
		dot, ground color.NRGBA
		key         *color.NRGBA
	}{
		"black on white": {black, white, nil}, "black on nothing": {black, none, nil},
		"white on nothing": {white, none, nil}, "white on keyed black": {white, black, &black},
	} {
		file := tempFile(t, "slope.png", pngOf(t, drawn(10, 8, func(x, y int) color.NRGBA {
			if x == y || x == 9 {
				return style.dot
			}
			return style.ground
		})))
		glyphs := convertOne(t, file, Options{Kind: Glyphs, Transparent: style.key})
		if want := []byte{16, 8, 4, 2, 1, 0, 0, 0, 1, 1, 1, 1, 1, 17, 9, 5}; !bytes.Equal(glyphs.Data, want) || glyphs.Name != "slopeGlyphs" {
			t.Errorf("%s: %s = %v, want %v", name, glyphs.Name, glyphs.Data, want)
		}
		bits := convertOne(t, file, Options{Kind: Bits, Transparent: style.key})
		if want := []byte{128, 64, 64, 64, 32, 64, 16, 64, 8, 64, 4, 64, 2, 64, 1, 64}; !bytes.Equal(bits.Data, want) {
			t.Errorf("%s: bits = %v, want %v", name, bits.Data, want)
		}
	}
}

func TestSheetIsCutInReadingOrder(t *testing.T) {
	file := tempFile(t, "tiles.1X1.PNG", pngOf(t, drawn(3, 2, func(x, y int) color.NRGBA { return from565(uint16(y*3 + x)) })))
	asset := convertOne(t, file, Options{Sheet: Sheet{Frame: image.Pt(3, 1)}}) // the name wins
	for frame := range 6 {
		if got := painted(asset.Data, frame).Pixels[0][0]; int(got) != frame {
			t.Errorf("frame %d shows tile %d", frame, got)
		}
	}
}

func TestIdentifier(t *testing.T) {
	for stem, want := range map[string]string{
		"bird": "bird", "Pipe cap (2)": "pipeCap2", "PIPE_CAP": "pipeCap", "pipeCap": "pipeCap",
		"1-up": "image1Up", "--": "image", "Птица": "птица", "鳥": "鳥",
	} {
		if got := identifier(stem); got != want {
			t.Errorf("identifier(%q) = %q, want %q", stem, got, want)
		}
	}
}
