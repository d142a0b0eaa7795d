package art

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// Kind is what a file is turned into.
type Kind int

// The kinds of art.
const (
	Pictures Kind = iota // for scene.Sprite and scene.Grid
	Glyphs               // for charlcd.Screen.LoadGlyphs
	Bits                 // one bit a pixel, for flash.Byte
	Maps                 // for scene.Map
	Tunes                // for game.Play
	Places               // a map's objects, as scene.Rect
	Fonts                // for scene.Caption
)

// Options say how to convert a set of files.
type Options struct {
	Kind Kind
	// Sheet says how to cut each image, where its name does not.
	Sheet
	// Transparent, unless nil, is a colour to treat as see-through.
	Transparent *color.NRGBA
	// Mono, unless nil, makes each image black and white.
	Mono *Mono
	// Suffix ends each name. Each kind has a default.
	Suffix string
	// Chars are the characters to take from a font, as typeface.Choose gives them. Nil stands for ASCII.
	Chars []rune
	// FontSize, unless zero, is for each outline font that has no size in its name.
	FontSize int

	tilesets map[string]Sheet // see findTilesets
}

// Asset is one thing that a file was turned into.
type Asset struct {
	File, Name string
	Kind       Kind
	Size       image.Point // of one frame
	Frames     int
	Colors     int    // in a picture
	LastTile   int    // the highest in a map
	About      string // what it holds, if it is not from an image
	Data       []byte
	Literal    string // the Go value of an asset that has no Data
	// Notices tell of what the user may not have meant.
	Notices []string
}

// Summary describes what the asset holds.
func (a Asset) Summary() string {
	if a.About != "" {
		return a.About
	}
	switch a.Kind {
	case Maps:
		return sizeText(a.Size) + " cells"
	case Glyphs:
		return plural(a.Frames, "glyph")
	case Bits:
		return sizeText(a.Size) + ", " + plural(a.Frames, "frame") + ", a bit a pixel"
	}
	return sizeText(a.Size) + ", " + plural(a.Frames, "frame") + ", " + plural(a.Colors, "colour")
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

// Convert reads and encodes each file.
func Convert(files []string, options Options) (assets []Asset, err error) {
	if options.tilesets, err = findTilesets(files, options); err != nil {
		return nil, err
	}
	fileOf := map[string]string{}
	for _, file := range files {
		format, _ := formatOf(file)
		converted, err := format.convert(file, options)
		if err != nil {
			return nil, inFile(file, err)
		}
		for _, asset := range converted {
			for _, name := range []string{asset.Name, asset.Name + dataSuffix} {
				if other, taken := fileOf[name]; taken {
					return nil, fmt.Errorf("%s and %s would both be named %s; rename one, or leave it out", other, file, name)
				}
				fileOf[name] = file
			}
		}
		assets = append(assets, converted...)
	}
	noteMissingTiles(assets)
	return assets, nil
}

// convertImage names a lone image after its file, and each of several after itself.
func convertImage(file string, options Options) ([]Asset, error) {
	name, err := parseFileName(file)
	if err != nil {
		return nil, err
	}
	sheet, err := askedSheet(file, name, options)
	if err != nil {
		return nil, err
	}
	if options.Kind == Glyphs {
		if sheet.Frame = cmp.Or(sheet.Frame, glyphSize); sheet.Frame != glyphSize {
			return nil, fmt.Errorf("a glyph is %s, not %s", sizeText(glyphSize), sizeText(sheet.Frame))
		}
	}
	drawings, err := readFile(file, sheet.or(name.arduboy).Frame)
	if err != nil {
		return nil, err
	}
	assets := make([]Asset, len(drawings))
	for i, d := range drawings {
		sheet, notices := name.sheetFor(d.frames[0].Bounds().Size(), sheet)
		assets[i] = Asset{File: file, Kind: options.Kind, Notices: append(d.notices, notices...)}
		suffix := [...]string{Pictures: "Art", Glyphs: "Glyphs", Bits: "Bits"}[options.Kind]
		if assets[i].Name, err = withSuffix(identifier(cmp.Or(d.name, name.stem)), options, suffix); err != nil {
			return nil, err
		}
		if err := assets[i].fill(d.frames, sheet, options); err != nil && d.name != "" {
			return nil, fmt.Errorf("the array %.40q: %w", d.name, err)
		} else if err != nil {
			return nil, err
		}
	}
	return assets, nil
}

func (a *Asset) fill(frames []image.Image, sheet Sheet, options Options) (err error) {
	if options.Transparent != nil {
		a.keyOut(frames, *options.Transparent)
	}
	if sheet.cuts() {
		if frames, err = sheet.cut(frames); err != nil {
			return err
		}
	}
	if options.Mono != nil {
		a.makeMono(frames, *options.Mono)
	}
	return a.encode(frames)
}

func (a *Asset) keyOut(frames []image.Image, c color.NRGBA) {
	key := rgb565(c)
	if !slices.ContainsFunc(frames, func(frame image.Image) bool { return hasColor(frame, key) }) {
		a.Notices = append(a.Notices, fmt.Sprintf("no pixel has the --transparent colour %02x%02x%02x", c.R, c.G, c.B))
	}
	for i, frame := range frames {
		frames[i] = keyed{frame, key}
	}
}

func (a *Asset) encode(frames []image.Image) error {
	if err := checkFrames(frames); err != nil {
		return err
	}
	a.Size, a.Frames = frames[0].Bounds().Size(), len(frames)
	switch a.Kind {
	case Glyphs:
		a.Data = encodeGlyphs(frames)
	case Bits:
		a.Data = encodeBits(frames)
	case Pictures:
		picture, err := Encode(frames...)
		if err != nil {
			return err
		}
		a.Data, a.Colors = picture.Data, picture.Colors
		if picture.SourceColors > picture.Colors {
			a.Notices = append(a.Notices, fmt.Sprintf("reduced %d colours to %d, the most that a picture holds", picture.SourceColors, picture.Colors))
		}
	}
	return nil
}
