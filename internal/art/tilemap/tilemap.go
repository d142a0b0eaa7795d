// Package tilemap reads levels from CSV files and from the map files of the Tiled editor.
package tilemap

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// NoTile is an empty cell.
const NoTile = -1

// Limits on a file.
const (
	MaxFileBytes = 8 << 20
	MaxCells     = math.MaxUint16 // in a layer
	MaxTile      = 254
	MaxLayers    = 64
	MaxObjects   = 1000
	maxSpace     = 9999 // pixels of margin or spacing
)

// Map is what a file holds.
type Map struct {
	Layers  []Layer // from the back, all of one size
	Objects []Object
	// Notices tell of what the file has that the Map does not.
	Notices []string
}

// Layer is a grid of tiles from one sheet.
type Layer struct {
	Name string
	// Rows has each cell's tile, counted from 0, or NoTile.
	Rows  [][]int
	Sheet Sheet // zero if the file does not say
}

// Sheet is the image that a layer's tiles are cut from.
type Sheet struct {
	File string
	Tile image.Point
	// Spacing is the number of pixels between tiles, and Margin the number before the first.
	Spacing, Margin int
}

// Object is a place that was marked on the map.
type Object struct {
	Name, Class, Layer string
	Box                image.Rectangle // in pixels from the top left cell's corner
}

func readText(path string) ([]byte, error) {
	text, err := infile.ReadText(path, MaxFileBytes)
	if errors.Is(err, infile.ErrTooLarge) {
		return nil, fmt.Errorf("it is larger than %d MiB, the limit for a map", MaxFileBytes>>20)
	}
	return text, err
}

// peekText reads a file to see what it is meant for, even if it is not all valid text.
func peekText(path string) ([]byte, error) {
	data, err := infile.Read(path, MaxFileBytes)
	return infile.Text(data), err
}

func checkSize(columns, rows int) error {
	if columns < 1 || rows < 1 {
		return errors.New("it has no cells")
	}
	if columns > MaxCells/rows {
		return fmt.Errorf("it has %dx%d cells, and a map holds at most %d; split it into several levels", columns, rows, MaxCells)
	}
	return nil
}

// Tiled keeps how a tile is turned in the top bits of its number.
const (
	flippedAcross     = 1 << 31
	flippedDown       = 1 << 30
	flippedDiagonally = 1 << 29
	turnedAsHexagon   = 1 << 28
	turnBits          = flippedAcross | flippedDown | flippedDiagonally | turnedAsHexagon
)

func turnedError(number uint32) error {
	how := "rotated"
	if number&(flippedDiagonally|turnedAsHexagon) == 0 {
		var ways []string
		if number&flippedAcross != 0 {
			ways = append(ways, "horizontally")
		}
		if number&flippedDown != 0 {
			ways = append(ways, "vertically")
		}
		how = "flipped " + strings.Join(ways, " and ")
	}
	return fmt.Errorf("the tile is %s, and a map shows tiles only as they are drawn; add a turned copy to the tileset, and use that", how)
}

func tooHighError(tile int) error {
	return fmt.Errorf("it has tile %d, but a map's tiles count from 0 to %d; use a smaller tileset, or pick the tiles that you need in its image's name, as in tiles.16x16.pick0-9,%[1]d.png", tile, MaxTile)
}
