package web

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/build"
)

// Module is a program compiled for a page.
type Module struct {
	Wasm []byte
	// Runtime is the script that its compiler's programs need.
	Runtime string
}

// GameByGo compiles a game with Go.
func GameByGo(ctx context.Context, program build.Program) (Module, error) {
	scratch, err := os.MkdirTemp("", "pocketcade-web-")
	if err != nil {
		return Module{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	job := build.GoJob{
		Output: filepath.Join(scratch, "game.wasm"),
		Flags:  []string{"-trimpath", "-ldflags=-s -w"},
		Env:    []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"},
	}
	if job.Dir, job.Package, err = program.MainPackage(scratch); err != nil {
		return Module{}, err
	}
	if job.Package != "." { // the kit is in no workspace of the user's
		job.Env = append(job.Env, "GOWORK=off")
	}
	if err := job.Run(ctx); err != nil {
		return Module{}, err
	}
	return ReadModule(ctx, job)
}

// ReadModule returns what a job for GOOS=js has built.
func ReadModule(ctx context.Context, job build.GoJob) (Module, error) {
	wasm, err := os.ReadFile(job.Output)
	if err != nil {
		return Module{}, err
	}
	root, err := job.Root(ctx)
	if err != nil {
		return Module{}, err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Module{}, fmt.Errorf("this installation of Go lacks its WebAssembly support (%w): install Go from https://go.dev/dl", err)
	}
	return Module{Wasm: wasm, Runtime: string(support) + pageFile("runtime-go.js")}, nil
}
