package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

const planted = "testdata/planted"

func writeReplay(t *testing.T, game, lines string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "run.replay")
	expect.NoError(t, os.WriteFile(path, []byte("pocketcade replay 1\ngame "+game+"\nseed 1\n"+lines), 0o644))
	return path
}

func TestCheckRefusesBadInputBeforeItBuilds(t *testing.T) {
	const snakes = "../../games/snake/sample.replay"
	for want, args := range map[string][]string{
		"usage: pocketcade check GAME":            {},
		"did you mean flappy?":                    {"flapy"},
		"snake draws pixels, and uno-lcd has":     {"snake", "--rig", "uno-lcd"},
		"the replay is of snake, but the game is": {"flappy", "--replay", snakes},
		"leave them out with --replay":            {"snake", "--replay", snakes, "--ticks", "5"},
		"a seed is 1 to":                          {"snake", "--seed", "0"},
		"a check is 1 to":                         {"snake", "--ticks", "0"},
		"is a file: name a folder":                {"snake", "-o", "../../LICENSE"},
		"has no Go files":                         {t.TempDir()},
	} {
		expect.Mentions(t, fail(t, append([]string{"check"}, args...)...), want)
	}
}

func TestCheckNamesTheFirstTickThatDiffersAndKeepsTheEvidence(t *testing.T) {
	buildtest.NeedTinyGo(t)
	dir := filepath.Join(t.TempDir(), "мои картинки")
	stem := filepath.Join(dir, "planted-uno-lcd-tick20")
	expect.Mentions(t, fail(t, "check", planted, "--rig", "uno-lcd", "--seed", "7", "-o", dir),
		"tick 20: the board differs from the desktop", `row 1 reads "board `, stem+"-desktop.png", stem+"-board.png", stem+".replay")
	if bytes.Equal(expect.Contents(t, stem+"-desktop.png"), expect.Contents(t, stem+"-board.png")) {
		t.Error("the two pictures are the same")
	}
	if kept, err := replay.ReadFile(stem + ".replay"); err != nil || kept.Seed != 7 || kept.End != 20 {
		t.Errorf("the replay is %+v (%v)", kept, err)
	}
}

func TestCheckFailsOnACrashAndOnAnOverflow(t *testing.T) {
	buildtest.NeedTinyGo(t)
	for fault, want := range map[int][]string{
		1: {"tick 20: planted crashed on uno-lcd", "main.go:", "index out of range"},
		2: {"tick 20: planted crashed on uno-lcd", "stack overflow", "descend"},
		3: {"tick 20: the game crashed on the desktop", "index out of range", "main.go:"},
	} {
		input := writeReplay(t, "planted", fmt.Sprintf("save planted 00000000%04x\n30 end\n", fault))
		expect.Mentions(t, fail(t, "check", planted, "--rig", "uno-lcd", "--replay", input, "-o", t.TempDir()), want...)
	}
}

func TestCheckSkipsTheRigsThatAGameDoesNotFitUnlessItFitsNone(t *testing.T) {
	buildtest.NeedTinyGo(t)
	large := plantedWith(t, "paddingSize = 2", "paddingSize = 3000",
		"func main()", "func (*planted) Layouts() []game.Layout { return []game.Layout{{Width: 320, Height: 240}} }\n\nfunc main()")
	expect.Mentions(t, succeed(t, "check", large, "--ticks", "19"),
		"planted on uno-tft: skipped", "planted on uno-lcd: skipped", "planted on mega-tft: ok", "planted on mega-shield: ok")
	expect.Mentions(t, fail(t, "check", large, "--rig", "uno-lcd"), "main.padding takes 3000 bytes")
}

func TestBenchSimAndCheckCountTicksThatRepaintEverythingAsLate(t *testing.T) {
	buildtest.NeedTinyGo(t)
	input := writeReplay(t, "scroller", "5 press left\n10 end\n")
	// A fill takes 43 ms, and the period is 20.
	late := regexp.MustCompile(`10 of 10 ticks late, by 2\d\.\d ms on average and 2\d\.\d ms at worst \(tick \d+\): 2\d\.\d ticks a second in place of 50\.0`)
	for _, command := range []string{"bench", "sim", "check"} {
		out, complaints, status := runFromCheckout(t, "", command, "testdata/scroller", "--rig", "uno-tft", "--replay", input)
		if status != 0 || !late.MatchString(out) {
			t.Errorf("%s: status %d\n%s%s", command, status, out, complaints)
		}
	}
}
