package crash_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/cpu"
	"github.com/pocketcade/pocketcade/internal/sim/crash"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
)

func link(t *testing.T, folder string, r rig.Rig, options build.Options) *build.Firmware {
	t.Helper()
	return buildtest.Folder(t, filepath.Join("testdata", folder), r, options)
}

// pressAt plays until a tick, presses in it, and returns the error that the board stops with.
func pressAt(t *testing.T, firmware *build.Firmware, tick int) error {
	t.Helper()
	options := sim.Options{Flash: firmware.Flash}
	play.Calibrate(firmware.Rig, &options)
	board := simtest.Boot(t, firmware.Rig, options)
	for i := 1; i <= tick; i++ {
		if err := board.Tick(sim.Input{Pressed: i == tick, Held: i == tick, X: 100, Y: 100}); err != nil {
			return err
		}
	}
	t.Fatalf("no crash by tick %d", tick)
	return nil
}

const crashesFile = "testdata/crashes/main.go"

// lineOf returns how a message names the line of the crashes that has some text.
func lineOf(t *testing.T, text string) string {
	t.Helper()
	content, err := os.ReadFile(crashesFile)
	before, _, found := strings.Cut(string(content), text)
	if err != nil || !found {
		t.Fatalf("%s has no %q: %v", crashesFile, text, err)
	}
	return fmt.Sprintf("%s:%d", filepath.FromSlash(crashesFile), 1+strings.Count(before, "\n"))
}

// merged are the crashes whose checks the compiler may join to another, or to an if, a switch or a loop.
var merged = []int{12, 16, 17, 18, 23, 28, 31, 33}

func checkMarkedCrashes(t *testing.T, firmware *build.Firmware) {
	content, err := os.ReadFile(crashesFile)
	marks := regexp.MustCompile(`// (\d+): (.*)`).FindAllStringSubmatch(string(content), -1)
	if len(marks) != 30 {
		t.Fatalf("found %d marks: %v", len(marks), err)
	}
	charted := crash.Chart(firmware)
	for _, mark := range marks {
		tick, _ := strconv.Atoi(mark[1])
		stopped := pressAt(t, firmware, tick)
		got, want := crash.Explain(stopped, firmware).Error(), lineOf(t, mark[0])+": "+mark[2]
		if inPage := charted.Explain(stopped); strings.Contains(stopped.Error(), string(cpu.Halted)) {
			expect.Mentions(t, inPage, filepath.Base(lineOf(t, mark[0])), mark[2])
		}
		lines, isGuess := strings.Split(got, "\n"), strings.Contains(got, "best guess")
		if right := len(lines) > 1 && lines[1] == want || isGuess && slices.Contains(lines, "or "+want); !right || isGuess && !slices.Contains(merged, tick) {
			t.Errorf("crash %d: want %s, got\n%s", tick, want, got)
		}
	}
}

func TestEachKindOfCrashNamesItsLine(t *testing.T) {
	firmware := link(t, "crashes", rig.UnoTFT, build.Options{})
	checkMarkedCrashes(t, firmware)
	for tick, want := range map[int][]string{
		13: {"inside (*scene.Scene).add, at ", "scene.go:"},
		14: {lineOf(t, "func depth") + ": stack overflow in main.depth", "called from " + lineOf(t, "= depth("), "recursion"},
		15: {"called from " + lineOf(t, "g.lane(g.zero + 5)") + ", in (*main.crashes).crash", "called from " + lineOf(t, "g.crash(g.ticks)")},
		19: {"tick 19 has lasted 10s"},
		32: {"overwrite_board.go:", "That line is the kit's"},
		24: {lineOf(t, "func roomier") + ": stack overflow in main.roomier", "called from " + lineOf(t, "= roomy("), "main.roomier takes 9"},
	} {
		expect.Mentions(t, crash.Explain(pressAt(t, firmware, tick), firmware).Error(), want...)
	}

	t.Run("a wild program gets some answer", func(t *testing.T) {
		var fault *cpu.Fault
		if !errors.As(crash.Explain(pressAt(t, firmware, 1), firmware), &fault) {
			t.Fatal("the fault is not wrapped")
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range 300 {
			for i := range fault.Snapshot.Data {
				fault.Snapshot.Data[i] = byte(random.IntN(64))
			}
			fault.Address, fault.Snapshot.SP = 2*random.IntN(rig.Uno.Flash/2), uint16(random.IntN(3000)-300)
			fault.Cause = []cpu.Cause{cpu.Halted, cpu.StackOverflow, cpu.StackPastRAM, cpu.PastRAM}[random.IntN(4)]
			expect.Mentions(t, crash.Explain(fault, firmware).Error(), " after ")
		}
	})
}

func TestCrashesPast64KiBOnAMega(t *testing.T) {
	firmware := link(t, "crashes", rig.MegaTFT, build.Options{})
	if last, _ := firmware.FunctionAt(1 << 16); last.Kind != build.Code || len(firmware.Flash) < 70_000 {
		t.Fatalf("the image has only %d bytes", len(firmware.Flash))
	}
	checkMarkedCrashes(t, firmware)
	expect.Mentions(t, crash.Explain(pressAt(t, firmware, 14), firmware).Error(), "stack overflow", "main.depth takes", "called from "+lineOf(t, "= depth("))
}

func TestAnIntThatOverflowsOnlyOnABoard(t *testing.T) {
	firmware := link(t, "intcrash", rig.UnoTFT, build.Options{})
	err := pressAt(t, firmware, 100)
	expect.Mentions(t, crash.Explain(err, firmware).Error(),
		"intcrash crashed on uno-tft", "main.go:24: index out of range\n    g.b.Y = lanes[g.seed%3]\n", "32 bits")
	expect.Mentions(t, crash.Explain(err, nil).Error(), "halted for good", "run its folder")
}

func TestOtherErrorsAreLeftAlone(t *testing.T) {
	for _, err := range []error{nil, os.ErrNotExist} {
		if got := crash.Explain(err, nil); !errors.Is(got, err) || fmt.Sprint(got) != fmt.Sprint(err) {
			t.Errorf("%v became %v", err, got)
		}
	}
}
