package simpage

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/web"
)

const (
	cacheFolder = "simulator"
	keepFor     = 7 * 24 * time.Hour
	// A program runs only with the script of the Go that compiled it, so the two are kept together.
	wasmFile, runtimeFile = "simulator.wasm", "runtime.js"
)

// compile returns the simulator for a browser, which is built once for each source.
func compile(ctx context.Context, tree source.Tree) (web.Module, error) {
	hash, err := tree.Hash()
	if err != nil {
		return web.Module{}, err
	}
	dir, err := cache.Ensure(ctx, path.Join(cacheFolder, hash), func(draft string) error {
		cache.Prune(cacheFolder, keepFor)
		return compileInto(ctx, tree, draft)
	})
	if err != nil {
		return web.Module{}, err
	}
	wasm, err := os.ReadFile(filepath.Join(dir, wasmFile))
	if err != nil {
		return web.Module{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(dir, runtimeFile))
	return web.Module{Wasm: wasm, Runtime: string(runtime)}, err
}

func compileInto(ctx context.Context, tree source.Tree, dir string) error {
	root, err := tree.Unpack(ctx)
	if err != nil {
		return err
	}
	job := build.GoJob{
		Dir: root, Package: "./internal/sim/simpage/program", Output: filepath.Join(dir, wasmFile),
		Flags: []string{"-trimpath", "-ldflags=-s -w"},
		Env:   []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off"},
	}
	if err := job.Compile(ctx); err != nil {
		return err
	}
	module, err := web.ReadModule(ctx, job)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, runtimeFile), []byte(module.Runtime), 0o644)
}
