package tilemap

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
)

const (
	maxTilesets = 64
	// maxDecoded bounds the work on a file, however many chunks it has and however well they compress.
	maxDecoded = MaxLayers * MaxCells
)

// Picked returns the tiles that are kept of a tileset's image, or nil if all are.
// A cell then holds its tile's place in that list.
type Picked func(image string) []int

// ReadTiled reads a map that Tiled saved as XML or JSON, and the tilesets that it uses.
func ReadTiled(path string, picked Picked) (Map, error) {
	text, err := readText(path)
	if err != nil {
		return Map{}, err
	}
	return parseTiled(text, filepath.Dir(path), picked)
}

// IsTiledMap tells a map from other JSON files, such as a tileset.
func IsTiledMap(path string) bool {
	text, _ := peekText(path)
	return bytes.Contains(text, []byte(`"tiledversion"`)) && bytes.Contains(text, []byte(`"layers"`))
}

type tiledReader struct {
	document
	folder  string
	picked  Picked
	result  Map
	placed  [][]placedTile  // for each of result's layers
	bounds  image.Rectangle // in cells
	decoded int
}

type placedTile struct {
	at   image.Point
	tile int
}

func parseTiled(text []byte, folder string, picked Picked) (Map, error) {
	r := tiledReader{folder: folder, picked: picked}
	if err := decode(text, &r.document); err != nil {
		return Map{}, err
	}
	if err := r.checkKind(); err != nil {
		return Map{}, err
	}
	if r.bounds = image.Rect(0, 0, 1, 1); !r.Infinite {
		if err := checkSize(r.Width, r.Height); err != nil {
			return Map{}, err
		}
		r.bounds = image.Rect(0, 0, r.Width, r.Height)
	}
	if err := r.readLayers(r.Layers, 0, 0); err != nil {
		return Map{}, err
	}
	if len(r.result.Layers) == 0 {
		return Map{}, errors.New("it has no tile layer")
	}
	r.layOut()
	return r.result, nil
}

func (r *tiledReader) checkKind() error {
	switch kind := cmp.Or(r.XMLName.Local, r.Type); {
	case kind == "tileset":
		return errors.New("it is a tileset; name the map that uses it, and the tileset's image")
	case kind != "map" && kind != "" || r.Orientation == "":
		return errors.New("it is not a Tiled map")
	case r.Orientation != "orthogonal":
		return fmt.Errorf("the map is %.20s, and only orthogonal maps, of rows and columns, can be shown", r.Orientation)
	case min(r.TileWidth, r.TileHeight) < 1 || max(r.TileWidth, r.TileHeight) > 255:
		return fmt.Errorf("its cells are %dx%d pixels, and they must be from 1 to 255 each way", r.TileWidth, r.TileHeight)
	case len(r.Tilesets) > maxTilesets:
		return fmt.Errorf("it has %d tilesets, and the limit is %d", len(r.Tilesets), maxTilesets)
	}
	return nil
}

func (r *tiledReader) notice(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(r.result.Notices, text) && len(r.result.Notices) < 20 {
		r.result.Notices = append(r.result.Notices, text)
	}
}

// readLayers reads the layers of a map or a group, which is moved by dx, dy.
func (r *tiledReader) readLayers(layers []layer, dx, dy float64) error {
	for i := range layers {
		l := &layers[i]
		x, y := dx+l.OffsetX, dy+l.OffsetY
		var err error
		switch l.kind() {
		case "group":
			r.noticeEffects(l)
			if err := r.readLayers(l.Layers, x, y); err != nil {
				return err
			}
		case "layer", "tilelayer":
			if r.noticeEffects(l); x != 0 || y != 0 {
				r.notice("layer %q has an offset of %g, %g; give its scene.Map that X and Y", l.Name, x, y)
			}
			err = r.readTiles(l)
		case "objectgroup":
			err = r.readObjects(l, x, y)
		case "imagelayer":
			r.notice("the image layer %q is left out; show its image with a scene.Sprite", l.Name)
		}
		if err != nil {
			return fmt.Errorf("layer %q: %w", l.Name, err)
		}
	}
	return nil
}

func (r *tiledReader) noticeEffects(l *layer) {
	isSet := func(factor *float64) bool { return factor != nil && *factor != 1 }
	if isSet(l.Opacity) || l.TintColor != "" {
		r.notice("the opacity and tint of layer %q are left out", l.Name)
	}
	if isSet(l.ParallaxX) || isSet(l.ParallaxY) {
		r.notice("the parallax of layer %q is left out; give its scene.Map a Camera of its own", l.Name)
	}
}

func (r *tiledReader) readTiles(l *layer) error {
	if len(r.result.Layers) == MaxLayers {
		return fmt.Errorf("a map has at most %d tile layers", MaxLayers)
	}
	data := cmp.Or(l.XMLData, &l.layerData)
	chunks := data.Chunks
	if !r.Infinite {
		chunks = []chunk{{Width: r.Width, Height: r.Height, numbers: data.numbers}}
	}
	tiles := layerTiles{tiledReader: r}
	for _, c := range chunks {
		gids, err := r.decodeChunk(data, c)
		if err != nil && r.Infinite {
			return fmt.Errorf("the chunk at %d, %d: %w", c.X, c.Y, err)
		} else if err != nil {
			return err
		}
		for i, gid := range gids {
			at := image.Pt(int(c.X)+i%c.Width, int(c.Y)+i/c.Width)
			if err := tiles.add(at, gid); err != nil {
				return fmt.Errorf("column %d, row %d: %w", at.X, at.Y, err)
			}
		}
	}
	r.result.Layers = append(r.result.Layers, Layer{Name: l.Name, Sheet: tiles.sheet})
	r.placed = append(r.placed, tiles.list)
	return nil
}

func (r *tiledReader) decodeChunk(data *layerData, c chunk) ([]uint32, error) {
	if err := checkSize(c.Width, c.Height); err != nil {
		return nil, err
	}
	if r.decoded += c.Width * c.Height; r.decoded > maxDecoded {
		return nil, errTooManyCells
	}
	return data.decode(c.numbers, c.Width*c.Height)
}

// layerTiles collects the cells of a layer that are not empty.
type layerTiles struct {
	*tiledReader
	set   *tileset
	sheet Sheet
	pick  []int
	list  []placedTile
}

func (t *layerTiles) add(at image.Point, gid uint32) error {
	if gid&^turnBits == 0 {
		return nil
	}
	if gid&turnBits != 0 {
		return turnedError(gid)
	}
	set, err := t.tilesetOf(gid)
	if err != nil {
		return err
	}
	if t.set == nil {
		if err := t.use(set); err != nil {
			return err
		}
	}
	tile := int(gid - set.FirstGID)
	switch {
	case set != t.set:
		return fmt.Errorf("the tile is from the tileset %q, but earlier ones are from %q; give each tileset a layer of its own", set.Name, t.set.Name)
	case set.TileCount > 0 && tile >= set.TileCount:
		return fmt.Errorf("it has tile %d, but the tileset %q ends at %d", tile, set.Name, set.TileCount-1)
	case t.pick != nil && !slices.Contains(t.pick, tile):
		return fmt.Errorf("it has tile %d, which is not one of those picked from %s; add it to the list", tile, t.sheet.File)
	case t.pick != nil:
		tile = slices.Index(t.pick, tile)
	case tile > MaxTile:
		return tooHighError(tile)
	}
	t.list = append(t.list, placedTile{at, tile})
	t.bounds = t.bounds.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	return checkSize(t.bounds.Dx(), t.bounds.Dy())
}

func (t *layerTiles) use(set *tileset) (err error) {
	if set.isAnimated() {
		t.notice("the animations of the tileset %q are left out", set.Name)
	}
	if offset := set.TileOffset; offset.X != 0 || offset.Y != 0 {
		t.notice("the tileset %q has a drawing offset of %d, %d; give its scene.Map that X and Y", set.Name, offset.X, offset.Y)
	}
	t.set = set
	t.sheet, err = set.sheet(image.Pt(t.TileWidth, t.TileHeight))
	t.pick = t.picked(t.sheet.File)
	return err
}

// layOut fills in the layers, once the size of an infinite map is known.
func (r *tiledReader) layOut() {
	corner := r.bounds.Min
	if corner != (image.Point{}) {
		r.notice("it has tiles left of or above Tiled's origin, so its first cell is Tiled's column %d, row %d", corner.X, corner.Y)
	}
	for i, tiles := range r.placed {
		cells := slices.Repeat([]int{NoTile}, r.bounds.Dx()*r.bounds.Dy())
		rows := slices.Collect(slices.Chunk(cells, r.bounds.Dx()))
		for _, placed := range tiles {
			rows[placed.at.Y-corner.Y][placed.at.X-corner.X] = placed.tile
		}
		r.result.Layers[i].Rows = rows
	}
	for i := range r.result.Objects {
		box := &r.result.Objects[i].Box
		*box = box.Sub(image.Pt(corner.X*r.TileWidth, corner.Y*r.TileHeight))
	}
}
