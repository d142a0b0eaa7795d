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
		Long: "Turn PNG, GIF, BMP and JPEG images, and ImageConverter565's C arrays, into Go source.\n" +
			"bird.png becomes birdArt, a scene.Picture. bird.35x30.png is a sheet of 35x30 frames.\n" +
			"level1.tmx, .tmj or .csv, from Tiled or a spreadsheet, becomes level1Map, a scene.Cells.\n" +
			"story.bdf, .ttf or .otf becomes storyFont, a scene.Typeface of the characters that you choose.\n" +
			"title.rtttl, or a .txt file of RTTTL ringtones, becomes titleTune, a game.Tune.\n" +
			"A folder stands for every such file in it.",
		Example: "  pocketcade art art\n" +
			"  pocketcade art --transparent ff00ff --frame 16x16 tiles.bmp -o tiles.go\n" +
			"  pocketcade art --mono --dither photo.jpg -o mono.go\n" +
			"  pocketcade art --glyphs hero.png -o glyphs.go\n" +
			"  pocketcade art --chars-from . --chars 0123456789 story.ttf -o font.go",
	}
}

// AddTo declares the flags.
func (f *Flags) AddTo(set *pflag.FlagSet) {
	set.StringVarP(&f.output, "output", "o", "art.go", "the Go file to write")
	set.StringVar(&f.pkg, "package", "", "its package (default: that of the files beside it, or main)")
	set.StringVar(&f.frame, "frame", "", "cut each image into frames of `WxH` pixels, unless its name gives a size")
	set.StringVar(&f.transparent, "transparent", "", "make the colour `RRGGBB` see-through")
	set.StringVar(&f.suffix, "suffix", "", "what each name ends with (default Art, Glyphs, Bits, Map, Tune or Font)")
	set.BoolVar(&f.glyphs, "glyphs", false, "make 5x8 glyphs for a character screen")
	set.BoolVar(&f.bits, "bits", false, "make a table of one bit a pixel, such as a font or a maze")
	set.BoolVar(&f.mono, "mono", false, "make light pixels white and dark ones black, for a black-and-white screen")
	set.BoolVar(&f.invert, "invert", false, "with --mono, swap black and white")
	set.BoolVar(&f.dither, "dither", false, "with --mono, show shades as patterns of dots")
	set.StringVar(&f.chars, "chars", "", "take the characters of `TEXT` from each font (default: ASCII)")
	set.StringArrayVar(&f.charsFrom, "chars-from", nil, "take those of a text `FILE`, or of the strings in a Go file or a folder of them")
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
	if f.frame != "" {
		if options.Frame, err = art.ParseSize(f.frame); err != nil {
			return options, fmt.Errorf("--frame: %w", err)
		}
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

// convert returns the assets of the files that args name, and their Go source.
func (f Flags) convert(args []string) ([]art.Asset, []byte, error) {
	if len(args) == 0 {
		return nil, nil, errors.New("name an image or a folder of images, such as 'pocketcade art bird.png'")
	}
	options, err := f.options()
	if err != nil {
		return nil, nil, err
	}
	files, err := art.Expand(args)
	if err != nil {
		return nil, nil, err
	}
	if err := art.CheckReplaceable(f.output); err != nil {
		return nil, nil, err
	}
	assets, err := art.Convert(files, options)
	if err != nil {
		return nil, nil, err
	}
	if len(assets) == 0 {
		return nil, nil, errors.New("a tileset alone gives nothing; name the map that uses it, and the tileset's image")
	}
	if f.pkg == "" {
		f.pkg = art.PackageBeside(f.output)
	}
	source, err := art.Source(f.pkg, assets)
	return assets, source, err
}

// Run converts the files that args name, and prints what each costs.
func (f Flags) Run(args []string, stdout, stderr io.Writer) error {
	assets, source, err := f.convert(args)
	if err != nil {
		return err
	}
	if err := atomicfile.Write(f.output, source); err != nil {
		return err
	}
	return printArtCosts(stdout, stderr, assets, f.output)
}

func printArtCosts(stdout, stderr io.Writer, assets []art.Asset, output string) error {
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	total := 0
	for _, asset := range assets {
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
