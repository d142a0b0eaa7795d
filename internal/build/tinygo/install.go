package tinygo

import (
	"context"
	_ "embed" // the pinned module
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/command"
	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/rig"
)

const tinyGoModule = "github.com/tinygo-org/tinygo"

var (
	//go:embed pinned/go.mod.txt
	pinnedMod []byte
	//go:embed pinned/go.sum.txt
	pinnedSum []byte
	//go:embed pinned/support.S
	supportSource []byte
)

// Install returns the TinyGo that Find would, building it into the cache first
// if there is none. The Compiler group's packages must be installed.
func Install(ctx context.Context, progress io.Writer) (Compiler, error) {
	if found, err := Find(ctx); !errors.Is(err, ErrMissing) || !command.OnPath("go") {
		return found, err
	}
	_, err := cache.Ensure(ctx, entry, func(root string) error {
		fmt.Fprintf(progress, "Building TinyGo %s, once. It takes a few minutes.\n", Version)
		source, err := compileTinyGo(ctx, root)
		if err != nil {
			return err
		}
		return fillRoot(ctx, root, source)
	})
	if err != nil {
		return Compiler{}, fmt.Errorf("cannot build TinyGo: %w", err)
	}
	return Find(ctx)
}

// compileTinyGo puts the compiler in root and returns the folder of its source.
func compileTinyGo(ctx context.Context, root string) (string, error) {
	module := filepath.Join(root, "module")
	if err := writeFiles(module, map[string][]byte{"go.mod": pinnedMod, "go.sum": pinnedSum}); err != nil {
		return "", err
	}
	golang, err := findGo(ctx)
	if err != nil {
		return "", err
	}
	goTool := func(args ...string) (string, error) {
		cmd := golang.command(ctx, module, filepath.Join(golang.Root, "bin", "go"), args...)
		cmd.Env = append(cmd.Env, "CGO_ENABLED=1", "GOWORK=off", "GOOS=", "GOARCH=")
		return command.Output(cmd)
	}
	source, err := goTool("list", "-f", "{{.Dir}}", tinyGoModule)
	if err != nil {
		return "", err
	}
	edited := filepath.Join(module, "tinygo")
	defer func() { _ = os.RemoveAll(edited) }()
	if err := copyAndQuicken(edited, source); err != nil {
		return "", err
	}
	if _, err := goTool("mod", "edit", "-replace", tinyGoModule+"=./tinygo"); err != nil {
		return "", err
	}
	_, err = goTool("build", "-buildvcs=false", "-tags", "llvm19", "-o", builtIn(root).Path, tinyGoModule)
	return source, err
}

// onlyFilesWithC edits TinyGo's loader. As released, it runs clang for every file of a package that has any C.
// That adds nothing to the firmware, and is over a third of a build's time.
var onlyFilesWithC = strings.NewReplacer(
	"for _, file := range p.CgoFiles {", "withoutC := len(files); for _, file := range p.CgoFiles {",
	"len(p.CgoFiles) != 0 && len(files) != 0", "len(files) > withoutC",
	"cgo.Process(files,", "cgo.Process(files[withoutC:],",
)

func copyAndQuicken(to, source string) error {
	if err := os.CopyFS(to, os.DirFS(source)); err != nil {
		return err
	}
	loader := filepath.Join(to, "loader", "loader.go")
	code, err := os.ReadFile(loader)
	if err != nil {
		return err
	}
	return os.WriteFile(loader, []byte(onlyFilesWithC.Replace(string(code))), 0o644)
}

// fillRoot makes a TINYGOROOT. The Go module lacks a release's device files and
// C libraries, so those come from avr-gcc.
func fillRoot(ctx context.Context, root, source string) error {
	for _, folder := range []string{"src", "targets"} {
		if err := os.CopyFS(filepath.Join(root, folder), os.DirFS(filepath.Join(source, folder))); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Join(root, "src", "net"), 0o755); err != nil {
		return err
	}
	const support = "targets/pocketcade-support.S"
	if err := writeFiles(root, map[string][]byte{support: supportSource}); err != nil {
		return err
	}
	if err := editTarget(root, "avr", "extra-files", []string{support}, "libc", "rtlib"); err != nil {
		return err
	}
	for _, board := range []rig.Board{rig.Uno, rig.Mega} {
		if err := addChip(ctx, root, board); err != nil {
			return err
		}
	}
	return nil
}

func addChip(ctx context.Context, root string, board rig.Board) error {
	gcc := func(args ...string) (string, error) {
		return command.Output(exec.CommandContext(ctx, "avr-gcc", append([]string{"-mmcu=" + board.MCU}, args...)...))
	}
	macros, err := gcc("-E", "-dM", "-include", "avr/io.h", "-x", "c", os.DevNull)
	if err != nil {
		return err
	}
	if err := writeFiles(filepath.Join(root, "src", "device", "avr"), parseDevice(board, macros).files()); err != nil {
		return err
	}
	var libraries []string
	for _, name := range []string{"libgcc.a", "libm.a", "libc.a"} {
		path, err := gcc("-print-file-name=" + name)
		if err != nil {
			return err
		}
		libraries = append(libraries, path)
	}
	return editTarget(root, board.MCU, "ldflags", libraries)
}

// editTarget adds values to one list in a target's description, and drops other keys.
func editTarget(root, target, list string, values []string, drop ...string) error {
	path := filepath.Join(root, "targets", target+".json")
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var spec map[string]json.RawMessage
	if err := json.Unmarshal(text, &spec); err != nil {
		return err
	}
	var old []string
	if spec[list] != nil {
		if err := json.Unmarshal(spec[list], &old); err != nil {
			return err
		}
	}
	if spec[list], err = json.Marshal(append(old, values...)); err != nil {
		return err
	}
	for _, key := range drop {
		delete(spec, key)
	}
	if text, err = json.MarshalIndent(spec, "", "\t"); err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}
