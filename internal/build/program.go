package build

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// SelfTest is the name of the shipped program that checks a rig's wiring.
const SelfTest = "selftest"

// Program is something that can be built as firmware.
type Program struct {
	dir     string // where the compiler runs
	shipped string // empty for the main package in dir
	kit     Kit
}

// Shipped is a shipped game, or SelfTest, in the source tree at sourceDir.
func Shipped(sourceDir, name string) Program { return Program{dir: sourceDir, shipped: name} }

// Folder is the main package in dir.
func Folder(dir string) Program {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	return Program{dir: dir}
}

// WithKit returns the program with a kit that may stand in for its own.
func (p Program) WithKit(kit Kit) Program {
	p.kit = kit
	return p
}

// Name is what messages call the program.
func (p Program) Name() string {
	if p.shipped != "" {
		return p.shipped
	}
	return filepath.Base(p.dir)
}

// shippedLayouts are the standard ones, but the self-test fills whatever glass it is given.
func (p Program) shippedLayouts(r rig.Rig) []device.Layout {
	if p.shipped == SelfTest {
		return []device.Layout{r.Display.Glass()}
	}
	return device.Standard
}

// The game is a package-level variable so that TinyGo makes it while compiling, with no heap.
const shippedMain = `package main

import (
	"%[1]s/games/%[2]s"
	"%[1]s/run"
)

var theGame = %[2]s.New()

func main() { run.Play(theGame) }
`

// MainPackage returns the folder to run a Go compiler in and the argument that
// names the main package there. It may write that package into the folder scratch.
func (p Program) MainPackage(scratch string) (dir, argument string, err error) {
	switch p.shipped {
	case "":
		return p.dir, ".", nil
	case SelfTest:
		return p.dir, "./internal/firmware/selftest", nil
	}
	file := filepath.Join(scratch, "main.go")
	return p.dir, file, os.WriteFile(file, fmt.Appendf(nil, shippedMain, source.Module, p.shipped), 0o644)
}

// HexName is the usual name of a program's firmware file.
func HexName(program string, r rig.Rig) string { return program + "-" + r.Name + ".hex" }

// owns reports whether a line is the author's own, and not in the copy of the kit that a game's folder carries.
func (p Program) owns(at position) bool {
	relative, err := filepath.Rel(p.dir, at.file)
	if at.file == "" || err != nil || !filepath.IsLocal(relative) {
		return false
	}
	for dir := filepath.Dir(relative); dir != "."; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(p.dir, dir, "go.mod")); err == nil {
			return false
		}
	}
	return true
}
