package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/base/command"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/gamedir"
	"github.com/pocketcade/pocketcade/internal/test/docpage"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

// "go mod tidy" reads the imports under every build tag, so it also fails if the kit lacks a package.
func TestAKitRequiresOnlyWhatItImports(t *testing.T) {
	kit, err := gamedir.NewKit(source.New(os.DirFS(".")))
	expect.NoError(t, err)
	kit.Files["go.mod"], kit.Files["go.sum"] = expect.Contents(t, "go.mod"), expect.Contents(t, "go.sum")
	dir := t.TempDir()
	expect.NoError(t, kit.Files.WriteTo(dir))
	tidy := exec.Command("go", "mod", "tidy")
	tidy.Dir, tidy.Env = dir, append(os.Environ(), "GOWORK=off")
	_, err = command.Output(tidy)
	expect.NoError(t, err)
	for _, name := range []string{"go.mod", "go.sum"} {
		tidied := string(expect.Contents(t, filepath.Join(dir, name)))
		docpage.File(t, "../internal/cli/gamedir/module/"+name+".txt", tidied)
		for _, unwanted := range []string{"cobra", "chromedp", "rapid", "go-cmp", "serial", "fsnotify"} {
			if strings.Contains(tidied, unwanted) {
				t.Errorf("a game's %s lists %s, which only the commands or the tests need", name, unwanted)
			}
		}
	}
}
