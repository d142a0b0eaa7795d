// Package commands runs the commands as a user types them. Each file in
// testdata is a script for testscript.
package commands

import (
	"archive/zip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"pocketcade": func() {
		os.Exit(cli.Run(source.New(os.DirFS(os.Getenv("CHECKOUT"))), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}})
}

func TestScripts(t *testing.T) { runScripts(t, "testdata") }

func TestScriptsOnABoard(t *testing.T) {
	buildtest.NeedTinyGo(t)
	tools, err := cache.Path(".")
	if err != nil {
		t.Fatal(err)
	}
	// TinyGo has a cache of its own, under the user's.
	runScripts(t, "testdata/board", cache.Variable+"="+tools, "HOME="+os.Getenv("HOME"), "XDG_CACHE_HOME="+os.Getenv("XDG_CACHE_HOME"))
}

func runScripts(t *testing.T, dir string, variables ...string) {
	// Go keeps its caches, and may download nothing. With -trimpath it compiles the kit once for all the games.
	variables = append(variables, "CHECKOUT="+testenv.Root(t), "GOPROXY=off", "GOFLAGS=-trimpath")
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "CGO_ENABLED"} {
		value, err := exec.Command("go", "env", name).Output()
		if err != nil {
			t.Fatal(err)
		}
		variables = append(variables, name+"="+strings.TrimSpace(string(value)))
	}
	testscript.Run(t, testscript.Params{
		Dir: dir, RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"unzip": unzip},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, variables...)
			env.Setenv("POCKETCADE_HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
	})
}

// unzip ARCHIVE FOLDER
func unzip(script *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(script.MkAbs(args[0]))
	script.Check(err)
	script.Check(errors.Join(os.CopyFS(script.MkAbs(args[1]), archive), archive.Close()))
}
