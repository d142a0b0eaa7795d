package build

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/vet"
)

const (
	desktopOnly     = "Code for the desktop alone can go in a file that starts with //go:build !tinygo."
	adviceText      = "Show a number with a scene.Number, and words with a scene.Text; a charlcd.Screen prints both."
	advicePrinting  = adviceText + " " + desktopOnly
	adviceRandom    = "Take random numbers from the kit, as in kit.Rand().Below(6). That also makes a replay play the same way every time."
	adviceGoroutine = "Keep the work's state in the game's struct, and do a step of it in each tick."
	advicePixels    = "Build it for a TFT rig such as uno-tft, or draw with the charlcd package."
)

// unavailable says what to use in place of each standard package that no board can run.
var unavailable = map[string]string{
	"fmt":          advicePrinting,
	"log":          advicePrinting,
	"math/rand":    adviceRandom,
	"math/rand/v2": adviceRandom,
	"os":           "Use the game's save for anything that must be remembered, and turn pictures into source with 'pocketcade art'. " + desktopOnly,
	"time":         "Count ticks instead, since every tick of a game lasts the same time.",
}

// listedPackage is a part of what go list prints.
type listedPackage struct {
	vet.Package
	Name     string
	Imports  []string
	Deps     []string
	DepOnly  bool
	Standard bool
	Module   *struct {
		Main      bool
		Dir       string
		GoVersion string
	}
	CFiles, EmbedFiles []string
	Error              *struct{}
}

// checkSource finds what can be refused without compiling, which for fmt takes long, and chooses the layout.
func (c *compilation) checkSource(ctx context.Context) error {
	if err := checkFolder(c.program.dir); err != nil {
		return err
	}
	packages, err := c.list(ctx)
	if err != nil {
		return err
	}
	if err := c.choosePrinting(packages); err != nil {
		return err
	}
	var problems []problem
	for i, p := range slices.Backward(packages) { // the game itself is listed last
		if !p.DepOnly && p.Name != "main" {
			return notAGame(p.Dir)
		}
		if p.Module == nil || !p.Module.Main || p.DepOnly && isKit(p.ImportPath) {
			continue
		}
		packages[i].Own = true
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			problems = append(problems, c.checkFile(filepath.Join(p.Dir, name), packages)...)
		}
	}
	if len(problems) > 0 {
		return refuse(c.program.Name(), c.rig.Name, problems)
	}
	if err := c.vet(packages); err != nil || c.workspace != "" || !c.outgrows(packages) {
		return err
	}
	if c.workspace, err = c.program.kit.standIn(ctx, packages[len(packages)-1].Module.Dir); err != nil {
		return err
	}
	return c.checkSource(ctx)
}

func isKit(importPath string) bool { return strings.HasPrefix(importPath, source.Module+"/") }

func (c compilation) list(ctx context.Context) ([]listedPackage, error) {
	return c.listed(c.command(ctx, c.program.dir, "list", "-target", c.board(), "-tags", strings.Join(c.tags(), " "), "-deps", "-json", "."))
}

func (c compilation) listed(cmd *exec.Cmd) ([]listedPackage, error) {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	var packages []listedPackage
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, c.failure(err, complaints.Bytes())
		}
		packages = append(packages, p)
	}
	if len(packages) == 0 { // with some, the compiler will say what is wrong with the rest
		return nil, c.failure(err, complaints.Bytes())
	}
	return packages, nil
}

func (c compilation) checkFile(path string, packages []listedPackage) []problem {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil // the compiler reports it
	}
	var problems []problem
	ast.Inspect(file, func(node ast.Node) bool {
		var what, advice string
		switch node := node.(type) {
		case *ast.ImportSpec:
			imported, _ := strconv.Unquote(node.Path.Value)
			what, advice = c.checkImport(imported, packages)
		case *ast.GoStmt:
			what, advice = "starts a goroutine, and a board has no scheduler", adviceGoroutine
		case *ast.ChanType:
			what, advice = "uses a channel, and a board has no goroutines", adviceGoroutine
		}
		if what != "" {
			problems = append(problems, problem{position{path, files.Position(node.Pos()).Line}, what, advice})
		}
		return true
	})
	return problems
}

func (c compilation) checkImport(imported string, packages []listedPackage) (what, advice string) {
	const scene = source.Module + "/scene"
	if advice, ok := unavailable[imported]; ok {
		return fmt.Sprintf("imports %s, which a board cannot run", imported), advice
	}
	i := slices.IndexFunc(packages, func(p listedPackage) bool { return p.ImportPath == imported })
	if i < 0 {
		return "", ""
	}
	p := packages[i]
	drawsPixels := imported == scene || strings.HasPrefix(imported, source.Module+"/games/") && slices.Contains(p.Deps, scene)
	if drawsPixels && c.rig.Display.Characters() {
		return fmt.Sprintf("imports %s to draw pixels, and %s has only a character screen", ShortName(imported), c.rig.Argument()), advicePixels
	}
	if p.Module != nil && p.Module.Main { // its own lines are checked
		return "", ""
	}
	for _, needed := range []string{"fmt", "os"} {
		if slices.Contains(p.Deps, needed) {
			return fmt.Sprintf("imports %s, which needs %s, which a board cannot run", imported, needed), desktopOnly
		}
	}
	return "", ""
}
