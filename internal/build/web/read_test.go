package web

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

const plainGame = `package main

import (
	"` + source.Module + `/game"
	"` + source.Module + `/run"
	"` + source.Module + `/scene"
)

type blank struct{ scene scene.Scene }

func (*blank) Info() game.Info           { return game.Info{Name: "blank", TickMillis: 30} }
func (*blank) Start(game.Kit)            {}
func (*blank) Tick(game.Kit, game.Input) {}
func (b *blank) Screen() game.Screen     { return &b.scene }
func main()                              { run.Play(&blank{}) }
`

// gameWith returns plainGame with another file, in a workspace with the checkout.
func gameWith(t *testing.T, more string) build.Program {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"go.mod": "module blank\n\ngo 1.26.0\n", "go.work": fmt.Sprintf("go 1.26.0\n\nuse .\nuse %q\n", testenv.Root(t)),
		"main.go": plainGame, "more.go": more,
	} {
		expect.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	return build.Folder(dir)
}

func TestAGamesSourceSaysHowToBuildIt(t *testing.T) {
	const layouts = "package main\nimport \"" + source.Module + "/game\"\nfunc (*blank) Layouts() []game.Layout { return %s }\nvar list []game.Layout"
	for _, c := range []struct{ more, onlyGo, tags string }{
		{"package main\nimport \"strings\"\nvar _ = strings.ToUpper", "", fullSize},
		{fmt.Sprintf(layouts, "[]game.Layout{{320, 240, false}, {128, 64, true}}"), "", fullSize},
		{fmt.Sprintf(layouts, "[]game.Layout{{128, 64, true}, {320, 240, false}}"), "", ""},
		{fmt.Sprintf(layouts, "list"), "", ""},
		{"//go:build !tinygo\n\npackage main", "more.go is for only one", ""},
		{"//go:build tinygo\n\npackage main", "more.go is for only one", ""},
		{"//go:build js\n\npackage main", "more.go is for only one", ""},
		{"package main\nimport _ \"time\"", "more.go:2 imports time", ""},
		{"package main\nimport _ \"syscall/js\"", "more.go:2 imports syscall/js", ""},
		{"package main\nfunc f() { go f() }", "more.go:2 uses a goroutine", ""},
		{"package main\nfunc f() { recover() }", "more.go:2 calls recover", fullSize},
		{"package main\nvar seed = 1\nfunc f() { seed = seed * 48271 % 2147483647 }", "more.go:3 has arithmetic", fullSize},
	} {
		job, err := Job(gameWith(t, c.more), t.TempDir())
		expect.NoError(t, err)
		game, err := read(t.Context(), job)
		expect.NoError(t, err)
		if (game.onlyGo == nil) != (c.onlyGo == "") || !strings.Contains(fmt.Sprint(game.onlyGo), c.onlyGo) || game.tags != c.tags {
			t.Errorf("%q gave %v and the tags %q, want %q and %q", c.more, game.onlyGo, game.tags, c.onlyGo, c.tags)
		}
	}
}

func TestGoBuildsWhatTinyGoMayNotUnlessTinyGoWasAskedFor(t *testing.T) {
	game := gameWith(t, "package main\nfunc f() { go f() }")
	built, err := Compile(t.Context(), game, Either, io.Discard)
	if expect.NoError(t, err); built.By != Go || built.WhyGo == nil {
		t.Errorf("%s built it, because %v", built.By, built.WhyGo)
	}
	_, err = Compile(t.Context(), game, TinyGo, io.Discard)
	expect.Mentions(t, fmt.Sprint(err), "only Go can", "goroutine")
}

func TestAMistakeGetsGosErrorAlone(t *testing.T) {
	_, err := Compile(t.Context(), gameWith(t, "package main\nvar _ = nothing"), Either, io.Discard)
	if text := fmt.Sprint(err); !strings.Contains(text, "undefined: nothing") || strings.Contains(text, "TinyGo") {
		t.Errorf("the error is %s", text)
	}
}
