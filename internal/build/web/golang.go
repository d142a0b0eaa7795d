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

// byGo compiles a prepared job with Go.
func byGo(ctx context.Context, job build.GoJob) (Module, error) {
	if err := job.Compile(ctx); err != nil {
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
	if wasm, err = joinData(wasm); err != nil {
		return Module{}, err
	}
	runtime, err := GoRuntime(ctx, job)
	return Module{Wasm: wasm, Runtime: runtime}, err
}

// GoRuntime is the Runtime of whatever a job for GOOS=js builds.
func GoRuntime(ctx context.Context, job build.GoJob) (string, error) {
	root, err := job.Root(ctx)
	if err != nil {
		return "", err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", fmt.Errorf("this installation of Go lacks its WebAssembly support (%w): install Go from https://go.dev/dl", err)
	}
	return string(support) + pageFile("runtime-go.js"), nil
}
