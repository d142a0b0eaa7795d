package runner

import (
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
)

// The traces are runs of the original sketch from power-on, a row a frame.
const traceCount = 9

// frame is a trace's row, less its input. The fields are exported so that they print.
type frame struct {
	Pose     pose
	Distance uint32
	Playing  bool
	Pin      bool
	Rows     [2]string // in hex
}

type traceRow struct {
	button bool
	want   frame
}

func readTrace(t *testing.T, number int) (rows []traceRow) {
	t.Helper()
	file, err := os.Open(fmt.Sprintf("testdata/traces/%02d.csv", number))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("trace %d has %d lines: %v", number, len(records), err)
	}
	integer := func(text string) uint32 {
		n, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			t.Fatal(err)
		}
		return uint32(n)
	}
	// Only the words of the prompt differ from the original's, which name a button that no rig has.
	reworded := strings.NewReplacer(fmt.Sprintf("%x", "Press Start"), fmt.Sprintf("%x", "Tap to play"))
	for _, r := range records[1:] {
		rows = append(rows, traceRow{r[1] == "1", frame{
			Pose: pose(integer(r[2])), Distance: integer(r[3]),
			Playing: r[4] == "1", Pin: r[5] == "1", Rows: [2]string{reworded.Replace(r[6]), r[7]},
		}})
	}
	return rows
}

func observe(g *Game, pin bool) frame {
	cells := &g.screen.Cells
	rows := [2]string{fmt.Sprintf("%x", cells[0]), fmt.Sprintf("%x", cells[1])}
	return frame{g.course.hero, g.course.distance, g.playing, pin, rows}
}

// TestEveryTraceRow plays each trace through the whole game. The original has
// neither the lock-out nor the best score, and blinks on every frame, so the
// test puts the attract screen in the original's state before each waiting frame.
func TestEveryTraceRow(t *testing.T) {
	for number := 1; number <= traceCount; number++ {
		g := New()
		p := gametest.Start(t, withoutBest{g}, 1)
		waits := 0
		for i, row := range readTrace(t, number) {
			wasPlaying := g.playing
			if !wasPlaying {
				g.lockOut, g.blink = 0, uint8(waits%2*heroTicks)
				waits++
			}
			tickWith(p, row.button)
			pin := !g.course.warning
			if got := observe(g, pin); got != row.want {
				t.Fatalf("trace %d, frame %d:\n got %+v\nwant %+v", number, i+1, got, row.want)
			}
			if wasPlaying && g.playing && p.Signal() != pin {
				t.Fatalf("trace %d, frame %d: the signal is %v", number, i+1, p.Signal())
			}
		}
	}
}

// withoutBest keeps the best score off the attract screen.
type withoutBest struct{ *Game }

type kitWithoutBest struct{ game.Kit }

func (g withoutBest) Tick(kit game.Kit, in game.Input) { g.Game.Tick(kitWithoutBest{kit}, in) }

func (kitWithoutBest) Best() uint32 { return 0 }

// TestTracesByInputAlone changes nothing in the game: it waits out each
// lock-out, and compares every frame of play.
func TestTracesByInputAlone(t *testing.T) {
	for number := 1; number <= traceCount; number++ {
		g := New()
		p := gametest.Start(t, g, 1)
		for i, row := range readTrace(t, number) {
			wasPlaying := g.playing
			tickWith(p, row.button)
			if got := observe(g, p.Signal()); wasPlaying && got != row.want {
				t.Fatalf("trace %d, frame %d:\n got %+v\nwant %+v", number, i+1, got, row.want)
			}
			if wasPlaying && !g.playing {
				p.Tick(lockOutTicks)
			}
		}
	}
}

// Trace 1 was played by a wire from the pin to the button, which B stands in for.
func TestAutoplayPressesAsTheWireDoes(t *testing.T) {
	g := New()
	p := gametest.Start(t, g, 1)
	p.Tap(game.B)
	for i, row := range readTrace(t, 1) {
		tickWith(p, row.button && !g.playing)
		if g.course.hero != row.want.Pose || g.course.distance != row.want.Distance {
			t.Fatalf("frame %d: pose %d at distance %d, want %+v", i+1, g.course.hero, g.course.distance, row.want)
		}
	}
}

func tickWith(p *gametest.Player, button bool) {
	if button {
		p.Tap(game.A)
	} else {
		p.Tick(1)
	}
}
