package dev

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func write(t *testing.T, root, name, text string) {
	t.Helper()
	path := filepath.Join(root, filepath.FromSlash(name))
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	expect.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

func TestSavesOfEveryKindAreSeen(t *testing.T) {
	root := t.TempDir()
	write(t, root, "kit/go.mod", "")
	write(t, root, ".git/HEAD", "")
	w, err := watch(root, io.Discard)
	expect.NoError(t, err)
	if watched := w.events.WatchList(); !slices.Equal(watched, []string{root}) {
		t.Errorf("it watches %q", watched)
	}
	saved := make(chan struct{}, 1)
	go w.run(t.Context(), saved)
	byRename := func() {
		write(t, root, ".main.go.swp", "package main")
		expect.NoError(t, os.Rename(filepath.Join(root, ".main.go.swp"), filepath.Join(root, "main.go")))
	}
	for i, save := range []func(){
		byRename,
		byRename,
		func() { expect.NoError(t, os.MkdirAll(filepath.Join(root, "art", "mono"), 0o755)) },
		func() { write(t, root, "art/mono/BIRD.PNG", "") },
		func() { expect.NoError(t, os.Rename(filepath.Join(root, "art"), filepath.Join(root, "pictures"))) },
		func() { write(t, root, "pictures/mono/level.tmx", "") },
		func() { expect.NoError(t, os.Remove(filepath.Join(root, "main.go"))) },
	} {
		save()
		select {
		case <-saved:
		case <-time.After(time.Minute):
			t.Fatalf("save %d was not seen", i+1)
		}
	}
}

func TestOnlyAGamesSourceMatters(t *testing.T) {
	for name, want := range map[string]bool{
		"view.go": true, "go.mod": true, "theme.rtttl": true, "story.ttf": true, "level.csv": true,
		"main_test.go": false, "main.go~": false, ".#main.go": false, "4913": false, "run.replay": false, "game.html": false,
	} {
		if got := new(watcher).matters(fsnotify.Event{Name: name, Op: fsnotify.Write}); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestOnlyTheGamesOwnArtLinesAreRun(t *testing.T) {
	root := t.TempDir()
	const line = "//go:generate go run github.com/pocketcade/pocketcade art "
	write(t, root, "main.go", "\ufeffpackage main\r\n"+line+"art --chars \"a \\\"b\"\r\n//go:generate stringer art\r\n// "+line+"no\r\n")
	write(t, root, "foes/foes.go", "package foes\n//go:generate go tool pocketcade  art\t--package $GOPACKAGE .")
	write(t, root, "kit/go.mod", "")
	write(t, root, "kit/font.go", line+"no")
	var ran []string
	note := func(dir string, args []string) error {
		ran = append(ran, strings.TrimPrefix(dir, root)+": "+strings.Join(args, "|"))
		return nil
	}
	expect.NoError(t, convertArt(root, note))
	if want := []string{string(filepath.Separator) + "foes: --package|foes|.", `: art|--chars|a "b`}; !slices.Equal(ran, want) {
		t.Errorf("it ran %q", ran)
	}
	write(t, root, "main.go", "package main\n"+line+`"art`)
	expect.Error(t, convertArt(root, note), `main.go:2: "art is not a whole Go string`)
}

func TestQuotedArgumentsComeBackWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOf(rapid.String()).Draw(t, "arguments")
		line := "//go:generate pocketcade art"
		for _, arg := range want {
			line += " " + strconv.Quote(strings.ReplaceAll(arg, "$", "${DOLLAR}"))
		}
		variable := func(name string) string { return generateVariable(name, "", nil) }
		if got, isArt, err := artArguments(line, variable); err != nil || !isArt || !slices.Equal(got, want) {
			t.Fatalf("%s gives %q, %v, %v", line, got, isArt, err)
		}
	})
}
