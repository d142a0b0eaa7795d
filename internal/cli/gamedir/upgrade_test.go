package gamedir

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// smallKit has the real requirements, and one file that tells it from others. Day 0 is an unknown date.
func smallKit(version string, day int) Kit {
	return stamped(Files{"go.mod": kitModule, "go.sum": kitSums, "game/game.go": []byte("// " + version + "\n")}, version, time.Time{}.AddDate(0, 0, day))
}

var current = smallKit("v0.3.0+b", 5)

func gameWith(t *testing.T, kit Kit) string {
	t.Helper()
	dir := t.TempDir()
	files, err := kit.ModuleFiles("stars")
	expect.NoError(t, errors.Join(err, files.WriteTo(dir), kit.Files.WriteTo(filepath.Join(dir, KitFolder))))
	return dir
}

func releasedGame(t *testing.T, release string) string {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join(testenv.Root(t), "testdata", release, "oldgame.zip"))
	expect.NoError(t, err)
	dir := t.TempDir()
	expect.NoError(t, errors.Join(os.CopyFS(dir, archive), archive.Close()))
	return dir
}

func filesIn(t *testing.T, dir string) Files {
	t.Helper()
	files := Files{}
	expect.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = expect.Contents(t, filepath.Join(dir, name))
		}
		return err
	}))
	return files
}

func wantFiles(t *testing.T, dir string, want Files) {
	t.Helper()
	if got := filesIn(t, dir); !maps.EqualFunc(want, got, bytes.Equal) {
		t.Errorf("%s: %s", dir, cmp.Diff(want, got))
	}
}

func plan(t *testing.T, dir string) *Upgrade {
	t.Helper()
	u, err := PlanUpgrade(dir, current)
	expect.NoError(t, err)
	return u
}

// upgrade also checks that the kit is the new one, and that a second run would do nothing.
func upgrade(t *testing.T, dir string) *Upgrade {
	t.Helper()
	u := plan(t, dir)
	expect.NoError(t, u.Apply())
	wantFiles(t, filepath.Join(dir, KitFolder), current.Files)
	if again := plan(t, dir); again.Replaces || again.Aside != "" || len(again.Writes()) > 0 {
		t.Errorf("a second run would replace the kit (%v) and write %v", again.Replaces, again.Writes())
	}
	return u
}

func withCRLF(t *testing.T, dir string) {
	t.Helper()
	files := filesIn(t, dir)
	for name, content := range files {
		if filepath.Ext(name) != ".png" {
			files[name] = bytes.ReplaceAll(content, []byte("\n"), []byte("\r\n"))
		}
	}
	expect.NoError(t, files.WriteTo(dir))
}

func TestAnUneditedKitIsReplacedWithNoQuestion(t *testing.T) {
	fresh := filesIn(t, gameWith(t, current))
	for _, dir := range []string{releasedGame(t, "a743d24"), releasedGame(t, "ccdd270"), gameWith(t, smallKit("v0.2.9+a", 9))} {
		withCRLF(t, dir)
		expect.NoError(t, Files{"kit/game/.DS_Store": {}}.WriteTo(dir))
		before := filesIn(t, dir)
		if u := upgrade(t, dir); u.Aside != "" || u.KeepsLibraries {
			t.Errorf("%q, edits %v, libraries of its own %v", u.Doubt, u.Edits, u.KeepsLibraries)
		}
		after := filesIn(t, dir)
		words := func(module []byte) []string {
			return slices.Compact(slices.Sorted(slices.Values(strings.Fields(string(module))[2:])))
		}
		if diff := cmp.Diff(words(fresh["go.mod"]), words(after["go.mod"])); diff != "" {
			t.Errorf("go.mod is not a new game's:\n%s\n%s", after["go.mod"], diff)
		}
		if !bytes.Equal(plain(after["go.sum"]), kitSums) || !bytes.Equal(after["main.go"], before["main.go"]) || after[".gitignore"] == nil {
			t.Error("go.sum, main.go or .gitignore is wrong")
		}
	}
}

func TestAnEditedKitIsListedAndKept(t *testing.T) {
	for _, dir := range []string{releasedGame(t, "a743d24"), releasedGame(t, "ccdd270"), gameWith(t, smallKit("v0.2.9+a", 0))} {
		expect.NoError(t, Files{"kit/game/game.go": []byte("mine"), "kit/.notes": {}, "kit-old/earlier": {}, ".gitignore": []byte("mine")}.WriteTo(dir))
		edited := filesIn(t, filepath.Join(dir, KitFolder))
		u := upgrade(t, dir)
		if !slices.Equal(u.Edits, []string{".notes", "game/game.go"}) || u.Aside != filepath.Join(dir, "kit-old-2") {
			t.Fatalf("the edits are %v, kept in %q", u.Edits, u.Aside)
		}
		wantFiles(t, u.Aside, edited)
		expect.File(t, filepath.Join(dir, ".gitignore"), "mine")
	}
}

func TestAnUpToDateKitIsLeftWithItsEdits(t *testing.T) {
	dir := gameWith(t, current)
	withCRLF(t, dir)
	expect.NoError(t, Files{"kit/game/game.go": []byte("mine")}.WriteTo(dir))
	before := filesIn(t, dir)
	expect.NoError(t, plan(t, dir).Apply())
	wantFiles(t, dir, before)

	expect.NoError(t, os.Remove(filepath.Join(dir, "kit/game/game.go")))
	upgrade(t, dir)
}

func TestAKitThatMayBeNewerIsDoubtedAndKept(t *testing.T) {
	for _, test := range []struct {
		kit         Kit
		stamp, want string
	}{
		{kit: smallKit("v0.3.0+a", 4)},
		{kit: smallKit("v0.3.0+a", 6), want: "newer than this program"},
		{kit: smallKit("v0.10.0+a", 1), want: "newer than this program"},
		{kit: smallKit("v0.3.0+a", 0), want: "either may be the newer"},
		{kit: current, stamp: "pocketcade kit 2\n", want: "a later Pocketcade"},
		{kit: current, stamp: "<<<<<<<\n", want: "line 1 is damaged"},
	} {
		dir := gameWith(t, test.kit)
		if test.stamp != "" {
			expect.NoError(t, Files{"kit/" + stampFile: []byte(test.stamp)}.WriteTo(dir))
		}
		if u := upgrade(t, dir); !strings.Contains(u.Doubt, test.want) || (u.Aside == "") != (test.want == "") {
			t.Errorf("%s: %q, kept in %q; want %q", test.kit.Version(), u.Doubt, u.Aside, test.want)
		}
	}
}

func TestTheGamesOwnLibrariesAreKept(t *testing.T) {
	for _, test := range []struct{ file, add, want string }{
		{"go.mod", "// mine\nrequire example.com/mine v1.2.3\nreplace example.com/mine => ../mine\n", "example.com/mine v1.2.3\n"},
		{"go.mod", "require golang.org/x/mod v0.99.0\n", "golang.org/x/mod v0.99.0\n"},
		{"go.mod", "tool golang.org/x/tools/cmd/stringer\n", "golang.org/x/tools v0.53.0"},
		{"tools/a_test.go", "import \"github.com/spf13/cobra\"\n", "github.com/inconshreveable/mousetrap"},
	} {
		dir := releasedGame(t, "a743d24")
		before := filesIn(t, dir)
		const sum = "example.com/mine v1.2.3 h1:mine=\n"
		expect.NoError(t, Files{test.file: append(before[test.file], test.add...), "go.sum": append(before["go.sum"], sum...)}.WriteTo(dir))
		upgrade(t, dir)
		after := filesIn(t, dir)
		expect.Mentions(t, string(after["go.mod"]), test.want, "go-toml")
		expect.Mentions(t, string(after["go.sum"]), sum, "go-toml")
	}
}

func TestAFailureChangesNothingAndAKillLosesNothing(t *testing.T) {
	for stopAt := 1; stopAt <= 2; stopAt++ {
		dir, killed := releasedGame(t, "ccdd270"), t.TempDir()
		expect.NoError(t, Files{"kit/game/game.go": []byte("mine")}.WriteTo(dir))
		before, u, renames := filesIn(t, dir), plan(t, dir), 0
		u.rename = func(from, to string) error {
			if renames++; renames != stopAt {
				return os.Rename(from, to)
			}
			expect.NoError(t, os.CopyFS(killed, os.DirFS(dir))) // as a kill would leave it
			return fs.ErrPermission
		}
		expect.Error(t, u.Apply(), "permission")
		wantFiles(t, dir, before)

		upgrade(t, dir)
		upgrade(t, killed)
		wantFiles(t, killed, filesIn(t, dir))
		expect.File(t, filepath.Join(killed, "kit-old/game/game.go"), "mine")
	}
}

func TestAFolderWithNoKitOfItsOwnIsRefused(t *testing.T) {
	for module, want := range map[string]string{"module a\n": "no kit to upgrade", "module a\nrequire (\n": "go.mod:3"} {
		dir := t.TempDir()
		expect.NoError(t, Files{"go.mod": []byte(module)}.WriteTo(dir))
		_, err := PlanUpgrade(dir, current)
		expect.Error(t, err, want)
	}
	dir := gameWith(t, current)
	kit := filepath.Join(dir, KitFolder)
	expect.NoError(t, errors.Join(os.RemoveAll(kit), os.Symlink(t.TempDir(), kit)))
	_, err := PlanUpgrade(dir, current)
	expect.Error(t, err, "is a link")
}
