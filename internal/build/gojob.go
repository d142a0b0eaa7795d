package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/workspace"
)

// GoJob is one run of go build, for a computer or a page.
type GoJob struct {
	Dir     string // where the compiler runs
	Package string // the main package, from there
	Output  string
	Flags   []string
	Env     []string // besides the program's own
	// Kit, if not nil, stands in for a game's kit that lacks Needs.
	Kit Kit
	// Needs is a file or folder of the kit, with slashes. If empty, it is what the flags --rig and --frames need.
	Needs string
	// Notes is told when Kit stands in.
	Notes io.Writer
}

// GoJob returns a job that builds the program, with no Output yet. It may write into the folder scratch.
func (p Program) GoJob(scratch string) (job GoJob, err error) {
	job.Kit, job.Notes = p.kit, io.Discard
	if p.shipped != "" { // the kit is in no workspace of the user's
		job.Env = []string{"GOWORK=off"}
	}
	job.Dir, job.Package, err = p.MainPackage(scratch)
	return job, err
}

// Run builds the game, or says why it is none.
func (j GoJob) Run(ctx context.Context) error {
	if err := j.Prepare(ctx); err != nil {
		return err
	}
	return j.Compile(ctx)
}

// Prepare refuses what is no game, and adds to Env if Kit must stand in.
func (j *GoJob) Prepare(ctx context.Context) error {
	if err := checkFolder(j.Dir); err != nil && j.Package == "." {
		return err
	}
	if err := j.renewKit(ctx); err != nil {
		return err
	}
	listing, err := j.List(ctx, "-f", "{{.Name}} {{len .DepsErrors}} {{join .Deps \" \"}}", j.Package)
	if err != nil {
		return err
	}
	// With errors in the imports the list is short, and the compiler has the better message.
	switch words := strings.Fields(listing); {
	case len(words) < 2 || words[1] != "0":
	case words[0] != "main" || !slices.Contains(words, source.Module+"/run"):
		return notAGame(j.Dir)
	}
	return nil
}

// Compile builds a job that has been prepared.
func (j GoJob) Compile(ctx context.Context) error {
	// Stamping fails in a checkout that belongs to another user, and a game has no use for it.
	_, err := j.goCommand(ctx, slices.Concat([]string{"build", "-buildvcs=false", "-o", j.Output}, j.Flags, []string{j.Package})...)
	return err
}

// List runs go list, which leaves it to the compiler to report a broken package.
func (j GoJob) List(ctx context.Context, args ...string) (string, error) {
	return j.goCommand(ctx, append([]string{"list", "-e", "-buildvcs=false"}, args...)...)
}

func (j *GoJob) renewKit(ctx context.Context) error {
	if j.Kit == nil {
		return nil
	}
	// Whatever is wrong with the folder, the build will say it better.
	listing, _ := j.List(ctx, "-f", "{{with .Module}}{{.Dir}}{{end}}", j.Package, source.Module+"/run")
	moduleDir, kitDir, _ := strings.Cut(strings.TrimSpace(listing), "\n")
	if !kitLacks(kitDir, cmp.Or(j.Needs, rigFiles)) {
		return nil
	}
	setting, err := j.Kit.standIn(ctx, moduleDir)
	if err == nil {
		j.Env = append(slices.Clone(j.Env), setting)
		_, err = fmt.Fprintln(j.Notes, standInNote)
	}
	return err
}

// checkFolder refuses a folder that has nothing to compile.
func checkFolder(dir string) error {
	if sources, _ := os.ReadDir(dir); !slices.ContainsFunc(sources, isGoFile) {
		return fmt.Errorf("%s has no Go files: name the folder with the game's main.go, or make one with 'pocketcade new'", dir)
	}
	return nil
}

// notAGame is the error for a folder that holds some other Go package.
func notAGame(dir string) error {
	return fmt.Errorf("%s is not a game: a game is a main package that calls run.Play, as 'pocketcade new' makes", dir)
}

func isGoFile(entry os.DirEntry) bool { return filepath.Ext(entry.Name()) == ".go" }

// Root is the GOROOT of the toolchain that Run uses, which a go.mod can choose.
func (j GoJob) Root(ctx context.Context) (string, error) {
	root, err := j.goCommand(ctx, "env", "GOROOT")
	return strings.TrimSpace(root), err
}

func (j GoJob) goCommand(ctx context.Context, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = j.Dir, &complaints
	cmd.Env = slices.Concat(cmd.Environ(), workspace.Env(j.Dir), j.Env)
	output, err := cmd.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("this needs Go, which is not on PATH: install it from https://go.dev/dl")
	case err != nil:
		return "", fmt.Errorf("cannot build the game in %s (%w):\n%s", j.Dir, err, bytes.TrimSpace(complaints.Bytes()))
	}
	return string(output), nil
}
