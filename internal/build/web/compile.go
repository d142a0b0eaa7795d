package web

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build"
)

// Compiler is what builds a page's program.
type Compiler string

// Either is TinyGo if it can build the game, since its page is much the smaller.
const (
	Either Compiler = ""
	Go     Compiler = "Go"
	TinyGo Compiler = "TinyGo"
)

// ParseCompiler takes a compiler's name in any case, or nothing for Either.
func ParseCompiler(name string) (Compiler, error) {
	for _, compiler := range []Compiler{Either, Go, TinyGo} {
		if strings.EqualFold(name, string(compiler)) {
			return compiler, nil
		}
	}
	return Either, fmt.Errorf("%.40q is not a compiler: use go or tinygo", name)
}

// Built is a game's module, and how it was made.
type Built struct {
	Module
	By Compiler
	// WhyGo says what kept TinyGo from it, if the choice was Either.
	WhyGo error
}

// thinHost is a file that a kit has if it can talk to the page's script.
const thinHost = "internal/host/browser/imports.go"

// Job returns a job that builds a program for a page with Go, into the folder scratch.
func Job(program build.Program, scratch string) (build.GoJob, error) {
	job, err := program.GoJob(scratch)
	job.Output, job.Needs = filepath.Join(scratch, "game.wasm"), thinHost
	job.Flags = []string{"-trimpath", "-ldflags=-s -w"}
	job.Env = append(job.Env, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	return job, err
}

// Compile builds a game for a page. notes is told if the program's kit stands in for the game's own.
func Compile(ctx context.Context, program build.Program, compiler Compiler, notes io.Writer) (built Built, err error) {
	scratch, err := os.MkdirTemp("", "pocketcade-web-")
	if err != nil {
		return built, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	job, err := Job(program, scratch)
	if err != nil {
		return built, err
	}
	job.Notes = notes
	if err := job.Prepare(ctx); err != nil {
		return built, err
	}
	game, err := read(ctx, job)
	if err != nil {
		return built, err
	}
	job.Flags = append(job.Flags, "-tags="+game.tags)
	var obstacle error
	if compiler != Go {
		if built.Module, obstacle = byTinyGo(ctx, job, game, program.Name()); obstacle == nil {
			built.By = TinyGo
			return built, nil
		}
	}
	// Go has the last word even if TinyGo was asked for, since a mistake in the game is better told by it.
	if built.Module, err = byGo(ctx, job); err != nil {
		return built, err
	}
	if compiler == TinyGo {
		return Built{}, fmt.Errorf("only Go can build this page, because %w", obstacle)
	}
	built.By, built.WhyGo = Go, obstacle
	return built, nil
}
