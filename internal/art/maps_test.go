package art

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAFolderOfMapsTilesetsAndPictures(t *testing.T) {
	folder := t.TempDir()
	files := map[string]string{"credits.csv": "file,author\ntiles,Ana\n", "notes.json": `{"layers": 2}`}
	for name, from := range map[string]string{
		"1.csv": "same-export.csv", "cave.json": "same-tsj.tmj", "town.TMX": "layers.tmx",
		"tiles.tsx": "tiles.tsx", "tiles.tsj": "tiles.tsj", "tiles.8x8.png": "tiles.8x8.png",
	} {
		data, err := os.ReadFile(filepath.Join("tilemap", "testdata", from))
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(data)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	found, _, err := Expand([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	assets, err := Convert(found, Options{})
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, asset := range assets {
		names = append(names, asset.Name)
	}
	if want := strings.Fields("level1Map caveMap tilesArt townGroundMap townTileLayer2Map townStartPlace townCoinPlaces townThingsPlaces"); !slices.Equal(names, want) {
		t.Fatalf("got %v, want %v", names, want)
	}
	cells, _ := EncodeCells([][]int{{-1, -1, -1, 5}, {0, -1, 1, -1}, {2, 2, 3, 4}})
	for _, i := range []int{0, 1, 3} {
		if !bytes.Equal(assets[i].Data, cells) {
			t.Errorf("%s is % x, want % x", names[i], assets[i].Data, cells)
		}
	}
	source, err := Source("main", assets)
	for _, want := range []string{
		"var caveMap = scene.NewCells(caveMapData[:])",
		"var townStartPlace = scene.Rect{X: 8, Y: 8, W: 0, H: 0}",
		"var townCoinPlaces = [...]scene.Rect{\n\t{X: 8, Y: 8, W: 8, H: 8},\n\t{X: 16, Y: 0, W: 4, H: 5},\n}",
	} {
		if !strings.Contains(string(source), want) {
			t.Errorf("%v: the source lacks %s", err, want)
		}
	}
}

func TestAnUncutTilesetImageGetsANotice(t *testing.T) {
	data, err := os.ReadFile("tilemap/testdata/same-embedded.tmx")
	if err != nil {
		t.Fatal(err)
	}
	file := tempFile(t, "level.tmx", bytes.ReplaceAll(data, []byte(".8x8"), nil))
	if got := convertOne(t, file, Options{}).Notices; len(got) != 1 || !strings.Contains(got[0], `"tiles.8x8.png"`) {
		t.Errorf("got %q", got)
	}
}

func TestATileThatNoPictureHasGetsANotice(t *testing.T) {
	const tiles = "tilemap/testdata/tiles.8x8.png"
	frames := convertOne(t, tiles, Options{}).Frames
	for tile, want := range map[int]int{frames - 1: 0, frames: 1} {
		level := tempFile(t, "level.csv", fmt.Appendf(nil, "0,%d\n-1,0", tile))
		assets, err := Convert([]string{level, tiles}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := assets[0].Notices; len(got) != want || want == 1 && !strings.Contains(got[0], fmt.Sprint("has tile ", tile)) {
			t.Errorf("tile %d of %d: got %q", tile, frames, got)
		}
		if got := convertOne(t, level, Options{}).Notices; len(got) != 0 {
			t.Errorf("a map with no picture beside it: got %q", got)
		}
	}
}

func TestASpreadsheetIsToBeSavedAsCSV(t *testing.T) {
	_, err := Convert([]string{tempFile(t, "level.XLSX", []byte("PK\x03\x04"))}, Options{})
	if err == nil || !strings.Contains(err.Error(), "save the sheet as CSV") {
		t.Errorf("got %v", err)
	}
}
