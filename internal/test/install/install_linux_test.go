package install

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

const maxPage = 1_000_000

func TestInstallFromAnArchive(t *testing.T) {
	t.Parallel()
	buildtest.NeedTinyGo(t)
	u := newUser(t)
	// Whoever makes the release is someone else, whose cache already has the other tests' firmware.
	makers, err := cache.Path("")
	expect.NoError(t, err)
	u.env = append(u.env, "MAKERS_CACHE="+makers)
	gone := u.withSource(t, `git clone "$1" "$2"; `+cache.Variable+`="$MAKERS_CACHE" "$2/scripts/dist" -o "$HOME/downloads" linux/`+runtime.GOARCH)
	name := "pocketcade-" + source.Release + "-linux-" + runtime.GOARCH
	u.run(t, `cd ~/downloads; sha256sum -c SHA256SUMS; tar -xzf "$1.tar.gz" -C ~; ln -s ~/"$1"/pocketcade ~/bin`, name)
	unpacked := filepath.Join(u.home, name)

	contents := []string{"README.md", "LICENSE", "docs/tutorial.md", "docs/tutorial/hole.80x64.png", "licences/github.com/spf13/cobra/LICENSE.txt"}
	for _, entry := range append(catalog.All(), catalog.Entry{Name: build.SelfTest, Rigs: rig.All()}) {
		for _, r := range entry.Rigs {
			contents = append(contents, "firmware/"+build.HexName(entry.Name, r))
		}
	}
	for _, file := range contents {
		if len(expect.Contents(t, filepath.Join(unpacked, file))) == 0 {
			t.Errorf("the archive's %s is empty", file)
		}
	}
	checkPage(t, filepath.Join(unpacked, "arcade.html"))

	u.makesAGame(t)

	// From here on the user has no Go and no TinyGo.
	u.path = []string{u.bin()}
	output, uploaded := u.flash(t, "pocketcade flash snake --rig uno-tft")
	expect.Mentions(t, output, "No TinyGo", "uploaded and verified")
	if !bytes.Equal(uploaded, expect.Contents(t, filepath.Join(unpacked, "firmware", "snake-uno-tft.hex"))) {
		t.Error("avrdude was not given the archive's image")
	}
	u.neverNames(t, gone, "")
}

func TestInstallFromAGitURL(t *testing.T) {
	t.Parallel()
	buildtest.NeedTinyGo(t)
	u := newUser(t)
	u.env = append(u.env, "GOFLAGS=") // this user has Go just as it comes
	gone := u.installFromGit(t)
	u.makesAGame(t)
	// A shipped game is built from the source that the program carries.
	expect.Mentions(t, u.run(t, "pocketcade build runner --rig uno-lcd"), "runner-uno-lcd.hex")
	// go install leaves the source's path in the program's debugging information.
	u.neverNames(t, gone, filepath.Join(u.bin(), "pocketcade"))
}

// makesAGame goes from a newly installed program to a game on a simulated board.
func (u *user) makesAGame(t *testing.T) {
	t.Helper()
	version, err := source.New(os.DirFS(testenv.Root(t))).Version()
	expect.NoError(t, err)
	if got := u.run(t, "pocketcade --version"); got != "pocketcade "+version+"\n" {
		t.Errorf("the version is %q, not %s", got, version)
	}
	testenv.Need(t, "bash")
	expect.Mentions(t, u.run(t, `bash -ec 'source <(pocketcade completion bash); complete -p pocketcade'`), "__start_pocketcade")
	expect.Mentions(t, u.run(t, "pocketcade __complete flash snake --rig uno"), "uno-tft", "uno-lcd")
	expect.Mentions(t, u.run(t, "pocketcade __complete play tic"), "tictactoe")

	u.run(t, `pocketcade new "Star Game"`)
	u.dir = u.file("Star Game")
	if got := u.run(t, "go list -m -f {{.Dir}} "+source.Module); !strings.HasSuffix(got, "/Star Game/kit\n") {
		t.Errorf("the game's kit is in %s", got)
	}
	expect.Mentions(t, u.run(t, "go test -v"), "--- PASS")
	u.run(t, "pocketcade build . --web -o page.html")
	checkPage(t, u.file("page.html"))
	expect.Mentions(t, u.run(t, "pocketcade build . --rig uno-tft -o game.hex"), "flash", "RAM")
	u.playsOnTheBoard(t, "game.hex", "star-game", "1 touch 160 120\n3 lift\n10 touch 40 200\n40 end\n")
	table := u.run(t, "pocketcade bench . --rig uno-tft --replay taps.replay")
	if !regexp.MustCompile(`(?m)^Star Game +uno-tft +[1-9][\d,]+ `).MatchString(table) {
		t.Errorf("bench counted no cycles:\n%s", table)
	}
}

func checkPage(t *testing.T, path string) {
	t.Helper()
	page := expect.Contents(t, path)
	if len(page) < 20_000 || len(page) > maxPage || !bytes.Contains(page, []byte(`<script id="program"`)) {
		t.Errorf("%s, of %d bytes, is not a game of at most %d", path, len(page), maxPage)
	}
}

// neverNames checks that no output, and no file in the user's home but one, has the source's path.
func (u *user) neverNames(t *testing.T, tree, except string) {
	t.Helper()
	if strings.Contains(u.printed.String(), tree) {
		t.Errorf("a command printed %s", tree)
	}
	expect.NoError(t, fs.WalkDir(os.DirFS(u.home), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(u.home, name)
		if err == nil && entry.Type().IsRegular() && path != except && bytes.Contains(expect.Contents(t, path), []byte(tree)) {
			t.Errorf("%s names %s", name, tree)
		}
		return err
	}))
}
