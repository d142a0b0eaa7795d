package tilemap

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
)

type tileset struct {
	FirstGID        uint32 `xml:"firstgid,attr"`
	Source          string `xml:"source,attr"` // the file that has the rest, unless it is embedded
	Name            string `xml:"name,attr"`
	TileWidth       int    `xml:"tilewidth,attr"`
	TileHeight      int    `xml:"tileheight,attr"`
	TileCount       int    `xml:"tilecount,attr"`
	Margin          int    `xml:"margin,attr"`
	Spacing         int    `xml:"spacing,attr"`
	ObjectAlignment string `xml:"objectalignment,attr"`
	Image           string `xml:"-"`
	XMLImage        struct {
		Source string `xml:"source,attr"`
	} `xml:"image" json:"-"`
	TileOffset struct {
		X int `xml:"x,attr"`
		Y int `xml:"y,attr"`
	} `xml:"tileoffset"`
	Tiles []tileNotes `xml:"tile"`
}

type tileNotes struct {
	ID        uint32    `xml:"id,attr"`
	Type      string    `xml:"type,attr"`
	Class     string    `xml:"class,attr"`
	Animation []present `xml:"animation"`
}

// tilesetOf finds the tileset that has a tile. It reads a tileset's own file only when a tile needs it.
func (r *tiledReader) tilesetOf(gid uint32) (*tileset, error) {
	var found *tileset
	for i := range r.Tilesets {
		if set := &r.Tilesets[i]; set.FirstGID <= gid && (found == nil || set.FirstGID > found.FirstGID) {
			found = set
		}
	}
	if found == nil {
		return nil, fmt.Errorf("no tileset of the map has tile %d", gid)
	}
	if found.Source == "" {
		return found, nil
	}
	path := filepath.FromSlash(found.Source)
	if !filepath.IsAbs(path) {
		path = filepath.Join(r.folder, path)
	}
	var loaded tileset
	text, err := readText(path)
	if err == nil {
		err = decode(text, &loaded)
	}
	if err == nil && loaded.TileWidth < 1 {
		err = errors.New("it is not a tileset")
	}
	if err != nil {
		return nil, fmt.Errorf("its tileset %s: %w", path, err)
	}
	loaded.FirstGID, loaded.Source = found.FirstGID, ""
	*found = loaded
	return found, nil
}

// sheet checks that a tileset is cut just as a picture's frames are.
func (t *tileset) sheet(cell image.Point) (Sheet, error) {
	sheet := Sheet{File: t.Image + t.XMLImage.Source, Tile: image.Pt(t.TileWidth, t.TileHeight), Spacing: t.Spacing, Margin: t.Margin}
	switch {
	case sheet.File == "":
		return Sheet{}, fmt.Errorf("the tileset %q is a collection of images, or has its image inside it; make one that is based on a single image file", t.Name)
	case min(t.Margin, t.Spacing) < 0 || max(t.Margin, t.Spacing) > maxSpace:
		return Sheet{}, fmt.Errorf("the tileset %q has a margin of %d and a spacing of %d, and each must be from 0 to %d", t.Name, t.Margin, t.Spacing, maxSpace)
	case sheet.Tile != cell:
		return Sheet{}, fmt.Errorf("the tileset %q has tiles of %dx%d, but the map's cells are %dx%d; make them the same", t.Name, t.TileWidth, t.TileHeight, cell.X, cell.Y)
	}
	return sheet, nil
}

func (t *tileset) isAnimated() bool {
	return slices.ContainsFunc(t.Tiles, func(tile tileNotes) bool { return len(tile.Animation) > 0 })
}
