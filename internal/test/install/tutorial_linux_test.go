package install

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

var update = flag.Bool("update", false, "write the tutorial's picture anew")

var (
	// block matches a fenced block, or else a paragraph.
	block       = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$|^\\S.*?\n$")
	quoted      = regexp.MustCompile("`(.+?)`")
	interactive = regexp.MustCompile(`^(go run|pocketcade play|pocketcade sim) `)
)

// The test has no code of the game's: it does what the page says, in order.
func TestTheTutorialWordForWord(t *testing.T) {
	t.Parallel()
	docs := filepath.Join(testenv.Root(t), "docs")
	u := newUser(t)
	u.installFromGit(t)
	dev := devSession{lifetime: t}
	for _, step := range strings.Split(string(expect.Contents(t, filepath.Join(docs, "tutorial.md"))), "\n## ")[1:] {
		title, text, _ := strings.Cut(step, "\n")
		if !t.Run(title, func(t *testing.T) { u.follow(t, text, &dev) }) {
			return
		}
	}
	u.run(t, "go vet")
	checkPage(t, u.file("moles.html"))

	shown, made := filepath.Join(docs, "tutorial", "playing.png"), u.file("testdata/playing.png")
	if *update {
		write(t, shown, string(expect.Contents(t, made)))
	}
	if !samePicture(t, shown, made) {
		t.Error("the page's picture is not the one that the reader makes: run go test -run Tutorial -update")
	}

	t.Run("touch alone plays the firmware", func(t *testing.T) {
		buildtest.NeedTinyGo(t)
		// With seed 1 the mole is down, up, left and down, so the last tap misses.
		const taps = "1 touch 10 10\n3 lift\n10 touch 160 200\n12 lift\n20 touch 160 70\n22 lift\n" +
			"30 touch 60 140\n32 lift\n40 touch 260 140\n42 lift\n50 end\n"
		expect.Mentions(t, u.playsOnTheBoard(t, "moles-uno-tft.hex", "moles", taps), "tick 40 score 3\n")
	})
}

func (u *user) follow(t *testing.T, step string, dev *devSession) {
	if strings.Contains(step, "--rig") {
		buildtest.NeedTinyGo(t)
	}
	var paragraph string
	for _, match := range block.FindAllStringSubmatch(step, -1) {
		switch language, code := match[1], match[2]; {
		case language == "go":
			u.typeIn(t, paragraph, code)
			paragraph = ""
		case language == "sh":
			for line := range strings.Lines(code) {
				u.enter(t, strings.TrimSpace(line), dev)
			}
		case code != "":
			t.Fatalf("a block is neither go nor sh:\n%s", code)
		default:
			paragraph = strings.Join(strings.Fields(match[0]), " ")
			u.deleteFiles(t, paragraph)
			if strings.HasPrefix(paragraph, "Save, ") {
				dev.awaitBuild(t)
			}
		}
	}
}

// deleteFiles does what a paragraph asks of the reader's file manager, if anything.
func (u *user) deleteFiles(t *testing.T, paragraph string) {
	if strings.HasPrefix(paragraph, "Delete ") {
		for _, name := range quoted.FindAllStringSubmatch(paragraph, -1) {
			u.run(t, `rm -r "$1"`, name[1])
		}
	}
}

func (u *user) enter(t *testing.T, line string, dev *devSession) {
	switch folder, changesFolder := strings.CutPrefix(line, "cd "); {
	case changesFolder:
		u.dir = u.file(folder)
	case line == "pocketcade dev":
		dev.start(t, u, line)
	case interactive.MatchString(line):
		u.play(t, line)
	case strings.HasPrefix(line, "pocketcade flash "):
		if _, uploaded := u.flash(t, line); !bytes.Equal(uploaded, expect.Contents(t, u.file("moles-uno-tft.hex"))) {
			t.Error("avrdude was not given the image that build wrote")
		}
	default:
		u.run(t, line)
	}
}

// play runs a line in a terminal, waits for a picture, presses Space and quits with Esc.
func (u *user) play(t *testing.T, line string) {
	const patience = 5 * time.Minute // for the compiler, on a busy machine
	cmd := u.command(t, "exec "+line)
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	expect.NoError(t, err)
	defer func() { _ = terminal.Close() }()
	defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()

	var screen bytes.Buffer
	for !bytes.ContainsAny(screen.Bytes(), "▀▄") {
		if _, err := io.CopyN(&screen, terminal, 16); err != nil {
			t.Fatalf("%s showed no picture (%v):\n%s", line, cmd.Wait(), &screen)
		}
	}
	// A recording is written once a tick has taken a press.
	_, recording, _ := strings.Cut(line, "--record ")
	go func() {
		for _, err := terminal.WriteString(" "); err == nil; _, err = terminal.WriteString("") {
			time.Sleep(200 * time.Millisecond)
			if _, err := os.Stat(u.file(recording)); err == nil {
				_, _ = terminal.WriteString("\x1b")
				return
			}
		}
	}()
	screen.Reset()
	_, _ = io.Copy(&screen, terminal) // ends with an error when the program does
	if err := cmd.Wait(); err != nil {
		t.Fatalf("%s: %v\n%q", line, err, screen.Bytes()[max(0, screen.Len()-2000):])
	}
}
