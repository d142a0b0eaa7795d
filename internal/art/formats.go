package art

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/art/tilemap"
)

// fileFormat is a kind of file that Convert reads.
type fileFormat struct {
	extensions []string
	// claims, unless nil, says whether a file that was found in a folder is meant as art.
	claims  func(file string) bool
	convert func(file string, options Options) ([]Asset, error)
	// fromTiled marks a map whose tilesets say how to cut their images.
	fromTiled bool
}

var (
	imageExtensions       = []string{".png", ".gif", ".bmp", ".jpg", ".jpeg", ".c", ".h"}
	asepriteExtensions    = []string{".aseprite", ".ase"}
	spreadsheetExtensions = []string{".xlsx", ".xls", ".ods", ".numbers"}
)

// fileFormats starts with images, which is what a file with any other extension is taken for.
var fileFormats = []fileFormat{
	{extensions: imageExtensions, convert: convertImage},
	{extensions: asepriteExtensions, claims: isSprite, convert: convertImage},
	{extensions: []string{".rtttl", ".rtx"}, convert: convertTunes},
	{extensions: []string{".txt", ".ino"}, claims: holdsTunes, convert: convertTunes},
	{extensions: []string{".tmx", ".tmj"}, convert: convertTiled, fromTiled: true},
	{extensions: []string{".json"}, claims: tilemap.IsTiledMap, convert: convertTiled, fromTiled: true},
	{extensions: []string{".csv"}, claims: tilemap.IsCSVMap, convert: convertCSV},
	{extensions: []string{".tsx", ".tsj"}, convert: skipTileset},
	{extensions: []string{".bdf", ".ttf", ".otf", ".ttc"}, convert: convertFont},
}

func extension(file string) string { return strings.ToLower(filepath.Ext(file)) }

func formatOf(file string) (format fileFormat, known bool) {
	for _, format := range fileFormats {
		if slices.Contains(format.extensions, extension(file)) {
			return format, true
		}
	}
	return fileFormats[0], false
}

// MayBeArt reports whether a file has the ending of some kind of art.
func MayBeArt(file string) bool {
	_, known := formatOf(file)
	return known
}

// isArt reports whether a folder stands for this file in it.
func isArt(file string) bool {
	format, known := formatOf(file)
	return known && (format.claims == nil || format.claims(file))
}

func knownExtensions() (extensions []string) {
	for _, format := range fileFormats {
		extensions = append(extensions, format.extensions...)
	}
	return extensions
}
