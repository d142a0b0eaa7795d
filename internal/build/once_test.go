package build_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func writeIn(t *testing.T, dir, name, content string) {
	t.Helper()
	path := filepath.Join(dir, name)
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	expect.NoError(t, os.WriteFile(path, []byte(content), 0o644))
}

func linkFolder(t *testing.T, dir string) *build.Firmware {
	t.Helper()
	buildtest.NeedTinyGo(t)
	f, err := build.Link(t.Context(), build.Folder(dir), rig.UnoLCD, build.Options{})
	expect.NoError(t, err)
	return f
}

func TestACopyOfAGameIsNotCompiledAgainAndNamesItsOwnFiles(t *testing.T) {
	t.Parallel()
	const game = "//go:noinline\nfunc tick() { out(in() + 1) }"
	original := linkFolder(t, gameFolder(t, game))
	dir := gameFolder(t, game)
	writeIn(t, dir, "game_test.go", "package main\n")
	writeIn(t, dir, "desktop.go", "//go:build !tinygo\n\npackage main\n")
	copied := linkFolder(t, dir)
	// The compiler writes the source's folder into what it makes.
	if !bytes.Equal(copied.ELF, original.ELF) {
		t.Error("it was compiled again")
	}
	places := copied.Source(symbol(t, copied, "main.tick").Address)
	for _, place := range []build.Place{places[len(places)-1], copied.Declaration("main.tick")} {
		if !place.Own || filepath.Dir(place.File) != dir {
			t.Errorf("tick is at %+v, and not in %s", place, dir)
		}
	}
	if !bytes.Contains(copied.AsLinked().DebugELF(), []byte(dir)) {
		t.Error("the ELF file does not name the copy's folder")
	}
}

func TestEveryEditReachesTheFirmware(t *testing.T) {
	t.Parallel()
	dir := gameFolder(t, `
		import (_ "embed"; "mygame/part"; "mygame/inc")
		//go:embed words.txt
		var words string
		func tick() { out(words[in()]); out(part.Words[in()]); out(inc.Words[in()]) }`)
	writeIn(t, dir, "words.txt", "none")
	writeIn(t, dir, "part/part.go", `package part; const Words = "nothing"`)
	writeIn(t, dir, "inc/inc.go", "package inc\n\n// #include \"near.h\"\nimport \"C\"\n\nconst Words = C.WORDS\n")
	writeIn(t, dir, "inc/near.h", `#define WORDS "nil"`)
	writeIn(t, dir, "far.h", `#define WORDS "far header"`)
	linkFolder(t, dir)
	for _, edit := range []struct{ file, content, want string }{
		{"words.txt", "embedded file", "embedded file"},
		{"part/part.go", `package part; const Words = "other package"`, "other package"},
		{"inc/near.h", `#define WORDS "own header"`, "own header"},
		{"inc/near.h", `#include "../far.h"`, "far header"},
		{"far.h", `#define WORDS "edited afar"`, "edited afar"},
	} {
		writeIn(t, dir, edit.file, edit.content)
		if !bytes.Contains(linkFolder(t, dir).AsLinked().Flash, []byte(edit.want)) {
			t.Errorf("after an edit of %s, the image lacks %q", edit.file, edit.want)
		}
	}
}
