package dev

import (
	"context"
	"embed"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/web"
)

// builder compiles the game for the page. It asks Go its questions once, so that a rebuild is one run of the compiler.
type builder struct {
	options Options
	job     build.GoJob
	// own is what the paths of the game's own files start with, in a panic's trace.
	own string
}

func newBuilder(ctx context.Context, options Options, scratch string) (*builder, error) {
	job, err := options.Program.GoJob(scratch)
	if err != nil {
		return nil, err
	}
	job.Output, job.Needs, job.Notes = filepath.Join(scratch, "game.wasm"), "internal/host/devpage", options.Log
	// Stripping makes the link quicker, and leaves a trace its files and lines.
	job.Flags = []string{"-tags=pocketcade_dev", "-trimpath", "-ldflags=-s -w"}
	// A build that is cancelled leaves its work in GOTMPDIR.
	job.Env = append(job.Env, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOTMPDIR="+scratch)
	if err := job.Prepare(ctx); err != nil {
		return nil, err
	}
	own := source.Module + "/games"
	if options.Watch {
		own, err = job.List(ctx, job.Package)
	}
	return &builder{options, job, strings.TrimSpace(own) + "/"}, err
}

// headings are the lines of a failed build that say nothing of the mistake.
var headings = regexp.MustCompile(`(?m)\A.*:\n|^# .*\n`)

// build may return both a program and a problem: art that does not convert leaves its Go file as it was, which may still compile.
func (b *builder) build(ctx context.Context) (wasm []byte, problem error) {
	if b.options.Watch {
		problem = convertArt(b.job.Dir, b.options.Art)
	}
	if err := b.job.Compile(ctx); err != nil {
		return nil, errors.Join(problem, errors.New(headings.ReplaceAllString(err.Error(), "")))
	}
	wasm, err := os.ReadFile(b.job.Output)
	return wasm, errors.Join(problem, err)
}

//go:embed page
var pageFiles embed.FS

func (b *builder) page(ctx context.Context) ([]byte, error) {
	runtime, err := web.GoRuntime(ctx, b.job)
	join := func(names ...string) (text string) {
		for _, name := range names {
			content, readErr := pageFiles.ReadFile("page/" + name)
			text, err = text+string(content), errors.Join(err, readErr)
		}
		return text
	}
	page := web.Page{
		Title: b.options.Program.Name(), Runtime: runtime, Style: join("dev.css"), Markup: join("dev.html"),
		Script: join("server.js", "trace.js", "session.js", "drawings.js", "panel.js", "dev.js"),
	}
	if err != nil {
		return nil, err
	}
	return page.HTML()
}
