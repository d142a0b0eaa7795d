package art

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/internal/art/typeface"
	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// UsualFontSize is the size of an outline font for which none is given.
const UsualFontSize = 16

var fontSizeInName = regexp.MustCompile(`(?i)^(.*)\.([0-9]{1,6})px$`)

func convertFont(file string, options Options) ([]Asset, error) {
	stem, size := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), cmp.Or(options.FontSize, UsualFontSize)
	if match := fontSizeInName.FindStringSubmatch(stem); match != nil {
		stem = match[1]
		size, _ = strconv.Atoi(match[2]) // the pattern has only digits
	}
	name, err := withSuffix(identifierOr("font", stem), options, "Font")
	if err != nil {
		return nil, err
	}
	chars := options.Chars
	if chars == nil {
		chars = typeface.ASCII()
	}
	font, err := readFont(file, chars, size)
	if err != nil {
		return nil, err
	}
	asset := Asset{File: file, Name: name, Kind: Fonts}
	var lacking []rune
	for _, char := range chars {
		if _, ok := font.Glyphs[char]; !ok && char != ' ' {
			lacking = append(lacking, char)
		}
	}
	if len(lacking) > 0 && len(lacking) == len(chars)-1 {
		return nil, fmt.Errorf("the font has none of the characters %.40q; choose others with --chars, or use another font", string(lacking))
	} else if len(lacking) > 0 {
		asset.Notices = []string{fmt.Sprintf("the font lacks %s, and shows a box for each: %.40q", plural(len(lacking), "character"), string(lacking))}
	}
	if _, ok := font.Glyphs[' ']; !ok {
		font.Glyphs[' '] = typeface.Glyph{Advance: max(2, font.Ascent/3)}
	}
	var height int
	asset.Data, height, err = font.Encode()
	asset.About = fmt.Sprintf("%s, %d pixels a line", plural(len(font.Glyphs), "character"), height)
	return []Asset{asset}, err
}

func readFont(file string, chars []rune, size int) (typeface.Font, error) {
	read, isBDF := infile.Read, strings.EqualFold(filepath.Ext(file), ".bdf")
	if isBDF {
		read = infile.ReadText
	}
	data, err := read(file, MaxFileBytes)
	switch {
	case errors.Is(err, infile.ErrTooLarge):
		return typeface.Font{}, fmt.Errorf("it is larger than %d MiB, the limit for a font", MaxFileBytes>>20)
	case err != nil:
		return typeface.Font{}, err
	case isBDF:
		return typeface.ParseBDF(data, chars)
	}
	return typeface.ParseOutlines(data, chars, size)
}
