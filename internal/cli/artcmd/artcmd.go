// Package artcmd is the art command's flags and messages. It is apart from the other
// commands because a game's kit carries it, so that "go generate" needs only Go.
package artcmd

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/art"
	"github.com/pocketcade/pocketcade/internal/art/typeface"
	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
)

// Flags are the command's options.
type Flags struct {
	output, pkg, frame, transparent, suffix string
	glyphs, bits, mono, invert, dither      bool
	gap, margin, pick                       string
	chars                                   string
	charsFrom                               []string
	fontSize                                int
}

// Text is the parts of a command's help.
type Text struct{ Use, Short, Long, Example string }

// Help describes the command.
func Help() Text {
	return Text{
		Use:   "art FILE...",
		Short: "Turn images, maps, tunes and fonts into Go source that stays in flash",
		Long: "This command turns your art into Go source, whose data stays in a board's flash.\n" +
			"Name the files, or name a folder to convert all the art in it.\n\n" +
			"An image such as bird.png becomes birdArt, a scene.Picture. It may be a PNG, GIF, BMP,\n" +
			"JPEG or Aseprite file, or a C array of RGB565 colours.\n" +
			"An image named bird.35x30.png or bird_35x30.png is cut into frames of 35x30 pixels.\n" +
			"A map such as level1.tmx, .tmj or .csv becomes level1Map, a scene.Cells.\n" +
			"A font such as story.bdf, .ttf or .otf becomes storyFont, a scene.Typeface.\n" +
			"A tune such as title.rtttl, or a .txt file of RTTTL ringtones, becomes titleTune, a game.Tune.",
		Example: "  pocketcade art art\n" +
			"  pocketcade art --transparent ff00ff --frame 16x16 tiles.bmp -o tiles.go\n" +
			"  pocketcade art --frame 16x16 --gap 1 --pick 0-15,32 sheet.png -o tiles.go\n" +
			"  pocketcade art --mono --dither photo.jpg -o mono.go\n" +
			"  pocketcade art --glyphs hero.png -o glyphs.go\n" +
			"  pocketcade art --chars-from . --chars 0123456789 story.ttf -o font.go",
	}
}

// AddTo declares the flags.
func (f *Flags) AddTo(set *pflag.FlagSet) {
	set.StringVarP(&f.output, "output", "o", "art.go", "the Go file to write")
	set.StringVar(&f.pkg, "package", "", "the package of the Go file (default: that of the files beside it, or main)")
	set.StringVar(&f.frame, "frame", "", "cut each image into frames of `WxH` pixels, unless its name gives a size")
	set.StringVar(&f.gap, "gap", "0", "skip this many `PIXELS` between the frames of a sheet")
	set.StringVar(&f.margin, "margin", "0", "skip this many `PIXELS` round the edge of a sheet")
	set.StringVar(&f.pick, "pick", "", "keep only the frames in this `LIST`, such as 0-15,32; the first frame is 0")
	set.StringVar(&f.transparent, "transparent", "", "make the colour `RRGGBB` see-through")
	set.StringVar(&f.suffix, "suffix", "", "what each name ends with (default Art, Glyphs, Bits, Map, Tune or Font)")
	set.BoolVar(&f.glyphs, "glyphs", false, "make 5x8 glyphs for a character screen")
	set.BoolVar(&f.bits, "bits", false, "make a table with one bit for each pixel, such as a font or a maze")
	set.BoolVar(&f.mono, "mono", false, "make light pixels white and dark ones black, for a black-and-white screen")
	set.BoolVar(&f.invert, "invert", false, "with --mono, swap black and white")
	set.BoolVar(&f.dither, "dither", false, "with --mono, show shades as patterns of dots")
	set.StringVar(&f.chars, "chars", "", "take the characters of `TEXT` from each font (default: ASCII)")
	set.StringArrayVar(&f.charsFrom, "chars-from", nil, "take the characters in a text `FILE`, or in the strings of a Go file or folder")
	set.IntVar(&f.fontSize, "font-size", art.UsualFontSize, "draw each TrueType font at this many `PIXELS`, unless its name gives a size")
}

func (f Flags) options() (options art.Options, err error) {
	options.Suffix = f.suffix
	switch {
	case f.glyphs && f.bits:
		return options, errors.New("give --glyphs or --bits, not both")
	case f.glyphs:
		options.Kind = art.Glyphs
	case f.bits:
		options.Kind = art.Bits
	}
	if f.mono {
		options.Mono = &art.Mono{Invert: f.invert, Dither: f.dither}
	} else if f.invert || f.dither {
		return options, errors.New("--invert and --dither are for black-and-white pictures; add --mono")
	}
	if options.Sheet, err = f.sheet(); err != nil {
		return options, err
	}
	if f.transparent != "" {
		key, err := art.ParseColor(f.transparent)
		if err != nil {
			return options, fmt.Errorf("--transparent: %w", err)
		}
		options.Transparent = &key
	}
	if options.FontSize = f.fontSize; f.fontSize < typeface.MinSize || f.fontSize > typeface.MaxSize {
		return options, fmt.Errorf("--font-size: %d is not from %d to %d", f.fontSize, typeface.MinSize, typeface.MaxSize)
	}
	if f.chars != "" || len(f.charsFrom) > 0 {
		options.Chars, err = typeface.Choose(f.chars, f.charsFrom)
	}
	return options, err
}

func (f Flags) sheet() (sheet art.Sheet, err error) {
	if f.frame != "" {
		if sheet.Frame, err = art.ParseSize(f.frame); err != nil {
			return sheet, fmt.Errorf("--frame: %w", err)
		}
	}
	if sheet.Gap, err = art.ParseSpace(f.gap); err != nil {
		return sheet, fmt.Errorf("--gap: %w", err)
	}
	if sheet.Margin, err = art.ParseSpace(f.margin); err != nil {
		return sheet, fmt.Errorf("--margin: %w", err)
	}
	if f.pick != "" {
		if sheet.Pick, err = art.ParsePick(f.pick); err != nil {
			return sheet, fmt.Errorf("--pick: %w", err)
		}
	}
	return sheet, nil
}

// convertedArt is the result of the art command, before it is written.
type convertedArt struct {
	assets  []art.Asset
	source  []byte
	leftOut []string // a notice for each file in a folder that was not converted
}

func (f Flags) convert(args []string) (result convertedArt, err error) {
	if len(args) == 0 {
		return result, errors.New("name an image or a folder of images, such as 'pocketcade art bird.png'")
	}
	options, err := f.options()
	if err != nil {
		return result, err
	}
	var files []string
	if files, result.leftOut, err = art.Expand(args); err != nil {
		return result, err
	}
	if err := art.CheckReplaceable(f.output); err != nil {
		return result, err
	}
	if result.assets, err = art.Convert(files, options); err != nil {
		return result, err
	}
	if len(result.assets) == 0 {
		return result, errors.New("a tileset alone gives nothing; name the map that uses it, and the tileset's image")
	}
	if f.pkg == "" {
		f.pkg = art.PackageBeside(f.output)
	}
	result.source, err = art.Source(f.pkg, result.assets)
	return result, err
}

// Run converts the files that args name, and prints what each costs.
func (f Flags) Run(args []string, stdout, stderr io.Writer) error {
	result, err := f.convert(args)
	if err != nil {
		return err
	}
	return result.write(f.output, stdout, stderr)
}

// write saves the source, and prints the notices and what each asset costs.
func (c convertedArt) write(output string, stdout, stderr io.Writer) error {
	if err := atomicfile.Write(output, c.source); err != nil {
		return err
	}
	for _, notice := range c.leftOut {
		fmt.Fprintf(stderr, "notice: %s\n", notice)
	}
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	total := 0
	for _, asset := range c.assets {
		for _, notice := range asset.Notices {
			fmt.Fprintf(stderr, "notice: %s: %s\n", asset.File, notice)
		}
		if asset.Literal != "" {
			fmt.Fprintf(table, "%s\t%s\tin RAM, if used\n", asset.Name, asset.Summary())
			continue
		}
		fmt.Fprintf(table, "%s\t%s\t%5d bytes\n", asset.Name, asset.Summary(), len(asset.Data))
		total += len(asset.Data)
	}
	fmt.Fprintf(table, "wrote %s: %d bytes of flash\n", output, total)
	return table.Flush()
}
