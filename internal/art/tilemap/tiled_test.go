package tilemap

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Tiled 1.8.2 saved every map and tileset in testdata.

var level = [][]int{{-1, -1, -1, 5}, {0, -1, 1, -1}, {2, 2, 3, 4}}

var ground = Layer{Name: "Ground", Rows: level, Sheet: Sheet{File: "tiles.8x8.png", Tile: image.Pt(8, 8)}}

func allTiles(string) []int { return nil }

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectMaps(t *testing.T, pattern string, count int, want Map) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join("testdata", pattern))
	if len(files) != count {
		t.Fatalf("%s matches %v", pattern, files)
	}
	for _, file := range files {
		got, err := ReadTiled(file, allTiles)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", file, err, diff)
		}
	}
}

func TestEveryWayOfSavingGivesTheSameLevel(t *testing.T) {
	expectMaps(t, "same-*.tm?", 16, Map{Layers: []Layer{ground}})
}

func TestLayersGroupsAndObjects(t *testing.T) {
	front := Layer{"Tile Layer 2", [][]int{{1, -1, -1, -1}, {-1, -1, -1, -1}, {-1, -1, -1, -1}}, ground.Sheet}
	expectMaps(t, "layers.tm?", 2, Map{
		Layers: []Layer{ground, front},
		Objects: []Object{
			{"start", "", "Things", image.Rect(8, 8, 8, 8)},
			{"", "coin", "Things", image.Rect(8, 8, 16, 16)}, // a tile stands on its position
			{"", "coin", "Things", image.Rect(16, 0, 20, 5)},
			{"", "", "Things", image.Rect(2, 1, 5, 4)},
		},
		Notices: []string{
			`the image layer "Sky" is left out; show its image with a scene.Sprite`,
			`layer "Tile Layer 2" has an offset of 2, 0; give its scene.Map that X and Y`,
			`object 5 of layer "Things" is left out, as it is rotated, a polygon or a line`,
		},
	})
}

func TestObjectsMoveWithAnInfiniteMapsCorner(t *testing.T) {
	expectMaps(t, "negative.tm?", 2, Map{
		Layers:  []Layer{ground},
		Objects: []Object{{"start", "", "Things", image.Rect(8, 8, 8, 8)}},
		Notices: []string{"it has tiles left of or above Tiled's origin, so its first cell is Tiled's column -2, row -1"},
	})
}

func TestFaultyTiledMapsAreRefused(t *testing.T) {
	var zeros bytes.Buffer
	packer := zlib.NewWriter(&zeros)
	if _, err := packer.Write(make([]byte, 1<<20)); err != nil {
		t.Fatal(err)
	}
	// With no end to the stream, a reader that unpacks it all would report damage.
	if err := packer.Flush(); err != nil {
		t.Fatal(err)
	}
	const packed = `eJ[A-Za-z0-9+/=]+`
	for _, c := range []struct{ file, pattern, with, want string }{
		{"flipped.tmx", "^", "", `layer "Ground": column 2, row 1: the tile is flipped horizontally,`},
		{"flipped.tmj", "^", "", `layer "Ground": column 2, row 1: the tile is flipped horizontally,`},
		{"same-csv.tmx", "3,3,", fmt.Sprint("3,", uint32(3|flippedDiagonally|flippedAcross), ","), "column 1, row 2: the tile is rotated"},
		{"same-csv.tmx", "orthogonal", "isometric", "the map is isometric"},
		{"same-csv.tmx", "3,3,", "3,7,", `it has tile 6, but the tileset "tiles" ends at 5`},
		{"same-csv.tmx", "3,3,", "3,x,", `number 10 of its data is "x"`},
		{"same-csv.tmx", "3,3,", "3,", "ends after 11 of its 12 cells"},
		{"same-csv.tmx", "tiles.tsx", "gone.tsx", "its tileset " + filepath.Join("testdata", "gone.tsx")},
		{"same-csv.tmx", `firstgid="1"`, `firstgid="2"`, "column 0, row 1: no tileset of the map has tile 1"},
		{"same-csv.tmx", `tilewidth="8"`, `tilewidth="16"`, "tiles of 8x8, but the map's cells are 16x8"},
		{"same-csv.tmx", `width="4"`, `width="4000000"`, "4000000x3 cells"},
		{"same-csv.tmx", `width="4"`, `width="four"`, "line 2: "},
		{"same-csv.tmx", "</data>", "", "line 10: element <data> closed by </layer>"},
		{"same-csv.tmx", "(?s)<layer.*</layer>", "", "no tile layer"},
		{"same-csv.tmj", `"height":3`, `"height":"3"`, "line 2: height cannot be this string"},
		{"same-csv.tmj", `"infinite":false,`, `"infinite":false`, "line 4: "},
		{"same-embedded.tmx", "9,9,", "9,3,", `column 1, row 2: the tile is from the tileset "tiles", but earlier ones are from "second"`},
		{"same-embedded.tmx", `columns=`, `spacing="-1" columns=`, "a spacing of -1"},
		{"same-embedded.tmx", `<image.*`, "", "a collection of images"},
		{"same-embedded.tmx", `(?s)tilecount="6"(.*)9,9,`, `${1}9,262,`, "it has tile 255"},
		{"same-zlib.tmx", `"zlib"`, `"lzma"`, `its compression is "lzma"`},
		{"same-zlib.tmx", `"zlib"`, `"zstd"`, "its zstd data is damaged"},
		{"same-zlib.tmx", packed, base64.StdEncoding.EncodeToString(zeros.Bytes()), "more than the 12 cells"},
		{"same-infinite.tmx", `x="0" y="0"`, `x="9000" y="9000"`, "a map holds at most 65535"},
		{"layers.tmx", `x="6"`, `x="1e9"`, `layer "Things": object 1: it is at`},
		{"tiles.tsx", "^", "", "it is a tileset"},
		{"same-export.csv", "^", "", "neither XML nor JSON"},
	} {
		text := regexp.MustCompile(c.pattern).ReplaceAllString(fixture(t, c.file), c.with)
		if _, err := parseTiled([]byte(text), "testdata", allTiles); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %.20q for %q: got %v, want %q", c.file, c.with, c.pattern, err, c.want)
		}
	}
}

// damage changes, drops or adds a few bytes.
func damage(random *rand.Rand, text string) []byte {
	const likely = "0123456789-.,;\"<>/{}[]e \n"
	data := []byte(text)
	for range 1 + random.IntN(3) {
		at, b := random.IntN(len(data)), likely[random.IntN(len(likely))]
		switch random.IntN(3) {
		case 0:
			data[at] = b
		case 1:
			data = slices.Delete(data, at, at+1)
		default:
			data = slices.Insert(data, at, b)
		}
	}
	return data
}

func checkGrid(t *testing.T, input []byte, rows [][]int) {
	t.Helper()
	for _, row := range rows {
		if len(row) != len(rows[0]) || len(row)*len(rows) > MaxCells || slices.Min(row) < NoTile || slices.Max(row) > MaxTile {
			t.Fatalf("%q gave the row %v", input, row)
		}
	}
}

func TestDamagedTiledMapsGiveAGridOrAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	files, _ := filepath.Glob("testdata/*.tm?")
	read := 0
	for _, file := range files {
		text := fixture(t, filepath.Base(file))
		for range 150 {
			input := damage(random, text)
			got, _ := parseTiled(input, "testdata", allTiles)
			for _, layer := range got.Layers {
				checkGrid(t, input, layer.Rows)
				read++
			}
		}
	}
	if read < 100 {
		t.Errorf("only %d layers were read, so little was checked", read)
	}
}

func FuzzTiled(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.tm?")
	for _, file := range files {
		f.Add([]byte(fixture(f, filepath.Base(file))))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		got, _ := parseTiled(input, "testdata", allTiles)
		for _, layer := range got.Layers {
			checkGrid(t, input, layer.Rows)
		}
	})
}
