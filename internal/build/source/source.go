// Package source is this module's own files. The program carries them, so that it
// can build games far from any checkout, and give a new game its copy of the kit.
package source

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/cache"
)

// Module is the module's path.
const Module = "github.com/pocketcade/pocketcade"

// These patterns match the tutorials' art. The tree holds it, since an installed program has no docs beside it.
const (
	MolesArt      = "docs/tutorial/hole.80x64.png"
	PlatformerArt = "examples/platformer/art/[^._]*"
)

// Tree is the module's source, less its tests, docs and examples.
type Tree struct{ files fs.FS }

// New returns the tree within root, which is the module's: the files
// that the program embeds, or a checkout.
func New(root fs.FS) Tree { return Tree{root} }

// FS returns the files that the tree was made from.
func (t Tree) FS() fs.FS { return t.files }

// Files lists the tree's files by their slash-separated paths, in order.
func (t Tree) Files() ([]string, error) {
	var files []string
	err := fs.WalkDir(t.files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && !isSourceFolder(name):
			return fs.SkipDir
		case entry.Type().IsRegular() && isSourceFile(name):
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

func isSourceFolder(name string) bool {
	switch name {
	case "scripts", "dist", "internal/test":
		return false
	}
	return path.Base(name) != "testdata" && !isHidden(name)
}

func isSourceFile(name string) bool {
	if path.Dir(name) == "." {
		return name == "go.mod" || name == "go.sum" || name == "LICENSE" || name == "main.go"
	}
	if strings.HasPrefix(name, "docs/") {
		return name == MolesArt
	}
	if strings.HasPrefix(name, "examples/") {
		isArt, _ := path.Match(PlatformerArt, name)
		return isArt
	}
	// The tests of the games that "new" starts from are part of them.
	isTemplate, _ := path.Match("internal/cli/starter/*/*", name)
	return (isTemplate || !strings.HasSuffix(name, "_test.go")) && !isHidden(name)
}

// isHidden is the rule by which go:embed leaves a file out.
func isHidden(name string) bool { return strings.ContainsAny(path.Base(name)[:1], "._") }

func (t Tree) each(visit func(name string, content []byte) error) error {
	files, err := t.Files()
	if err != nil {
		return err
	}
	for _, name := range files {
		content, err := fs.ReadFile(t.files, name)
		if err != nil {
			return err
		}
		if err := visit(name, content); err != nil {
			return err
		}
	}
	return nil
}

// Hash returns a short name for exactly this source.
func (t Tree) Hash() (string, error) {
	sum := sha256.New()
	err := t.each(func(name string, content []byte) error {
		_, err := fmt.Fprintf(sum, "%s\x00%d\x00%s", name, len(content), content)
		return err
	})
	return hex.EncodeToString(sum.Sum(nil)[:8]), err
}

// CopyTo writes the tree into dir, as a module that a game's go.mod can name in a replace.
func (t Tree) CopyTo(dir string) error {
	return t.each(func(name string, content []byte) error {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		return os.WriteFile(file, content, 0o644)
	})
}

// Unpack returns a folder in the cache that holds the tree. Callers only read it.
func (t Tree) Unpack(ctx context.Context) (string, error) {
	hash, err := t.Hash()
	if err != nil {
		return "", err
	}
	return cache.Ensure(ctx, "source/"+hash, t.CopyTo)
}
