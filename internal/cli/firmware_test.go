package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func runFromCheckout(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = Run(source.New(os.DirFS(testenv.Root(t))), args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

// succeed returns the output of a command that must work.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, status := runFromCheckout(t, "", args...)
	if status != 0 || stderr != "" {
		t.Fatalf("%q: status %d\n%s%s", args, status, stdout, stderr)
	}
	return stdout
}

// fail returns the complaint of a command that must not work.
func fail(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, status := runFromCheckout(t, "", args...)
	if status == 0 {
		t.Fatalf("%q succeeded\n%s", args, stdout)
	}
	return stderr
}

func TestFirmwareCommandsRefuseBadInput(t *testing.T) {
	dir := t.TempDir()
	file := func(name string, content []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	sketch := file("sketch.hex", ihex.Encode([]byte{1, 2}))
	forMega := file("mega.hex", ihex.Encode([]byte(settings.Magic+"\x01\x01\x00\x00\x00\x00\x00\x00\x00")))
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"build"}, "usage: pocketcade build GAME"},
		{[]string{"build", "flappy"}, "--rig"},
		{[]string{"bench", "flappy", "--replay", "../../games/snake/sample.replay"}, "the replay is of snake, but the game is flappy"},
		{[]string{"build", "flappy", "--rig", "uno"}, "did you mean uno-tft, uno-lcd, uno-keypad,"},
		{[]string{"build", "tic-tac-toe", "--rig", "uno-tft"}, "did you mean tictactoe?"},
		{[]string{"build", "self-test", "--rig", "uno-tft"}, "did you mean selftest?"},
		{[]string{"build", "./gone", "--rig", "uno-tft"}, "there is no folder ./gone"},
		{[]string{"build", "Snake", "--rig", "UNO-LCD"}, "snake draws pixels, and uno-lcd has only a character screen"},
		{[]string{"build", "snake", "--rig", "uno-tft", "--seed", "0"}, "a seed is 1 to 2147483646"},
		{[]string{"build", "snake", "--rig", "uno-tft", "--seed", "4294967297"}, "a seed is 1 to 2147483646"},
		{[]string{"build", "snake", "--rig", "uno-tft", "--panel", "9341"}, "did you mean ili9341?"},
		{[]string{"flash", "snake", "--rig", "uno-tft", "--all", "--port", "COM1"}, "use only one of them"},
		{[]string{"flash", "gone.hex", "--rig", "uno-tft"}, "there is no file gone.hex"},
		{[]string{"flash", file("notes.hex", []byte("hello")), "--rig", "uno-tft"}, "notes.hex:1: not Intel HEX"},
		{[]string{"flash", file("big.hex", ihex.Encode(make([]byte, 40000))), "--rig", "uno-tft"}, "40000 bytes of flash, and an Arduino Uno has 32256"},
		{[]string{"flash", forMega, "--rig", "uno-tft"}, "built for mega-tft, not uno-tft"},
		{[]string{"flash", sketch, "--rig", "uno-tft", "--rotate"}, "not Pocketcade firmware"},
		{[]string{"flash", sketch, "--rig", "uno-tft", "--slow-bus"}, "name the game instead"},
	} {
		expect.Mentions(t, fail(t, c.args...), c.want)
	}
}

func TestBuildWritesWhatItReports(t *testing.T) {
	buildtest.NeedTinyGo(t)
	hex := filepath.Join(t.TempDir(), "моя игра.hex")
	out := succeed(t, "build", "Flappy", "--rig", "mega-tft", "--seed", "7", "--panel", "ili9341", "--rotate", "--invert", "--sizes", "-o", hex)
	image, err := ihex.ReadFile(hex)
	if err != nil {
		t.Fatal(err)
	}
	expect.Mentions(t, out, fmt.Sprintf("%d of 253952 bytes", len(image.Flat())), "8192 bytes", "games/flappy")
	if block := settings.Magic + "\x03\x00\x02\x03\x07\x00\x00\x00"; !strings.Contains(string(image.Flat()), block) {
		t.Errorf("the image lacks the settings %q", block)
	}
}

func TestARefusedBuildKeepsTheOldFile(t *testing.T) {
	buildtest.NeedTinyGo(t)
	dir := t.TempDir()
	const tooLarge = "package main\nvar world [3000]byte\nfunc main() { for i := 0; ; i++ { world[i] += world[i/2] + 1 } }"
	for name, content := range map[string]string{"go.mod": "module large\ngo 1.26", "main.go": tooLarge, "old.hex": "good"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	old := filepath.Join(dir, "old.hex")
	expect.Mentions(t, fail(t, "build", dir, "--rig", "uno-tft", "-o", old), "main.go:2: main.world takes 3000 bytes")
	if got := expect.Contents(t, old); string(got) != "good" {
		t.Errorf("the old file now holds %q", got)
	}
}

func TestVersionAndCompletion(t *testing.T) {
	expect.Mentions(t, succeed(t, "--version"), "pocketcade "+source.Release+"+")
	expect.Mentions(t, succeed(t, "completion", "bash"), "__start_pocketcade")
	for typed, want := range map[string]string{"flash ": "selftest", "build flappy --rig ": "mega-shield"} {
		offered, _, _ := runFromCheckout(t, "", append([]string{"__complete"}, strings.Split(typed, " ")...)...)
		expect.Mentions(t, offered, want)
	}
}
