package web

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed" // the target
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/pocketcade/pocketcade/internal/base/command"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/tinygo"
)

// target is TinyGo's wasip1 with no C library, which the TinyGo that setup builds does not have.
// With bulk memory, copying and clearing need none.
//
//go:embed target.json
var target []byte

const (
	modulesFolder = "pages"
	// keepModules bounds what older releases leave in the cache.
	keepModules = 7 * 24 * time.Hour
)

// byTinyGo compiles a prepared job with TinyGo. Its error is a clause that can follow "because".
func byTinyGo(ctx context.Context, job build.GoJob, game reading, name string) (Module, error) {
	if game.onlyGo != nil {
		return Module{}, game.onlyGo
	}
	compiler, err := tinygo.Find(ctx)
	switch {
	case errors.Is(err, tinygo.ErrMissing):
		return Module{}, errors.New("TinyGo is not installed: 'pocketcade setup' installs it")
	case err != nil:
		return Module{}, err
	case !compiler.Official() && !command.OnPath("wasm-opt"): // a release has its own
		return Module{}, errors.New("TinyGo needs wasm-opt, which is not on PATH: install the package binaryen")
	}
	module := Module{Runtime: pageFile("runtime-tinygo.js")}
	if game.shipped {
		module.Wasm, err = runOnce(ctx, compiler, job, game.tags, name)
	} else {
		module.Wasm, err = run(ctx, compiler, job, game.tags)
	}
	return module, err
}

// runOnce is run through the cache, for a shipped game.
func runOnce(ctx context.Context, compiler tinygo.Compiler, job build.GoJob, tags, name string) ([]byte, error) {
	tree, err := source.New(os.DirFS(job.Dir)).Hash()
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(fmt.Appendln(nil, tree, name, compiler))
	dir, err := cache.Ensure(ctx, fmt.Sprintf("%s/%x", modulesFolder, key[:12]), func(draft string) error {
		cache.Prune(modulesFolder, keepModules)
		wasm, err := run(ctx, compiler, job, tags)
		return cmp.Or(err, os.WriteFile(filepath.Join(draft, "game.wasm"), wasm, 0o644))
	})
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, "game.wasm"))
}

func run(ctx context.Context, compiler tinygo.Compiler, job build.GoJob, tags string) ([]byte, error) {
	scratch := filepath.Dir(job.Output)
	targetFile, output := filepath.Join(scratch, "target.json"), filepath.Join(scratch, "tiny.wasm")
	if err := os.WriteFile(targetFile, target, 0o644); err != nil {
		return nil, err
	}
	cmd := compiler.Command(ctx, job.Dir, "build", "-target", targetFile, "-tags", tags, "-no-debug", "-o", output, job.Package)
	cmd.Env = append(cmd.Env, job.Env...)
	if complaints, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("TinyGo cannot build this game (%w):\n%s", err, bytes.TrimSpace(complaints))
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return withoutNames(wasm), checkImports(wasm)
}
