package install

import (
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// The first tutorial's test runs the commands. This one makes the page's edits, and checks the types after each step.
func TestThePlatformerTutorialCompilesAndEndsAsTheExample(t *testing.T) {
	t.Parallel()
	root := testenv.Root(t)
	example := filepath.Join(root, "examples", "platformer")
	u := &user{dir: t.TempDir()}
	write(t, u.file("main.go"), "package main\n")
	carried := t.TempDir()
	expect.NoError(t, source.New(os.DirFS(root)).CopyTo(carried))
	compile := compiler(t, root)

	page := string(expect.Contents(t, filepath.Join(root, "docs", "tutorial-platformer.md")))
	for _, step := range strings.Split(page, "\n## ")[1:] {
		title, text, _ := strings.Cut(step, "\n")
		var paragraph string
		for _, match := range block.FindAllStringSubmatch(text, -1) {
			switch language, code := match[1], match[2]; {
			case language == "go":
				u.typeIn(t, paragraph, code)
			case strings.HasPrefix(code, "pocketcade dev\n"):
				// Another test holds the example's art.go to its art.
				sameFiles(t, filepath.Join(example, "art"), u.file("art"), "*", func(content []byte) []byte { return content })
				write(t, u.file("art.go"), string(expect.Contents(t, filepath.Join(example, "art.go"))))
			case code == "pocketcade tutorial-art platformer\n": // the tests of the commands run this
				expect.NoError(t, os.CopyFS(u.file("art"), os.DirFS(filepath.Join(carried, filepath.Dir(source.PlatformerArt)))))
			case code == "":
				paragraph = strings.Join(strings.Fields(match[0]), " ")
			}
		}
		if err := compile(u.dir); err != nil {
			t.Fatalf("%s: %v", title, err)
		}
	}
	sameFiles(t, example, u.dir, "*.go", func(code []byte) []byte {
		tidy, err := format.Source(code)
		expect.NoError(t, err)
		return []byte(strings.ReplaceAll(string(tidy), "\n\n", "\n"))
	})
}

// sameFiles holds each file of want that matches the pattern, but for tests, to its namesake in got.
func sameFiles(t *testing.T, want, got, pattern string, tidy func([]byte) []byte) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(want, pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("%s has no %s: %v", want, pattern, err)
	}
	for _, path := range paths {
		if name := filepath.Base(path); !strings.HasSuffix(name, "_test.go") {
			theirs, readers := tidy(expect.Contents(t, path)), tidy(expect.Contents(t, filepath.Join(got, name)))
			if diff := cmp.Diff(string(theirs), string(readers)); diff != "" {
				t.Errorf("the reader's %s is not the example's:\n%s", name, diff)
			}
		}
	}
}

// compiler returns a function that checks the types of a folder's Go files against the kit in root.
func compiler(t *testing.T, root string) func(dir string) error {
	t.Helper()
	list := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}}={{.Export}}", "./game", "./run", "./scene")
	list.Dir = root
	listed, err := list.Output()
	expect.NoError(t, err)
	exports := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		exports[path] = file
	}
	positions := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })}
	return func(dir string) error {
		paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
		expect.NoError(t, err)
		files := make([]*ast.File, len(paths))
		for i, path := range paths {
			if files[i], err = parser.ParseFile(positions, path, nil, parser.SkipObjectResolution); err != nil {
				return err
			}
		}
		_, err = config.Check("main", positions, files, nil)
		return err
	}
}
