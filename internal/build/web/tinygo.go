package web

import (
	"bytes"
	"context"
	_ "embed" // the target
	"fmt"
	"os"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/tinygo"
)

// target is TinyGo's wasip1 with no C library, which the TinyGo that setup builds does not have.
// With bulk memory, copying and clearing need none.
//
//go:embed target.json
var target []byte

// GameByTinyGo compiles a game with TinyGo.
func GameByTinyGo(ctx context.Context, program build.Program) (Module, error) {
	compiler, err := tinygo.Find(ctx)
	if err != nil {
		return Module{}, err
	}
	scratch, err := os.MkdirTemp("", "pocketcade-web-")
	if err != nil {
		return Module{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	targetFile, output := filepath.Join(scratch, "target.json"), filepath.Join(scratch, "game.wasm")
	if err := os.WriteFile(targetFile, target, 0o644); err != nil {
		return Module{}, err
	}
	dir, mainPackage, err := program.MainPackage(scratch)
	if err != nil {
		return Module{}, err
	}
	cmd := compiler.Command(ctx, dir, "build", "-target", targetFile, "-no-debug", "-o", output, mainPackage)
	if mainPackage != "." { // the kit is in no workspace of the user's
		cmd.Env = append(cmd.Env, "GOWORK=off")
	}
	if complaints, err := cmd.CombinedOutput(); err != nil {
		return Module{}, fmt.Errorf("TinyGo cannot build it (%w):\n%s", err, bytes.TrimSpace(complaints))
	}
	wasm, err := os.ReadFile(output)
	return Module{Wasm: wasm, Runtime: pageFile("runtime-tinygo.js")}, err
}
