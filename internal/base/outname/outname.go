// Package outname refuses to write one of Pocketcade's formats under the name of another, as in --png a.gif.
package outname

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Format is a kind of file.
type Format struct {
	what    string
	endings []string // the usual one first
	madeBy  string
}

// The formats.
var (
	Picture   = Format{"a PNG picture", []string{".png"}, "--png"}
	Animation = Format{"a GIF animation", []string{".gif"}, "'pocketcade replay' with --gif"}
	Replay    = Format{"a replay", []string{".replay"}, "'pocketcade play' with --record"}
	Firmware  = Format{"firmware", []string{".hex", ".arduboy"}, "'pocketcade build' with --rig and -o"}
	ELF       = Format{"an ELF file", []string{".elf"}, "'pocketcade build' with --elf"}
	Page      = Format{"a web page", []string{".html", ".htm"}, "--web with -o"}
	Diagram   = Format{"a wiring diagram", []string{".svg"}, "'pocketcade wiring' with -o"}
	Source    = Format{"Go source", []string{".go"}, "'pocketcade art' with -o"}
	EEPROM    = Format{"a simulated board's EEPROM", []string{".eeprom"}, "'pocketcade sim' with --eeprom"}
	rig       = Format{"a rig file", []string{".toml"}, "'pocketcade rig'"}

	// Folder is for a flag that names no file at all.
	Folder = Format{what: "a folder of files"}

	all = []Format{Picture, Animation, Replay, Firmware, ELF, Page, Diagram, Source, EEPROM, rig}
)

// Check returns an error if path, which was given to a flag that writes this format, has
// the ending of another. A name with no ending, or one that is not ours, is accepted.
func (f Format) Check(flag, path string) error {
	ending := filepath.Ext(path)
	isItsEnding := func(format Format) bool { return slices.Contains(format.endings, strings.ToLower(ending)) }
	i := slices.IndexFunc(all, isItsEnding)
	if i < 0 || isItsEnding(f) {
		return nil
	}
	better := strings.TrimSuffix(path, ending)
	if len(f.endings) > 0 {
		better += f.endings[0]
	}
	return fmt.Errorf("%s writes %s, but %s is a name for %s. Name it %s, or use %s to write %[4]s",
		flag, f.what, path, all[i].what, better, all[i].madeBy)
}
