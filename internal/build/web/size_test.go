package web_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/web"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestTheMenusPageIsWithinItsBudget(t *testing.T) {
	for compiler, budget := range map[web.Compiler]int{web.TinyGo: 100_000, web.Go: 1_000_000} {
		t.Run(string(compiler), func(t *testing.T) {
			if compiler == web.TinyGo {
				buildtest.NeedTinyGo(t)
			}
			dir, err := source.New(os.DirFS(testenv.Root(t))).Unpack(t.Context())
			expect.NoError(t, err)
			built, err := web.Compile(t.Context(), build.Shipped(dir, "menu"), compiler, io.Discard)
			expect.NoError(t, err)
			page, err := web.GamePage("menu", built.Module).HTML()
			expect.NoError(t, err)
			if t.Logf("%d bytes", len(page)); built.By != compiler || len(page) > budget {
				t.Errorf("%s made a page of %d bytes, and the budget is %d", built.By, len(page), budget)
			}
		})
	}
}

func TestNothingInAPageImportsTheLargePackages(t *testing.T) {
	job, err := web.Job(build.Shipped(testenv.Root(t), "menu"), t.TempDir())
	expect.NoError(t, err)
	listing, err := job.List(t.Context(), "-deps", job.Package)
	expect.NoError(t, err)
	expect.Mentions(t, listing, "internal/host/browser")
	for _, large := range []string{"fmt", "os", "reflect"} {
		if slices.Contains(strings.Fields(listing), large) {
			t.Errorf("a page imports %s: see package message", large)
		}
	}
}

func TestAReleasedGamesFolderGetsTheThinHost(t *testing.T) {
	root, dir := testenv.Root(t), t.TempDir()
	archive, err := zip.OpenReader(filepath.Join(root, "testdata", "a743d24", "oldgame.zip"))
	expect.NoError(t, err)
	expect.NoError(t, os.CopyFS(dir, archive))
	expect.NoError(t, archive.Close())
	var notes strings.Builder
	built, err := web.Compile(t.Context(), build.Folder(dir).WithKit(source.New(os.DirFS(root)).Unpack), web.Go, &notes)
	expect.NoError(t, err)
	expect.Mentions(t, notes.String(), "too old")
	if !bytes.Contains(built.Wasm, []byte("showPicture")) || bytes.Contains(built.Wasm, []byte("ebiten")) {
		t.Error("the program does not have the thin host")
	}
}
