package cli

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/firmware/mcu/avr"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

const (
	printingGame = "./testdata/println"
	firstTick    = "tick 1\n-128 255 true -32768 65535\n-2147483648 4294967295 -9223372036854775808 18446744073709551615\n"
)

// printingCopy returns a folder with the printing game, edited, that uses this checkout as its kit.
func printingCopy(t *testing.T, edit func(string) string) string {
	dir, root := t.TempDir(), testenv.Root(t)
	for name, content := range map[string]string{
		"main.go": edit(string(expect.Contents(t, printingGame+"/main.go"))),
		"go.mod":  "module probe\ngo 1.26.0\n",
		"go.work": fmt.Sprintf("go 1.26.0\nuse .\nuse %q\n", root),
	} {
		expect.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return dir
}

func TestSimShowsPrintlnAndThenTheCrash(t *testing.T) {
	buildtest.NeedTinyGo(t)
	stdout, stderr, status := runFromCheckout(t, "", "sim", printingGame, "--rig", "uno-lcd", "--replay", newSimFolder(t).replay("probe", "9 end\n"))
	if status == 0 {
		t.Error("a crash was a success")
	}
	expect.Mentions(t, stdout, "with --debug", "serial output:\n"+firstTick+"tick 2\n0 254 false ", "tick 4\n", "\npanic: ")
	expect.Mentions(t, stderr, "main.go:29: index out of range")
}

func TestADebugImageSendsAtItsSpeedWhateverItIsSent(t *testing.T) {
	options := sim.Options{Flash: buildtest.Folder(t, printingGame, rig.MegaTFT, build.Options{Debug: build.DebugOn}).Flash}
	play.Calibrate(rig.MegaTFT, &options)
	board := simtest.Boot(t, rig.MegaTFT, options)
	board.Send([]byte("a key typed in the monitor"))
	var sent []byte
	var times []time.Duration
	for len(sent) < len("tick ") && board.Now() < 5*time.Second {
		expect.NoError(t, board.RunFor(10*time.Microsecond))
		for _, taken := range board.TakeSerial() {
			sent, times = append(sent, taken), append(times, board.Now())
		}
	}
	if string(sent) != "tick " || board.Listening() {
		t.Fatalf("it sent %q, and listens: %v", sent, board.Listening())
	}
	const bitsAByte = 10
	// The port takes its first two bytes at once.
	if baud := 3 * bitsAByte / (times[4] - times[1]).Seconds(); baud < 0.99*avr.Baud || baud > 1.01*avr.Baud {
		t.Errorf("it sends at %.0f baud", baud)
	}
}

func TestANormalImagePaysNothingForPrintln(t *testing.T) {
	buildtest.NeedTinyGo(t)
	f := newSimFolder(t)
	without := func(pattern string) string {
		return printingCopy(t, func(source string) string { return regexp.MustCompile(pattern).ReplaceAllString(source, "") })
	}
	// The compiler cannot tell that TinyGo's loop over an 8-bit number's digits ends, and so keeps it.
	printing, silent := without(`\tprint\(-int8.*`), without(`\tprint.*`)
	expect.Mentions(t, succeedDespiteCrash(t, "build", printing, "--rig", "uno-lcd", "-o", f.path("a.hex")), "main.go:25: println is left out; --debug")
	if out := succeedDespiteCrash(t, "build", silent, "--rig", "uno-lcd", "-o", f.path("b.hex")); strings.Contains(out, "println") {
		t.Errorf("a silent game got a notice:\n%s", out)
	}
	if a, b := expect.Contents(t, f.path("a.hex")), expect.Contents(t, f.path("b.hex")); !bytes.Equal(a, b) {
		t.Errorf("the images differ, with %d and %d bytes of text", len(a), len(b))
	}
}

func TestSimRunsAGameThatHasNoRoomToPrint(t *testing.T) {
	buildtest.NeedTinyGo(t)
	wordy := printingCopy(t, func(source string) string {
		return strings.Replace(source, "tick\"", strings.Repeat("tick", 500)+`"`, 1)
	})
	expect.Mentions(t, succeed(t, "sim", wordy, "--rig", "uno-lcd", "--replay", newSimFolder(t).replay("probe", "2 end\n")),
		"println is left out: the game does not build with it", "end tick 2")
}

func TestDebugIsRefusedWhereItCannotWork(t *testing.T) {
	buildtest.NeedTinyGo(t)
	f := newSimFolder(t)
	taps := f.replay("probe", "2 end\n")
	onPin1 := f.file("rig.toml", []byte(strings.Replace(rigtest.StockFile, `"A0"`, "1", 1)))
	archive, err := zip.OpenReader(filepath.Join(testenv.Root(t), "testdata", "a743d24", "oldgame.zip"))
	expect.NoError(t, err)
	old := t.TempDir()
	expect.NoError(t, os.CopyFS(old, archive))
	expect.NoError(t, archive.Close())
	expect.NoError(t, os.WriteFile(filepath.Join(old, "main.go"), expect.Contents(t, printingGame+"/main.go"), 0o644))

	expect.Mentions(t, fail(t, "flash", "game.hex", "--rig", "uno-lcd", "--debug"), "cannot be used with a .hex file")
	expect.Mentions(t, fail(t, "sim", "runner", "--rig", "uno-lcd", "--debug", "--autoplay", "--replay", f.replay("runner", "2 end\n")), "both need pin 1")
	expect.Mentions(t, fail(t, "build", "runner", "--rig", onPin1, "--debug"), "sends on pin 1")
	stdout, stderr, _ := runFromCheckout(t, "", "sim", old, "--rig", "uno-lcd", "--replay", taps)
	expect.Mentions(t, stdout+stderr, "Pocketcade's own kit is used", "\ntick 2\n", "end tick 2")
}
