package art

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// Expand replaces each folder and each pattern with the files that it stands
// for, since neither go generate nor Windows expands a pattern itself. It also
// returns a notice for each file in a folder that is left out.
func Expand(args []string) (files, notices []string, err error) {
	for _, arg := range args {
		found, leftOut, err := expand(arg)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", arg, err)
		}
		files, notices = append(files, found...), append(notices, leftOut...)
	}
	return files, notices, nil
}

func expand(arg string) (files, notices []string, err error) {
	info, err := os.Stat(arg)
	if err != nil {
		if matches, _ := filepath.Glob(arg); len(matches) > 0 {
			return matches, nil, nil
		}
		return nil, nil, fmt.Errorf("%w; name an image, or make this folder and put the images in it", infile.Cause(err))
	}
	if !info.IsDir() {
		return []string{arg}, nil, nil
	}
	entries, err := os.ReadDir(arg)
	if err != nil {
		return nil, nil, infile.Cause(err)
	}
	for _, entry := range entries {
		switch file := filepath.Join(arg, entry.Name()); {
		case entry.IsDir() || entry.Name()[0] == '.':
		case isArt(file):
			files = append(files, file)
		case !isPlainlyNotArt(file):
			notices = append(notices, file+": it is left out, because "+whyNotArt(file))
		}
	}
	if len(files) == 0 {
		lines := append([]string{strings.Join(knownExtensions(), " ") + ")"}, notices...)
		return nil, nil, fmt.Errorf("the folder has no image in it (%s", strings.Join(lines, "\n"))
	}
	files, exported := preferExports(files)
	return files, append(notices, exported...), nil
}

// preferExports leaves out each Aseprite file that has an image of the same name beside it, which is usually its export.
func preferExports(files []string) (kept, notices []string) {
	nameOf := func(file string) string {
		name, _ := parseFileName(file) // converting it reports a bad name
		return identifier(name.stem)
	}
	images := map[string]string{}
	for _, file := range files {
		if slices.Contains(imageExtensions, extension(file)) {
			images[nameOf(file)] = filepath.Base(file)
		}
	}
	for _, file := range files {
		if export, ok := images[nameOf(file)]; ok && slices.Contains(asepriteExtensions, extension(file)) {
			notices = append(notices, fmt.Sprintf("%s: it is left out, because %s has the same name; delete that file to use this one", file, export))
		} else {
			kept = append(kept, file)
		}
	}
	return kept, notices
}

// isPlainlyNotArt knows the files that nobody expects to be converted: code, notes, licences, and what Windows leaves behind.
func isPlainlyNotArt(file string) bool {
	if extension(file) == ".txt" {
		return textFault(file) == nil
	}
	return slices.Contains([]string{"", ".go", ".mod", ".sum", ".md", ".db", ".ini"}, extension(file))
}

// textFault finds a text file whose encoding hides what it holds.
func textFault(file string) error {
	data, _ := infile.Read(file, maxTuneFileBytes) // one that cannot be read has no text to find fault with
	_, err := infile.CheckText(infile.Text(data))
	return err
}

func whyNotArt(file string) string {
	ext := extension(file)
	if slices.Contains([]string{".txt", ".ino", ".json", ".csv"}, ext) {
		if err := textFault(file); err != nil {
			return err.Error()
		}
	}
	switch {
	case slices.Contains(spreadsheetExtensions, ext):
		return errSpreadsheet.Error()
	case MayBeArt(file):
		return "it does not hold a sprite, a map or a tune"
	}
	return "a " + ext + " file is not read; if it is an image, save it as a PNG"
}
