package typeface

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/pocketcade/pocketcade/scene"
)

var sampleChars = []rune(" ijé—中山")

func contents(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func encodeBDF(text string) ([]byte, error) {
	font, err := ParseBDF([]byte(text), sampleChars)
	if err != nil {
		return nil, err
	}
	data, _, err := font.Encode()
	return data, err
}

// painted draws a line, as a scene paints it.
func painted(data []byte, text string) string {
	var s scene.Scene
	caption := scene.Caption{Typeface: scene.NewTypeface(data), Text: text}
	s.Add(&caption)
	var out strings.Builder
	for y := range caption.Bounds().H {
		out.WriteByte('\n')
		for x := range caption.Bounds().W {
			if s.At(x, y) != nil {
				out.WriteByte('#')
			} else {
				out.WriteByte('.')
			}
		}
	}
	return out.String()
}

func TestVersion1StillPaints(t *testing.T) {
	const want = `
........................................
.......#................................
.......#................................
.......#................................
.......#........................#######.
.#############..................#.....#.
.#.....#.....#..............#...#.....#.
.#.....#.....#....#........#....#.....#.
.#.....#.....#..................#.....#.
.#.....#.....#....#.......###...#.....#.
.#############....#......#...#..#.....#.
.#.....#.....#....#......#####..#.....#.
.......#..........#......#......#.....#.
.......#..........#......#...#..#.....#.
.......#..........#.......###...#######.
.......#..........#.....................
.......#........##......................
........................................`
	if got := painted(contents(t, "font-v1.bin"), "中j é?"); got != want {
		t.Errorf("got%s", got)
	}
}

func TestTheExampleInTheDocs(t *testing.T) {
	l := Glyph{3, []image.Point{{0, -3}, {0, -2}, {0, -1}, {1, -1}}}
	data, _, err := Font{4, 1, map[rune]Glyph{'L': l}}.Encode()
	if got := fmt.Sprintf("%x", data); err != nil || got != "010501030100"+"4c00150003"+"ffff180005"+"ffff1b0000"+"8080c0"+"705070" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAChineseCharacterTakes37Bytes(t *testing.T) {
	var sizes []int
	for _, chars := range []string{"中", "中山"} {
		font, err := ParseBDF(contents(t, "sample.bdf"), []rune(chars))
		if err != nil {
			t.Fatal(err)
		}
		data, _, _ := font.Encode()
		sizes = append(sizes, len(data))
	}
	if sizes[1]-sizes[0] != 37 {
		t.Errorf("one and two characters take %v bytes", sizes)
	}
}

func TestBDFAsPeopleSaveIt(t *testing.T) {
	clean := string(contents(t, "sample.bdf"))
	for name, text := range map[string]string{
		"clean":      clean,
		"CRLF":       strings.ReplaceAll(clean, "\n", " \r\n\r\n"),
		"CR":         strings.ReplaceAll(clean, "\n", "\r"),
		"lower case": strings.ToLower(clean),
		"tabs":       strings.ReplaceAll(clean, " ", "\t"),
		"padded":     strings.ReplaceAll(clean, "\n80\n", "\n8100\n"),
		"unnumbered": strings.Replace(clean, "ENDFONT", "STARTCHAR x\nENCODING -1 105\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\nENDFONT", 1),
	} {
		if got, err := encodeBDF(text); err != nil || !bytes.Equal(got, contents(t, "font-v1.bin")) {
			t.Errorf("%s: %v\n% x", name, err, got)
		}
	}
}

func TestFaultyBDFIsRefused(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{"STARTFONT", "STARTFUN", "not a BDF font"},
		{"ENDFONT", "", "ends before ENDFONT"},
		{"ISO10646", "GB2312.1980", "line 13: the font numbers its characters by GB2312.1980-1"},
		{"SIZE 16 72 72", "SIZE 16 72 72 4", "line 4: the font has shades of grey"},
		{"STARTCHAR", "START", "line 14: ENCODING has no STARTCHAR"},
		{"ENDCHAR\n", "", "line 19: the glyph before this has no ENDCHAR"},
		{"BBX 1 8 1 0", "BBX 1 8 1", "line 24: BBX has too few numbers"},
		{"BBX 1 8 1 0", "BBX 1 800000 1 0", `line 24: BBX has "800000"`},
		{"BBX 1 8 1 0", "BBX 1 9 1 0", `line 34: row 9 of 9 is "ENDCHAR"`},
		{"BBX 1 8 1 0", "BBX 1 7 1 0", "line 33: U+0069 'i' has more than the 7 rows"},
		{"BBX 1 8 1 0", "BBX 9 8 1 0", `line 26: row 1 of 8 is "80", where 4 hexadecimal digits`},
		{"BBX 1 8 1 0", "", "line 25: U+0069 'i' has no BBX"},
		{"BBX 1 8 1 0", "BBX 1 8 128 0", "U+0069 'i' is 129 dots wide"},
		{"BBX 1 8 1 0", "BBX 1 8 1 120", "a line is 131 dots high"},
	} {
		_, err := encodeBDF(strings.Replace(string(contents(t, "sample.bdf")), c.old, c.with, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %q: got %v, want %q", c.with, c.old, err, c.want)
		}
	}
}

func TestDamagedBDFGivesAFontOrAnError(t *testing.T) {
	const likely = "0123456789-F \n"
	random, clean, read := rand.New(rand.NewPCG(5, 6)), contents(t, "sample.bdf"), 0
	for range 800 {
		text := slices.Clone(clean)
		for range 1 + random.IntN(3) {
			at := random.IntN(len(text))
			text = slices.Replace(text, at, at+random.IntN(2), likely[random.IntN(len(likely))])
		}
		if checkBDF(t, string(text)) {
			read++
		}
	}
	if read < 100 {
		t.Errorf("only %d were read, so little was checked", read)
	}
}

func FuzzBDF(f *testing.F) {
	f.Add(string(contents(f, "sample.bdf")))
	f.Fuzz(func(t *testing.T, text string) { checkBDF(t, text) })
}

// checkBDF wants text to be refused, or to give a font that paints something.
func checkBDF(t *testing.T, text string) (read bool) {
	t.Helper()
	data, err := encodeBDF(text)
	if err == nil && !strings.Contains(painted(data, "?"+string(sampleChars)), "#") {
		t.Fatalf("not even the mark is painted from\n%s", text)
	}
	return err == nil
}

func TestOutlinesKeepTheirWidthsAndThinStrokes(t *testing.T) {
	for size := 8; size <= 24; size++ {
		font, err := ParseOutlines(goregular.TTF, append(ASCII(), 'я', '中'), size)
		if _, has := font.Glyphs['中']; err != nil || has || len(font.Glyphs) != 96 {
			t.Fatalf("size %d: %d glyphs, %v", size, len(font.Glyphs), err)
		}
		for char, glyph := range font.Glyphs {
			if (len(glyph.Dots) == 0) != (char == ' ') {
				t.Errorf("size %d: %q has %d dots", size, char, len(glyph.Dots))
			}
		}
		if narrow, wide := font.Glyphs['i'].Advance, font.Glyphs['W'].Advance; wide < 2*narrow || wide > size {
			t.Errorf("size %d: i is %d wide and W is %d", size, narrow, wide)
		}
		if h := font.Glyphs['H'].box(); h.Max.Y != 0 || h.Dy() < size*6/10 || h.Dy() > size*9/10 {
			t.Errorf("size %d: H is at %v", size, h)
		}
	}
}

func TestACollectionWithUnalignedTables(t *testing.T) {
	const header = "ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x11."
	file := append([]byte(header), goregular.TTF...)
	for i := range int(goregular.TTF[5]) {
		start := file[len(header)+12+16*i+8:]
		binary.BigEndian.PutUint32(start, binary.BigEndian.Uint32(start)+uint32(len(header)))
	}
	want, _ := ParseOutlines(goregular.TTF, sampleChars, 16)
	if got, err := ParseOutlines(file, sampleChars, 16); err != nil || len(got.Glyphs) != 5 || !cmp.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestDamagedTablesGiveAFontOrAnError(t *testing.T) {
	random, read := rand.New(rand.NewPCG(7, 8)), 0
	for range 400 {
		file := slices.Clone(goregular.TTF)
		file[random.IntN(512)] = byte(random.Uint32())
		if font, err := ParseOutlines(file, sampleChars, 16); err == nil {
			if data, _, err := font.Encode(); err == nil && strings.Contains(painted(data, "?i"), "#") {
				read++
			}
		}
	}
	if read < 100 || read == 400 {
		t.Errorf("%d of 400 were read", read)
	}
}

func TestFaultyOutlinesAreRefused(t *testing.T) {
	for want, data := range map[string][]byte{"WOFF": []byte("wOF2...."), "cannot read it": goregular.TTF[:5000]} {
		if _, err := ParseOutlines(data, ASCII(), 16); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatTheFormatCannotHoldIsRefused(t *testing.T) {
	many := map[rune]Glyph{}
	for char := range rune(1800) {
		many['中'+char] = Glyph{16, []image.Point{{0, -16}, {15, -1}}}
	}
	for want, glyphs := range map[string]map[rune]Glyph{"65,535 bytes": many, "U+1F600": {'😀': {}}} {
		if _, _, err := (Font{16, 0, glyphs}).Encode(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestChoosingCharacters(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"main.go":      "package main\nimport \"os\"\n// 注\nvar a, b, c = \"你\\u597d\\n\", `é`, 'x'",
		"main_test.go": `package main; var d = "测"`,
		"story.txt":    "\ufeff山\r\n",
		"gbk.txt":      "a\n\xc4\xe3",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := Choose("101", []string{".", "story.txt"}); err != nil || string(got) != " 01xé你好山" {
		t.Errorf("got %q, %v", string(got), err)
	}
	if _, err := Choose("", []string{"gbk.txt"}); err == nil || !strings.Contains(err.Error(), "gbk.txt: line 2: this is not UTF-8") {
		t.Errorf("got %v", err)
	}
}
