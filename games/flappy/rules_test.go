package flappy

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/pocketcade/pocketcade/gametest"
)

// traceRow is one frame of the original sketch, as testdata/traces/README.md describes it.
type traceRow struct {
	touch, pillarX, gapY, birdY, step, speed, score, over int
}

func readTrace(t *testing.T, path string) []traceRow {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rows := make([]traceRow, len(records)-1)
	for i, record := range records[1:] {
		row := &rows[i]
		for column, field := range []*int{&row.touch, &row.pillarX, &row.gapY, &row.birdY, &row.step, &row.speed, &row.score, &row.over} {
			if *field, err = strconv.Atoi(record[column+1]); err != nil {
				t.Fatal(err)
			}
		}
	}
	return rows
}

func TestTheGameMatchesEveryRowOfTheOriginal(t *testing.T) {
	paths, _ := filepath.Glob("testdata/traces/*.csv")
	if len(paths) != 9 {
		t.Fatalf("found %d traces, want 9", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			g := New()
			player := gametest.Start(t, g, 1)
			player.TapAt(160, 120)
			for i, want := range readTrace(t, path) {
				if want.touch == 1 {
					player.Touch(160, 120)
				} else {
					player.Lift()
				}
				player.Tick(1)
				f := g.flight
				got := traceRow{want.touch, int(f.pillarX), int(f.gapY), int(f.birdY), int(f.step), int(f.speed), int(f.score), 0}
				if g.phase == frozen {
					got.over = 1
				}
				if got != want {
					t.Fatalf("frame %d: got %+v, want %+v", i+1, got, want)
				}
			}
		})
	}
}

func TestFallStepsEqualFloat32(t *testing.T) {
	for start, f := range map[float32]fall{0: restingFall(), -6: flappingFall()} {
		speed := start
		for frame := 1; frame <= 60; frame++ {
			speed += 0.4
			if got := f.accelerate(); got != int16(speed) {
				t.Errorf("frame %d from %v: step %d, want %d", frame, start, got, int16(speed))
			}
		}
	}
}
