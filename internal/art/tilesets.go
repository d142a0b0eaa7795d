package art

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/art/tilemap"
)

// A map from Tiled holds the numbers of tiles, so its tileset's image must be cut just as Tiled cuts it.

func readTiled(file string, options Options) (tilemap.Map, error) {
	return tilemap.ReadTiled(file, func(image string) []int {
		name, _ := parseFileName(image) // converting the image reports a bad name
		return name.sheet.or(options.Sheet).Pick
	})
}

// findTilesets returns how the Tiled maps among files cut the images among them, by each image's base name.
func findTilesets(files []string, options Options) (map[string]Sheet, error) {
	given := map[string]bool{}
	for _, file := range files {
		given[filepath.Base(file)] = true
	}
	tilesets := map[string]Sheet{}
	for _, file := range files {
		if format, _ := formatOf(file); !format.fromTiled {
			continue
		}
		level, err := readTiled(file, options)
		if err != nil {
			return nil, inFile(file, err)
		}
		for _, layer := range level.Layers {
			image, sheet := filepath.Base(layer.Sheet.File), sheetOf(layer.Sheet)
			if other, ok := tilesets[image]; ok && other.grid() != sheet.grid() {
				if sheet.isSpaced() || other.isSpaced() {
					return nil, inFile(file, fmt.Errorf("one tileset cuts %s as %s, and another as %s; give each its own copy of the image", image, other.grid(), sheet.grid()))
				}
			} else if given[image] {
				tilesets[image] = sheet
			}
		}
	}
	return tilesets, nil
}

func sheetOf(tiles tilemap.Sheet) Sheet {
	return Sheet{Frame: tiles.Tile, Gap: tiles.Spacing, Margin: tiles.Margin, likeTiled: true}
}

// askedSheet returns how an image is to be cut: its name comes first, then a tileset that uses it, and then the flags.
func askedSheet(file string, name fileName, options Options) (Sheet, error) {
	asked := name.sheet.or(options.Sheet)
	tileset, used := options.tilesets[filepath.Base(file)]
	if !used || !tileset.isSpaced() && asked.or(name.arduboy).Frame != tileset.Frame {
		return asked, nil // checkSheet asks for a size in the name
	}
	if named := name.sheet.or(tileset); named.grid() != tileset.grid() {
		return Sheet{}, fmt.Errorf("its name says to cut it as %s, but its tileset in Tiled says %s; make them the same", named.grid(), tileset.grid())
	}
	tileset.Pick = asked.Pick
	return tileset, nil
}

// checkSheet looks at whether the image that Tiled cuts into tiles will be cut into the same frames.
func (a *Asset) checkSheet(tiles tilemap.Sheet, options Options) error {
	if tiles.File == "" {
		return nil
	}
	if max(a.Size.X*tiles.Tile.X, a.Size.Y*tiles.Tile.Y) > MaxMapSide {
		return errors.New("it is more than 16,000 pixels long, the most that a map can be; split it into several levels")
	}
	name, _ := parseFileName(tiles.File) // converting the image reports a bad name, or one that the tileset contradicts
	asked, err := askedSheet(tiles.File, name, options)
	if !asked.cuts() {
		asked = asked.or(name.arduboy)
	}
	if wanted := sheetOf(tiles).grid(); err != nil || asked.grid() != wanted {
		a.Notices = append(a.Notices, fmt.Sprintf("name the tiles' image %q, so that it is cut into the frames that %s counts",
			name.stem+"."+wanted+filepath.Ext(tiles.File), a.Name))
	}
	return nil
}
