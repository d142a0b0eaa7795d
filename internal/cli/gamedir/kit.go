// Package gamedir makes and upgrades the parts of a game's folder that Pocketcade looks after:
// the copy of the kit, go.mod, go.sum, .gitignore and go.work.
package gamedir

import (
	_ "embed"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/pocketcade/pocketcade/internal/build/source"
)

// KitFolder is where a game keeps its copy of the kit.
const KitFolder = "kit"

// kitProgram is the package that goes at the top of a kit, where a game's go:generate line looks for it.
const kitProgram = "internal/cli/kitmain"

// These are what "go mod tidy" leaves of the module's own files in a kit. Working that out takes Go and
// the libraries' source, which "new" must do without, so a test in the module's top folder writes them.
var (
	//go:embed module/go.mod.txt
	kitModule []byte
	//go:embed module/go.sum.txt
	kitSums []byte
)

// Files are the contents of files, by their slash-separated paths.
type Files map[string][]byte

// WriteTo writes the files into dir, and makes the folders that they need.
func (f Files) WriteTo(dir string) error {
	for name, content := range f {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Kit is what a game's folder is given.
type Kit struct {
	// Files has the stamp among them.
	Files Files
	stamp stamp
}

// Version is that of the program that the kit came from.
func (k Kit) Version() string { return k.stamp.version }

// NewKit takes from the tree what a game needs.
func NewKit(tree source.Tree) (Kit, error) {
	files, err := reached(tree)
	if err != nil {
		return Kit{}, err
	}
	if files["LICENSE"], err = fs.ReadFile(tree.FS(), "LICENSE"); err != nil {
		return Kit{}, err
	}
	files["go.mod"], files["go.sum"] = kitModule, kitSums
	version, err := tree.Version()
	return stamped(files, version, commitTime()), err
}

func stamped(files Files, version string, date time.Time) Kit {
	s := stamp{version: version, date: date, sums: map[string]string{}}
	for name, content := range files {
		s.sums[name] = checksum(content)
	}
	files[stampFile] = s.encode()
	return Kit{files, s}
}

// commitTime is zero if Go did not note it, as under "go run".
func commitTime() (date time.Time) {
	if info, ok := debug.ReadBuildInfo(); ok {
		if i := slices.IndexFunc(info.Settings, func(s debug.BuildSetting) bool { return s.Key == "vcs.time" }); i >= 0 {
			date, _ = time.Parse(time.RFC3339, info.Settings[i].Value)
		}
	}
	return date
}

var (
	compiled  = regexp.MustCompile(`\.(go|c|h|s|S)$`)
	embedLine = regexp.MustCompile(`(?m)^\s*//go:embed (.*)`)
)

// reached returns the public packages, the kit's program, and all that they import or embed.
// It reads every Go file whatever its build tags, so the result serves every system and every rig.
func reached(tree source.Tree) (Files, error) {
	names, err := tree.Files()
	if err != nil {
		return nil, err
	}
	packages := map[string][]string{}
	for _, name := range names {
		if compiled.MatchString(name) {
			packages[path.Dir(name)] = append(packages[path.Dir(name)], name)
		}
	}
	waiting := slices.DeleteFunc(slices.Collect(maps.Keys(packages)), func(dir string) bool {
		return dir == "." || strings.HasPrefix(dir, "internal/") && dir != kitProgram
	})
	files := Files{}
	for i := 0; i < len(waiting); i++ {
		dir := waiting[i]
		needed := packages[dir]
		delete(packages, dir)
		for j := 0; j < len(needed); j++ {
			name := needed[j]
			content, err := fs.ReadFile(tree.FS(), name)
			if err != nil {
				return nil, err
			}
			files[strings.TrimPrefix(name, kitProgram+"/")] = content
			if path.Ext(name) != ".go" || path.Dir(name) != dir {
				continue
			}
			imported, err := ownImports(name, content)
			if err != nil {
				return nil, err
			}
			waiting, needed = append(waiting, imported...), append(needed, embedded(dir, content, names)...)
		}
	}
	return files, nil
}

// ownImports returns the folders of this module that a Go file imports.
func ownImports(name string, content []byte) (dirs []string, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), name, content, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	for _, spec := range file.Imports {
		if dir, own := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), source.Module+"/"); own {
			dirs = append(dirs, dir)
		}
	}
	return dirs, nil
}

// embedded returns those of names that a Go file in dir embeds, alone or with their folder.
func embedded(dir string, content []byte, names []string) (found []string) {
	for _, line := range embedLine.FindAllSubmatch(content, -1) {
		for pattern := range strings.FieldsSeq(string(line[1])) {
			pattern = path.Join(dir, pattern)
			for _, name := range names {
				if matches, _ := path.Match(pattern, name); matches || strings.HasPrefix(name, pattern+"/") {
					found = append(found, name)
				}
			}
		}
	}
	return found
}
