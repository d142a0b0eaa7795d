// Package workspace tells when a go.work file would stop a game from building.
package workspace

import (
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/pocketcade/pocketcade/internal/build/source"
)

// Obstacle returns the go.work that Go would use in dir, if the game there cannot be built in it, or else "".
// That is so when it does not list the game, or also lists a game with another copy of the kit.
func Obstacle(dir string) string {
	dir, _ = filepath.Abs(dir)
	file, module := os.Getenv("GOWORK"), findAbove(dir, "go.mod")
	if file == "" || file == "auto" {
		file = findAbove(dir, "go.work")
	}
	if file == "" || file == "off" || module == "" {
		return ""
	}
	text, _ := os.ReadFile(file)
	work, err := modfile.ParseWork(file, text, nil)
	if err != nil || text == nil { // Go says what is wrong with it
		return ""
	}
	listed, kits := false, map[string]bool{}
	settled := slices.ContainsFunc(work.Replace, replacesKit) // the workspace itself says which kit to use
	for _, use := range work.Use {
		used := within(filepath.Dir(file), use.Path)
		listed = listed || sameFolder(used, filepath.Dir(module))
		text, _ := os.ReadFile(filepath.Join(used, "go.mod"))
		settled = settled || modfile.ModulePath(text) == source.Module
		if parsed, err := modfile.Parse("go.mod", text, nil); err == nil {
			if i := slices.IndexFunc(parsed.Replace, replacesKit); i >= 0 {
				kits[within(used, parsed.Replace[i].New.Path)] = true
			}
		}
	}
	if listed && (settled || len(kits) <= 1) {
		return ""
	}
	return file
}

// Env returns the setting, if one is needed, that makes Go leave out such a go.work.
func Env(dir string) []string {
	if Obstacle(dir) == "" {
		return nil
	}
	return []string{"GOWORK=off"}
}

func replacesKit(r *modfile.Replace) bool { return r.Old.Path == source.Module }

func findAbove(dir, name string) string {
	for ; ; dir = filepath.Dir(dir) {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return filepath.Join(dir, name)
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

func sameFolder(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}
