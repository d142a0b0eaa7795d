package gamedir

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/pocketcade/pocketcade/internal/build/source"
)

// ModuleFiles returns the go.mod, go.sum and .gitignore of a new game.
func (k Kit) ModuleFiles(name string) (Files, error) {
	// The tool line keeps "go mod tidy" from dropping the libraries that "go generate" needs.
	const text = "module example.com/%s\n\ngo 1.21\n\nrequire %s v0.0.0\n\nreplace %[2]s => ./%s\n\ntool %[2]s\n"
	game, err := modfile.Parse("go.mod", fmt.Appendf(nil, text, name, source.Module, KitFolder), nil)
	if err != nil {
		return nil, err
	}
	if _, err := k.require(game, false); err != nil {
		return nil, err
	}
	return Files{"go.mod": modfile.Format(game.Syntax), "go.sum": k.Files["go.sum"], ".gitignore": gitignore(name)}, nil
}

// gitignore names only files at the top, and no folder, since a game may be called "kit" or "art".
func gitignore(name string) []byte {
	return fmt.Appendf(nil, `# These files are built from the game, so git does not need to keep them.
# Do commit kit/ and art.go: with them, a clone of the game runs with Go alone.
/%s
!/%[1]s/
/*.exe
/*.test
/*.hex
/*.elf
/*.arduboy
# A page that you name index.html is one to publish, so git keeps it.
/*.html
!/index.html
`, name)
}

// require makes a game's go.mod repeat the kit's requirements, so that Go has nothing to look up.
// With keepOthers it only adds and raises. Otherwise the kit's are all that is left.
func (k Kit) require(game *modfile.File, keepOthers bool) (changed bool, err error) {
	kit, err := modfile.Parse("the kit's go.mod", k.Files["go.mod"], nil)
	if err != nil {
		return false, err
	}
	had, wanted := requirements(game), map[string]modfile.Require{source.Module: {Mod: module.Version{Path: source.Module, Version: "v0.0.0"}}}
	for _, r := range kit.Require {
		wanted[r.Mod.Path] = modfile.Require{Mod: r.Mod, Indirect: true}
	}
	for _, r := range game.Require {
		want, isKits := wanted[r.Mod.Path]
		if keepOthers || isKits && r.Mod.Path == source.Module {
			if semver.Compare(r.Mod.Version, want.Mod.Version) > 0 {
				want.Mod = r.Mod
			}
			wanted[r.Mod.Path] = modfile.Require{Mod: want.Mod, Indirect: r.Indirect}
		}
	}
	var list []*modfile.Require
	for _, path := range slices.Sorted(maps.Keys(wanted)) {
		list = append(list, new(wanted[path]))
	}
	game.SetRequireSeparateIndirect(list)
	game.Cleanup()
	changed = !maps.Equal(had, requirements(game))
	if game.Go == nil || version.Compare("go"+game.Go.Version, "go"+kit.Go.Version) < 0 {
		changed, err = true, game.AddGoStmt(kit.Go.Version)
	}
	if !slices.ContainsFunc(game.Tool, func(t *modfile.Tool) bool { return t.Path == source.Module }) {
		changed, err = true, errors.Join(err, game.AddTool(source.Module))
	}
	return changed, err
}

func requirements(file *modfile.File) map[string]string {
	versions := map[string]string{}
	for _, r := range file.Require {
		versions[r.Mod.Path] = r.Mod.Version
	}
	return versions
}

// hasOwnLibraries reports whether a game asks for any library that no kit gave it, or itself names one that a kit did.
// Such a library may need any of the others, and only "go mod tidy" can tell which.
func hasOwnLibraries(dir string, game *modfile.File, kitModules ...[]byte) bool {
	given := map[module.Version]bool{}
	for _, text := range kitModules {
		if kit, err := modfile.ParseLax("go.mod", text, nil); err == nil {
			for _, r := range kit.Require {
				given[r.Mod] = true
			}
		}
	}
	libraries := slices.DeleteFunc(slices.Clone(game.Require), func(r *modfile.Require) bool { return r.Mod.Path == source.Module })
	if slices.ContainsFunc(libraries, func(r *modfile.Require) bool { return !given[r.Mod] }) ||
		slices.ContainsFunc(game.Tool, func(t *modfile.Tool) bool { return t.Path != source.Module }) {
		return true
	}
	named := false
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if entry.IsDir() {
			if _, err := os.Stat(filepath.Join(dir, name, "go.mod")); err == nil || entry.Name()[0] == '.' {
				return fs.SkipDir
			}
		} else if path.Ext(name) == ".go" {
			var code []byte
			code, err = os.ReadFile(filepath.Join(dir, name))
			named = named || slices.ContainsFunc(libraries, func(r *modfile.Require) bool { return bytes.Contains(code, []byte(r.Mod.Path)) })
		}
		return err
	})
	return named || err != nil
}

// withSums adds to a go.sum the lines of another that it lacks.
func withSums(sums, more []byte) []byte {
	had := strings.Split(string(plain(sums)), "\n")
	lacking := slices.DeleteFunc(strings.Split(string(plain(more)), "\n"), func(line string) bool { return line == "" || slices.Contains(had, line) })
	if len(lacking) == 0 {
		return sums
	}
	lines := slices.DeleteFunc(append(had, lacking...), func(line string) bool { return line == "" })
	slices.Sort(lines)
	return []byte(strings.Join(lines, "\n") + "\n")
}
