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

// checkPlaysAlike names the first thing in a game that TinyGo would compile, but that might then not act as it does under Go.
func checkPlaysAlike(ctx context.Context, job build.GoJob) error {
	listing, err := job.List(ctx, "-deps", "-json=ImportPath,Dir,GoFiles,IgnoredGoFiles,Deps,Standard", job.Package)
	if err != nil {
		return err
	}
	var packages []vet.Package
	needsSystem := map[string]bool{"syscall/js": true, "runtime": true, "reflect": true}
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return err
		}
		p.Own = !p.Standard && !strings.HasPrefix(p.ImportPath, source.Module+"/")
		packages = append(packages, p.Package)
		if p.Standard && slices.Contains(p.Deps, "syscall") { // it is listed before whatever imports it
			needsSystem[p.ImportPath] = true
		}
		if !p.Own {
			continue
		}
		for _, name := range slices.Concat(p.GoFiles, p.IgnoredGoFiles) {
			if err := checkFile(p, name, needsSystem); err != nil {
				return err
			}
		}
	}
	report, err := vet.RecoversAndOverflows(packages)
	switch {
	case len(report.Refusals) > 0:
		return fmt.Errorf("%s calls recover, and under TinyGo a panic always stops a page", place(report.Refusals[0].At))
	case len(report.Warnings) > 0:
		return fmt.Errorf("%s has arithmetic that may overflow TinyGo's int of 32 bits", place(report.Warnings[0].At))
	}
	return err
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
