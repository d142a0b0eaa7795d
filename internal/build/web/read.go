package web

import (
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	gobuild "go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/vet"
)

// listedPackage is a part of what go list prints.
type listedPackage struct {
	vet.Package
	IgnoredGoFiles []string
	Deps           []string
	Standard       bool
}

// fullSize is the tag that leaves out every layout but 320x240 in colour.
const fullSize = "fullsize"

// reading is what a game's source says about how to build it.
type reading struct {
	shipped bool
	tags    string
	// onlyGo is the first thing that TinyGo might compile, but that would then not act as it does under Go.
	onlyGo error
}

// read looks through a prepared job's source. It leaves any mistake there to the compiler.
func read(ctx context.Context, job build.GoJob) (game reading, err error) {
	if job.Package != "." {
		return reading{shipped: true, tags: fullSize}, nil
	}
	listing, err := job.List(ctx, "-deps", "-json=ImportPath,Dir,GoFiles,IgnoredGoFiles,Deps,Standard", job.Package)
	if err != nil {
		return game, err
	}
	var packages []vet.Package
	needsSystem := map[string]bool{"syscall": true, "syscall/js": true, "runtime": true, "reflect": true}
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return game, err
		}
		p.Own = !p.Standard && !strings.HasPrefix(p.ImportPath, source.Module+"/")
		packages = append(packages, p.Package)
		if p.Standard && slices.Contains(p.Deps, "syscall") { // it is listed before whatever imports it
			needsSystem[p.ImportPath] = true
		}
		for _, name := range slices.Concat(p.GoFiles, p.IgnoredGoFiles) {
			if p.Own && game.onlyGo == nil {
				game.onlyGo = checkFile(p, name, needsSystem)
			}
		}
	}
	if game.onlyGo != nil { // it may stand on whole libraries, which would be slow to read
		return game, nil
	}
	report, err := vet.CheckForPage(packages)
	switch {
	case len(report.Recovers) > 0:
		game.onlyGo = fmt.Errorf("%s calls recover, and under TinyGo a panic always stops a page", place(report.Recovers[0].At))
	case len(report.Overflows) > 0:
		game.onlyGo = fmt.Errorf("%s has arithmetic that may overflow TinyGo's int of 32 bits", place(report.Overflows[0].At))
	}
	if report.FullSize {
		game.tags = fullSize
	}
	return game, err
}

func checkFile(p listedPackage, name string, needsSystem map[string]bool) error {
	asTinyGo := gobuild.Default
	asTinyGo.GOOS, asTinyGo.GOARCH, asTinyGo.CgoEnabled, asTinyGo.BuildTags = "wasip1", "wasm", false, []string{"tinygo", "tinygo.wasm"}
	forTinyGo, _ := asTinyGo.MatchFile(p.Dir, name) // the compiler reports a file that cannot be read
	switch forGo := slices.Contains(p.GoFiles, name); {
	case strings.HasSuffix(name, "_test.go") || !forGo && !forTinyGo:
		return nil
	case forGo != forTinyGo:
		return fmt.Errorf("%s is for only one of Go and TinyGo", name)
	}
	files := token.NewFileSet()
	file, _ := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
	if file == nil {
		return nil
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			if imported, _ := strconv.Unquote(node.Path.Value); needsSystem[imported] {
				return fmt.Errorf("%s imports %s, which a page from TinyGo does not have", place(files.Position(node.Pos())), imported)
			}
		case *ast.GoStmt, *ast.ChanType:
			return fmt.Errorf("%s uses a goroutine or a channel, which a page from TinyGo does not have", place(files.Position(node.Pos())))
		}
	}
	return nil
}

func place(at token.Position) string {
	return fmt.Sprintf("%s:%d", filepath.Base(at.Filename), at.Line)
}
