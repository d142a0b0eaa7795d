package install

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// user is someone with a home of their own, who shares only the compilers and
// their caches with the test, and can download nothing.
type user struct {
	home, dir string
	path      []string
	env       []string
	printed   strings.Builder
}

func newUser(t *testing.T) *user {
	t.Helper()
	home := filepath.Join(t.TempDir(), "home")
	u := &user{home: home, dir: filepath.Join(home, "мои игры", "第 1 课")}
	expect.NoError(t, os.MkdirAll(u.dir, 0o755))
	settings, err := exec.Command("go", "env", "GOROOT", "GOCACHE", "GOMODCACHE", "CGO_ENABLED").Output()
	expect.NoError(t, err)
	values := strings.Split(string(settings), "\n")
	caches, err := os.UserCacheDir() // TinyGo's own is there
	expect.NoError(t, err)
	u.path = []string{u.bin(), filepath.Join(values[0], "bin"), os.Getenv("PATH")}
	u.env = []string{
		"HOME=" + home, "POCKETCADE_HOME=" + filepath.Join(home, "saves"), cache.Variable + "=" + filepath.Join(home, "cache"),
		"XDG_CACHE_HOME=" + caches, "GOCACHE=" + values[1], "GOMODCACHE=" + values[2], "CGO_ENABLED=" + values[3],
		"GOPROXY=off", "GOBIN=" + u.bin(), "TERM=xterm-256color", "LC_ALL=C.UTF-8",
		// Go then compiles the kit once for all the users' copies.
		"GOFLAGS=-trimpath",
		// Go's telemetry would write into the home while it is being removed.
		"XDG_CONFIG_HOME=" + os.DevNull,
	}
	expect.NoError(t, os.Mkdir(u.bin(), 0o755))

	// The cache has what "pocketcade setup" leaves there, and no source or simulator.
	shared, err := cache.Path("tinygo-*")
	expect.NoError(t, err)
	compilers, err := filepath.Glob(shared)
	expect.NoError(t, err)
	expect.NoError(t, os.Mkdir(filepath.Join(home, "cache"), 0o755))
	for _, compiler := range compilers {
		expect.NoError(t, os.Symlink(compiler, filepath.Join(home, "cache", filepath.Base(compiler))))
	}
	return u
}

func (u *user) bin() string { return filepath.Join(u.home, "bin") }

func (u *user) file(name string) string { return filepath.Join(u.dir, name) }

// command gives a line to the user's shell, which has the arguments as $1 and on.
func (u *user) command(t *testing.T, line string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "/bin/sh", append([]string{"-ec", line, "sh"}, args...)...)
	cmd.Dir, cmd.Env = u.dir, append([]string{"PATH=" + strings.Join(u.path, ":")}, u.env...)
	return cmd
}

// run returns what a line prints, and fails the test if the line fails.
func (u *user) run(t *testing.T, line string, args ...string) string {
	t.Helper()
	output, err := u.command(t, line, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", line, err, output)
	}
	u.printed.Write(output)
	return string(output)
}

// withSource runs a line that installs the program from the git URL $1, with $2
// free to clone it into. The repository holds the checkout's files as they are
// now. It and the clone are then deleted, and the result is where they were.
func (u *user) withSource(t *testing.T, line string) (gone string) {
	t.Helper()
	testenv.Need(t, "git")
	gone = filepath.Join(t.TempDir(), "source")
	repository := filepath.Join(gone, "pocketcade.git")
	u.run(t, `export GIT_DIR="$1"
		git init --quiet --bare "$1"
		git -C "$2" --work-tree=. add --all
		git -C "$2" --work-tree=. -c user.name=test -c user.email=test@example.com -c gc.auto=0 commit --quiet -m Snapshot`, repository, testenv.Root(t))
	u.run(t, line, "file://"+repository, filepath.Join(gone, "pocketcade"))
	expect.NoError(t, os.RemoveAll(gone))
	u.printed.Reset()
	return gone
}

func (u *user) installFromGit(t *testing.T) (gone string) {
	t.Helper()
	return u.withSource(t, `git clone "$1" "$2"; go install -C "$2" .`)
}

// flash runs a flash command on a port with no board behind it, and returns
// what it prints and the image that it gives avrdude.
func (u *user) flash(t *testing.T, line string) (output string, hex []byte) {
	t.Helper()
	board, port, err := pty.Open()
	expect.NoError(t, err)
	defer func() { _, _ = board.Close(), port.Close() }()
	const avrdude = `#!/bin/sh
for argument; do
	case $argument in *flash:w:*) file=${argument#*flash:w:} && exec /bin/cp "${file%:i}" "$HOME/uploaded.hex" ;; esac
done
exit 1
`
	// Written by a child: a file that this process has open for writing cannot be run, and parallel tests fork.
	u.run(t, `printf %s "$1" >"$2"; /bin/chmod +x "$2"`, avrdude, filepath.Join(u.bin(), "avrdude"))
	output = u.run(t, line+` --port "$1"`, port.Name())
	return output, expect.Contents(t, filepath.Join(u.home, "uploaded.hex"))
}

// playsOnTheBoard checks that firmware for uno-tft ends a replay with the picture
// that the game in the user's folder does, and returns the desktop's report.
func (u *user) playsOnTheBoard(t *testing.T, firmware, game, events string) string {
	t.Helper()
	header := "pocketcade replay 1\ngame " + game + "\nseed 1\n"
	write(t, u.file("taps.replay"), header+events)
	write(t, u.file("title.replay"), header+"0 end\n")
	u.run(t, `pocketcade sim "$1" --rig uno-tft --replay taps.replay --png board.png`, firmware)
	u.run(t, "go run . --replay title.replay --png title.png")
	report := u.run(t, "pocketcade replay taps.replay --game . --png desktop.png")
	if !samePicture(t, u.file("board.png"), u.file("desktop.png")) {
		t.Error("the board's picture is not the desktop's")
	}
	if samePicture(t, u.file("board.png"), u.file("title.png")) {
		t.Error("the board still shows the first screen")
	}
	return report
}

func samePicture(t *testing.T, a, b string) bool {
	t.Helper()
	pixels := func(path string) []byte {
		picture, err := png.Decode(bytes.NewReader(expect.Contents(t, path)))
		expect.NoError(t, err)
		plain := image.NewRGBA(picture.Bounds())
		draw.Draw(plain, plain.Rect, picture, image.Point{}, draw.Src)
		return plain.Pix
	}
	return bytes.Equal(pixels(a), pixels(b))
}

func write(t *testing.T, path, content string) {
	t.Helper()
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	expect.NoError(t, os.WriteFile(path, []byte(content), 0o644))
}
