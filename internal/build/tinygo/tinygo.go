// Package tinygo finds TinyGo, or builds it, since systems do not package it.
package tinygo

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/command"
	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/build/workspace"
)

// Version is the release that Install builds.
const Version = "0.41.1"

// tinyGoSeries starts the version of any release that will do.
const tinyGoSeries = "0.41."

// entry names the built TinyGo in the cache. Its last number counts the changes to the recipe that change any firmware.
const entry = "tinygo-" + Version + "-1"

// ErrMissing is Find's error when there is no TinyGo that will do.
var ErrMissing = errors.New("building firmware needs TinyGo 0.41")

// Compiler is a TinyGo that can build for the boards.
type Compiler struct {
	Path string
	Go   Go
	root string // empty for an official release, which finds its own
}

// Find returns an official TinyGo 0.41 on PATH, or else the one that Install built, with a Go that it knows.
func Find(ctx context.Context) (Compiler, error) {
	found, err := findCompiler(ctx)
	if err == nil {
		found.Go, err = findGo(ctx)
	}
	return found, err
}

func findCompiler(ctx context.Context) (Compiler, error) {
	if !command.OnPath("go") {
		return Compiler{}, fmt.Errorf("%w, which needs Go: install Go from go.dev, then run 'pocketcade setup'", ErrMissing)
	}
	var other string
	if path, err := exec.LookPath("tinygo"); err == nil {
		version := versionOf(ctx, path)
		if strings.HasPrefix(version, tinyGoSeries) {
			return Compiler{Path: path}, nil
		}
		other = fmt.Sprintf(" (%s is version %s)", path, version)
	}
	if dir, ok := cache.Lookup(entry); ok {
		return builtIn(dir), nil
	}
	return Compiler{}, fmt.Errorf("%w%s: run 'pocketcade setup', or put a 0.41 release from tinygo.org on PATH", ErrMissing, other)
}

// Official reports whether this is a release that the user installed, and not one that Install built.
func (t Compiler) Official() bool { return t.root == "" }

func builtIn(dir string) Compiler {
	return Compiler{Path: filepath.Join(dir, "bin", "tinygo"), root: dir}
}

func versionOf(ctx context.Context, path string) string {
	out, err := exec.CommandContext(ctx, path, "version").Output()
	words := strings.Fields(string(out)) // tinygo version 0.41.1 linux/amd64 ...
	if err != nil || len(words) < 3 {
		return "unknown"
	}
	return words[2]
}

// Command prepares to run TinyGo in dir.
func (t Compiler) Command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := t.Go.command(ctx, dir, t.Path, args...)
	cmd.Env = append(cmd.Env, workspace.Env(dir)...)
	if t.root != "" {
		cmd.Env = append(cmd.Env, "TINYGOROOT="+t.root)
	}
	return cmd
}

func writeFiles(dir string, files map[string][]byte) error {
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
