package art

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// describe gives a picture's name, its size, and the colours that each frame paints, in the order that they first appear.
func describe(a Asset) string {
	if a.Kind == Maps {
		return a.Name
	}
	var frames []string
	for frame := range a.Frames {
		var colors []string
		screen := painted(a.Data, frame)
		for i := range a.Size.X * a.Size.Y {
			if c := fmt.Sprintf("%04x", screen.Pixels[i/a.Size.X][i%a.Size.X]); !slices.Contains(colors, c) {
				colors = append(colors, c)
			}
		}
		frames = append(frames, strings.Join(colors, " "))
	}
	return a.Name + " " + sizeText(a.Size) + " " + strings.Join(frames, " | ")
}

// expectArt takes what describe should give for each asset, and then in brackets a part of the one notice or error, if any.
func expectArt(t *testing.T, want string, options Options, files ...string) []Asset {
	t.Helper()
	wantArt, wantMessage, _ := strings.Cut(strings.TrimSuffix(want, ")"), "(")
	assets, err := Convert(files, options)
	var got, messages []string
	for _, a := range assets {
		got, messages = append(got, describe(a)), append(messages, a.Notices...)
	}
	if err != nil {
		messages = []string{err.Error()}
	}
	if strings.Join(got, "; ") != strings.TrimSpace(wantArt) || len(messages) != min(len(wantMessage), 1) || !strings.Contains(strings.Join(messages, ""), wantMessage) {
		t.Errorf("%s: got %q %q, want %s", filepath.Base(files[0]), got, messages, want)
	}
	return assets
}

func TestArtAsItComes(t *testing.T) {
	for name, want := range map[string]string{
		"red.4x2.c":        "redArt 4x2 f800",
		"two-arrays.2x1.h": "oneArt 2x1 f800 07e0; twoArt 2x1 001f ffff",
		"walk_8x8.png":     "walk8x8Art 8x8 f800 | 001f",
		"overhang.gif":     "overhangArt 8x8 f800 | f800 001f",
		"os2.bmp":          "os2Art 4x4 f800",
		"dot.aseprite":     "dotArt 2x2 f800",
		"gaps.8x8.png":     "(with --gap and --margin, or in the file's name, as in tiles.8x8.gap1)",
		"many.8x8.png":     "(256 frames, and a picture holds at most 255; choose the ones that you need with --pick)",
	} {
		expectArt(t, want, Options{}, filepath.Join("testdata", "found", name))
	}
	expectArt(t, "gapsArt 8x8 f800 | 001f | 07e0 | ffe0", Options{Sheet: Sheet{Gap: 1}}, "testdata/found/gaps.8x8.png")
	if got := convertOne(t, "testdata/found/many.8x8.png", Options{Sheet: Sheet{Pick: []int{0, 17, 255}}}); got.Frames != 3 {
		t.Errorf("picked %d frames", got.Frames)
	}
	clipped := painted(convertOne(t, "testdata/found/overhang.gif", Options{}).Data, 1).Pixels
	if clipped[0][5] != 0xf800 || clipped[0][6] != 0x001f || clipped[3][7] != 0x001f || clipped[4][7] != 0xf800 || clipped[1][0] != 0xf800 {
		t.Error("the frame that hangs over the edge is in the wrong place")
	}
}

// numberedSheet has 2x2 tiles whose colours are their numbers, on white. End is the space after the last tile.
func numberedSheet(t *testing.T, columns, rows, gap, margin, end int) []byte {
	t.Helper()
	step := 2 + gap
	return pngOf(t, drawn(margin+columns*step-gap+end, margin+rows*step-gap+end, func(x, y int) color.NRGBA {
		if x, y = x-margin, y-margin; min(x, y) < 0 || max(x%step, y%step) >= 2 || x/step >= columns || y/step >= rows {
			return from565(0xffff)
		}
		return from565(uint16(y/step*columns + x/step))
	}))
}

func TestSheetsAreCutAsTheirNamesSay(t *testing.T) {
	const four = " 2x2 0000 | 0001 | 0002 | 0003"
	plain, large := numberedSheet(t, 2, 2, 0, 0, 0), numberedSheet(t, 30, 20, 1, 0, 0)
	for _, c := range []struct {
		name  string
		image []byte
		flags Sheet
		want  string
	}{
		{"a.2x2.gap1.png", numberedSheet(t, 2, 2, 1, 0, 0), Sheet{}, "aArt" + four},
		{"a.2x2.gap1.png", numberedSheet(t, 2, 2, 1, 0, 1), Sheet{Gap: 5}, "aArt" + four},
		{"a.2x2.MARGIN4.png", numberedSheet(t, 2, 2, 0, 4, 4), Sheet{}, "aArt" + four},
		{"a.2x2.margin1.gap3.png", numberedSheet(t, 2, 2, 3, 1, 0), Sheet{}, "aArt" + four},
		{"a.png", numberedSheet(t, 2, 2, 2, 1, 1), Sheet{Frame: image.Pt(2, 2), Gap: 2, Margin: 1}, "aArt" + four},
		{"a.2x2.gap1.pick599,30-31,0.png", large, Sheet{}, "aArt 2x2 0257 | 001e | 001f | 0000"},
		{"a.2x2.gap1.pick600.png", large, Sheet{}, "(only frames 0 to 599, in rows of 30)"},
		{"a.2x2.gap1.pick0-255.png", large, Sheet{}, "(picks more than 255 frames)"},
		{"a.2x2.pick3-1.png", plain, Sheet{}, "(write 1-3)"},
		{"a.2x2.gap1.gap2.png", plain, Sheet{}, "(.gap twice)"},
		{"a.2x2.gap1.png", plain, Sheet{}, "(4x4 does not divide into frames of 2x2 with a gap of 1)"},
		{"a_2x2_1.png", numberedSheet(t, 2, 2, 1, 1, 1), Sheet{}, "a2x21Art" + four},
		{"a_2x2.pick2.png", plain, Sheet{}, "a2x2Art 2x2 0002"},
		{"a_4x4.png", plain, Sheet{}, "a4x4Art 4x4 0000 0001 0002 0003"},
		{"a_4x4_2.png", plain, Sheet{}, "a4x42Art 4x4 0000 0001 0002 0003"},
		{"a_0x1.png", plain, Sheet{}, "a0x1Art 4x4 0000 0001 0002 0003"},
		{"a_3x3.png", plain, Sheet{}, "a3x3Art 4x4 0000 0001 0002 0003 (left whole)"},
		{"a_1x1.png", plain, Sheet{Frame: image.Pt(2, 2)}, "a1x1Art" + four},
		{"a_1x1.2x2.png", plain, Sheet{}, "a1x1Art" + four},
		{"a.gap1.png", plain, Sheet{}, "aGap1Art 4x4 0000 0001 0002 0003"},
		{"a.png", plain, Sheet{Pick: []int{1}}, "aArt 4x4 0000 0001 0002 0003 (--pick need one)"},
	} {
		expectArt(t, c.want, Options{Sheet: c.flags}, tempFile(t, c.name, c.image))
	}
}

func FuzzSheetName(f *testing.F) {
	for _, name := range []string{"a.2x2.gap1.margin2.pick0-3,7.png", "a_8x8_1.png", "a_1x1.pick9999999.png", "a.3x3.margin9999.png"} {
		f.Add(name, uint8(17), uint8(17))
	}
	f.Fuzz(func(t *testing.T, file string, width, height uint8) {
		name, err := parseFileName(file)
		whole := image.NewAlpha(image.Rect(0, 0, int(width)+1, int(height)+1))
		if sheet, _ := name.sheetFor(whole.Rect.Size(), name.sheet); err == nil && sheet.cuts() {
			frames, _ := sheet.cut([]image.Image{whole})
			for i, frame := range frames {
				if !frame.Bounds().In(whole.Rect) || frame.Bounds().Size() != sheet.Frame || i >= MaxFrames {
					t.Fatalf("frame %d of %v is %v", i, whole.Rect, frame.Bounds())
				}
			}
		}
	})
}

func TestATilesetSaysHowToCutItsImage(t *testing.T) {
	level := func(image string, gap, margin int, cells string) string {
		return tempFile(t, "level.tmx", fmt.Appendf(nil, `<map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2">
			<tileset firstgid="1" tilewidth="2" tileheight="2" spacing="%d" margin="%d"><image source="../tiles/%s"/></tileset>
			<layer><data encoding="csv">%s</data></layer></map>`, gap, margin, image, cells))
	}
	const four = "aArt 2x2 0000 | 0001 | 0002 | 0003; levelMap"
	spaced, large := numberedSheet(t, 2, 2, 3, 1, 2), numberedSheet(t, 30, 20, 3, 1, 1)
	for _, c := range []struct {
		name        string
		image       []byte
		cells, want string
		wantCells   []int
	}{
		{"a.png", spaced, "4,1", four, []int{3, 0}},
		{"a.2x2.png", spaced, "4,1", four, []int{3, 0}},
		{"a.2x2.gap1.png", spaced, "4,1", "(as 2x2.gap1.margin1, but its tileset in Tiled says 2x2.gap3.margin1)", nil},
		{"a.2x2.pick7,300.png", large, "301,8", "aArt 2x2 0007 | 012c; levelMap", []int{1, 0}},
		{"a.2x2.pick7,300.png", large, "301,9", "(column 1, row 0: it has tile 8, which is not one of those picked)", nil},
		{"a.png", large, "301,9", "(as in tiles.16x16.pick0-9,300.png)", nil},
	} {
		assets := expectArt(t, c.want, Options{}, tempFile(t, c.name, c.image), level(c.name, 3, 1, c.cells))
		if want, _ := EncodeCells([][]int{c.wantCells}); len(assets) == 2 && !bytes.Equal(assets[1].Data, want) {
			t.Errorf("%s: the cells are % x, want % x", c.name, assets[1].Data, want)
		}
	}
	expectArt(t, `levelMap (name the tiles' image "a.2x2.gap3.margin1.png")`, Options{}, level("a.png", 3, 1, "1,1"))
	expectArt(t, "(one tileset cuts a.png as 2x2.gap3, and another as 2x2)", Options{},
		tempFile(t, "a.png", spaced), level("a.png", 3, 0, "1,1"), level("a.png", 0, 0, "1,1"))
}

func TestAPlain32BitBMPKeepsItsAlpha(t *testing.T) {
	data := fixture(t, "cutout/32-bit.bmp")
	binary.LittleEndian.PutUint32(data[bmpCompressionAt:], 0)
	clear(data[bmpMasksAt:][:16])
	if got, want := convertOne(t, tempFile(t, "a.bmp", data), Options{}), convertOne(t, "testdata/cutout/clean.png", Options{}); !bytes.Equal(got.Data, want.Data) {
		t.Error("it differs from the clean file")
	}
}

func TestBMPsKeepTheirSkippedPixelsAndTheirGreen(t *testing.T) {
	withPixels := func(name, pixels string) image.Image {
		data := bmpFile(fixture(t, name))
		copy(data[data.field(bmpPixelsAt):], pixels)
		frames, err := decodeImage(data)
		if err != nil {
			t.Fatal(err)
		}
		return frames[0]
	}
	// From the bottom left: a pixel, a skip of two to the right and one up, three pixels, and the end.
	skipping := withPixels("colour/rle8.bmp", "\x01\x00"+"\x00\x02\x02\x01"+"\x00\x03\x00\x01\x00\x00"+"\x00\x01")
	var solid []image.Point
	for i := range 17 * 9 {
		if visible(pixelAt(skipping, i%17, i/17)) {
			solid = append(solid, image.Pt(i%17, i/17))
		}
	}
	if want := []image.Point{{3, 7}, {4, 7}, {5, 7}, {0, 8}}; !slices.Equal(solid, want) {
		t.Errorf("the solid pixels are %v, want %v", solid, want)
	}
	if got := rgb565(pixelAt(withPixels("colour/rgb555.bmp", "\x00\x02"), 0, 8)); got != 0x0400 {
		t.Errorf("half green is %04x", got)
	}
}

func TestAFileThatAFolderLeavesOutGetsANotice(t *testing.T) {
	sprite := string(fixture(t, "found/dot.aseprite"))
	folder := t.TempDir()
	cases := map[string]struct{ text, notice string }{
		"dot.ASE": {sprite, ""}, "hero.8x8.png": {}, "LICENSE": {}, "notes.txt": {"by Ana", ""}, "Thumbs.db": {}, ".DS_Store": {}, "art.go": {},
		"Hero.aseprite": {sprite, "hero.8x8.png has the same name"},
		"level.xlsx":    {"PK", "save the sheet as CSV"},
		"sky.psd":       {"8BPS", "a .psd file is not read"},
		"swatches.ase":  {"ASEF", "does not hold a sprite"},
		"credits.csv":   {"file,author", "does not hold a sprite, a map"},
		"tunes.txt":     {utf16Of("a:d=4:c"), "save it as UTF-8"},
	}
	for name, c := range cases {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(c.text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	files, notices, err := Expand([]string{folder})
	if want := []string{filepath.Join(folder, "dot.ASE"), filepath.Join(folder, "hero.8x8.png")}; err != nil || !slices.Equal(files, want) {
		t.Errorf("got %q, %v", files, err)
	}
	for name, c := range cases {
		at := slices.IndexFunc(notices, func(notice string) bool {
			return strings.HasPrefix(notice, filepath.Join(folder, name)+": it is left out")
		})
		if (at >= 0) != (c.notice != "") || at >= 0 && !strings.Contains(notices[at], c.notice) {
			t.Errorf("%s: got %q, want %q", name, notices, c.notice)
		}
	}
}
