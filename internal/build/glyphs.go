package build

import (
	"fmt"

	"github.com/pocketcade/pocketcade/internal/build/vet"
)

// glyphsHeader is glyphs.h, which tells package font what to keep. The characters are written as escapes.
func glyphsHeader(glyphs vet.Glyphs) []byte {
	var escaped []byte
	for _, char := range []byte(glyphs.Kept) {
		escaped = fmt.Appendf(escaped, `\x%02x`, char)
	}
	h := header(fmt.Sprintf("#define KEPT \"%s\"\n", escaped))
	h.flag("WHOLE_THIN", glyphs.WholeThin)
	if glyphs.WholeThin {
		h.number("LAST_KEPT", '~')
	} else {
		h.number("LAST_KEPT", int(glyphs.Kept[len(glyphs.Kept)-1]))
	}
	return h
}

// keepsSomeGlyphs is false on a character LCD, which has the ASCII in its own ROM.
func (c compilation) keepsSomeGlyphs() bool {
	return c.report.Glyphs.Kept != "" && !c.rig.Display.Characters()
}
