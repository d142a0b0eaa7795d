package art

import (
	"fmt"
	"image"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	// sheetEnding is a size after a dot, or an Arduboy tool's size after an underscore, and then any settings.
	sheetEnding  = regexp.MustCompile(`(?i)(?:\.(\d{1,5}x\d{1,5})|_(\d{1,5}x\d{1,5})(?:_(\d{1,4}))?)((?:\.(?:gap|margin|pick)\d[-\d, ]*)*)$`)
	sheetSetting = regexp.MustCompile(`\.(gap|margin|pick)([^.]+)`)
)

// fileName is what a file's name says about it.
type fileName struct {
	stem string // what its Go name is made from
	// sheet is from a name such as bird.35x30.gap1.png.
	sheet Sheet
	// arduboy is from a name such as walk_8x8.png or walk_8x8_1.png. People also
	// put a whole image's size there, so it counts only if nothing else gives a size.
	arduboy Sheet
}

func parseFileName(file string) (name fileName, err error) {
	name.stem = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	match := sheetEnding.FindStringSubmatch(name.stem)
	if match == nil {
		return name, nil
	}
	size, arduboySize, arduboySpace, settings := match[1], match[2], numberOf(match[3]), match[4]
	if size != "" {
		name.stem = strings.TrimSuffix(name.stem, match[0])
		if name.sheet.Frame, err = ParseSize(size); err != nil {
			return name, err
		}
	} else {
		name.stem = strings.TrimSuffix(name.stem, settings)
		name.arduboy = Sheet{Gap: arduboySpace, Margin: arduboySpace}
		name.arduboy.Frame, _ = ParseSize(arduboySize) // 0x1 is only a part of the name
	}
	seen := map[string]bool{}
	for _, setting := range sheetSetting.FindAllStringSubmatch(strings.ToLower(settings), -1) {
		key, value := setting[1], setting[2]
		switch {
		case seen[key]:
			err = fmt.Errorf("its name has .%s twice; take one out", key)
		case key == "gap":
			name.sheet.Gap, err = ParseSpace(value)
		case key == "margin":
			name.sheet.Margin, err = ParseSpace(value)
		default:
			name.sheet.Pick, err = ParsePick(value)
		}
		if seen[key] = true; err != nil {
			return name, err
		}
	}
	return name, nil
}

// sheetFor decides how to cut an image of a size. Asked is what the name, a tileset and the flags ask for.
func (n fileName) sheetFor(size image.Point, asked Sheet) (sheet Sheet, notices []string) {
	hasSettings := asked.isSpaced() || asked.Pick != nil
	switch _, _, fit := n.arduboy.or(Sheet{Frame: size}).count(size); {
	case asked.cuts():
		return asked, nil
	case n.arduboy.cuts() && (fit || hasSettings):
		return asked.or(n.arduboy), nil
	case n.arduboy.cuts() && n.arduboy.Frame != size:
		notices = []string{fmt.Sprintf("the image is left whole, because %s does not divide into the frames of %s that its name suggests",
			sizeText(size), sizeText(n.arduboy.Frame))}
	case hasSettings:
		notices = []string{"the image is left whole, because it has no frame size; --gap, --margin and --pick need one"}
	}
	return Sheet{}, notices
}
