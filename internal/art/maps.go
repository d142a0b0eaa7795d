package art

import (
	"cmp"
	"fmt"
	"go/token"
	"image"
	"strings"
	"unicode"

	"github.com/pocketcade/pocketcade/internal/art/tilemap"
)

func convertCSV(file string, options Options) ([]Asset, error) {
	level, err := tilemap.ReadCSV(file)
	if err != nil {
		return nil, err
	}
	return mapAssets(file, level, options)
}

func convertTiled(file string, options Options) ([]Asset, error) {
	level, err := readTiled(file, options)
	if err != nil {
		return nil, err
	}
	return mapAssets(file, level, options)
}

// skipTileset gives nothing, since a tileset is read with the map that uses it.
func skipTileset(string, Options) ([]Asset, error) { return nil, nil }

// mapAssets gives an asset for each tile layer, and one for each name among the objects.
func mapAssets(file string, level tilemap.Map, options Options) ([]Asset, error) {
	named, err := parseFileName(file)
	if err != nil {
		return nil, err
	}
	stem := identifierOr("level", named.stem)
	var assets []Asset
	layerOf := map[string]string{}
	for _, layer := range level.Layers {
		name := stem
		if len(level.Layers) > 1 {
			name += namePart(layer.Name)
		}
		if name, err = withSuffix(name, options, "Map"); err != nil {
			return nil, err
		}
		if other, taken := layerOf[name]; taken {
			return nil, fmt.Errorf("the layers %q and %q would both be named %s; rename one", other, layer.Name, name)
		}
		layerOf[name] = layer.Name
		asset, err := MapAsset(file, name, layer.Rows)
		if err == nil {
			err = asset.checkSheet(layer.Sheet, options)
		}
		if err != nil {
			return nil, err
		}
		assets = append(assets, asset)
	}
	assets[0].Notices = append(assets[0].Notices, level.Notices...)
	return append(assets, placeAssets(file, stem, level.Objects)...), nil
}

func withSuffix(name string, options Options, usual string) (string, error) {
	if name += cmp.Or(options.Suffix, usual); !token.IsIdentifier(name) {
		return "", fmt.Errorf("%q is not a Go name; give --suffix only letters and digits", name)
	}
	return name, nil
}

// namePart makes "TileLayer1" of "Tile Layer 1".
func namePart(text string) string {
	letters := []rune(identifierOr("", text))
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

// noteMissingTiles tells of a map that none of the pictures beside it can show, as when its tiles were counted from 1.
func noteMissingTiles(assets []Asset) {
	frames := 0
	for _, asset := range assets {
		if asset.Kind == Pictures {
			frames = max(frames, asset.Frames)
		}
	}
	for i, asset := range assets {
		if asset.Kind == Maps && frames > 0 && asset.LastTile >= frames {
			assets[i].Notices = append(asset.Notices, fmt.Sprintf("%s has tile %d, but no picture here has a frame after %d; "+
				"frames count from 0, and an image is cut into them by a size in its name, as in tiles.16x16.png", asset.Name, asset.LastTile, frames-1))
		}
	}
}

// placeAssets gives a rectangle for an object with a name of its own, and an array for those that share a name, class or layer.
func placeAssets(file, stem string, objects []tilemap.Object) (assets []Asset) {
	var names []string
	groups := map[string][]tilemap.Object{}
	for _, object := range objects {
		name := stem + cmp.Or(namePart(object.Name), namePart(object.Class), namePart(object.Layer))
		if groups[name] == nil {
			names = append(names, name)
		}
		groups[name] = append(groups[name], object)
	}
	for _, name := range names {
		group := groups[name]
		asset := Asset{File: file, Kind: Places, About: plural(len(group), "place")}
		if len(group) == 1 && group[0].Name != "" {
			asset.Name, asset.Literal = name+"Place", "scene.Rect"+rectLiteral(group[0].Box)
		} else {
			var lines strings.Builder
			for _, object := range group {
				lines.WriteString(rectLiteral(object.Box) + ",\n")
			}
			asset.Name, asset.Literal = name+"Places", "[...]scene.Rect{\n"+lines.String()+"}"
		}
		assets = append(assets, asset)
	}
	return assets
}

func rectLiteral(r image.Rectangle) string {
	return fmt.Sprintf("{X: %d, Y: %d, W: %d, H: %d}", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}
