package replay

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/base/allocs"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func startRecording(t *testing.T, path string) *Recorder {
	t.Helper()
	r, err := Record(path, "flappy", 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.Close() })
	return r
}

// Nothing is left for Close to do, so a kill, a panic or Ctrl-C can lose nothing.
func TestTheFileIsWholeBeforeEveryTick(t *testing.T) {
	path := filepath.Join(t.TempDir(), "моя игра.replay")
	recorder, err := Record(path, version1.Game, version1.Seed, version1.Saves)
	if err != nil {
		t.Fatal(err)
	}
	sofar := *version1
	sofar.Events = Events{}
	for sofar.End = 1; sofar.End <= version1.End; sofar.End++ {
		var events []loop.Event
		for event := range version1.At(sofar.End) {
			events = append(events, event.Event)
			sofar.Events.Add(event.Tick, event.Event)
		}
		recorder.Tick(events)
		expect.File(t, path, string(sofar.Bytes()))
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	expect.File(t, path, fixture(t))
}

func TestAnOlderFileStaysUntilThePlayerPlays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "good.replay")
	if err := os.WriteFile(path, []byte(fixture(t)), 0o644); err != nil {
		t.Fatal(err)
	}
	idle := startRecording(t, path)
	idle.Tick(nil)
	idle.Tick([]loop.Event{press(loop.KeyPause), press(loop.KeyBack)})
	idle.DropLastTick()
	if err := idle.Close(); err != nil || idle.Written() {
		t.Errorf("Close gave %v, and Written %v", err, idle.Written())
	}
	expect.File(t, path, fixture(t))

	played := startRecording(t, path)
	played.Tick([]loop.Event{press(loop.KeyPause)})
	played.Tick([]loop.Event{touch(-5, 999)})
	expect.File(t, path, head+"1 press pause\n2 touch 0 239\n2 end\n")
}

func TestDropLastTick(t *testing.T) {
	path := filepath.Join(t.TempDir(), "r")
	recorder := startRecording(t, path)
	recorder.Tick([]loop.Event{press(loop.KeyA | loop.KeyUp)})
	recorder.Tick([]loop.Event{press(loop.KeyBack)})
	recorder.DropLastTick()
	expect.File(t, path, head+"1 press a\n1 press up\n1 end\n")
}

func TestARecordingStopsAtTheLimitOfTheReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "r")
	recorder := startRecording(t, path)
	recorder.now.tick = MaxTick - 1
	for range 3 {
		recorder.Tick([]loop.Event{press(loop.KeyA)})
	}
	if err := recorder.Close(); err == nil || !strings.Contains(err.Error(), "holds the first 100000000 ticks") {
		t.Error(err)
	}
	expect.File(t, path, head+"100000000 press a\n100000000 end\n")
}

func TestAnOlderFileStaysIfTheLimitPassesBeforeAnyPlay(t *testing.T) {
	for limit, reach := range map[string]func(*Recorder){
		"ticks": func(r *Recorder) { r.now.tick = MaxTick },
		"bytes": func(r *Recorder) { r.pending = make([]byte, MaxBytes) },
	} {
		path := filepath.Join(t.TempDir(), "good.replay")
		if err := os.WriteFile(path, []byte(fixture(t)), 0o644); err != nil {
			t.Fatal(err)
		}
		recorder := startRecording(t, path)
		reach(recorder)
		recorder.Tick(nil)
		recorder.Tick([]loop.Event{press(loop.KeyA)})
		if err := recorder.Close(); !errors.Is(err, errTooLong) || recorder.Written() {
			t.Fatalf("%s: Close gave %v, and Written %v", limit, err, recorder.Written())
		}
		expect.File(t, path, fixture(t))
	}
}

func TestABadPathIsRefusedBeforePlay(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{dir: "name an ordinary file", filepath.Join(dir, "no", "r"): "make the folder"} {
		if _, err := Record(path, "flappy", 1, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestRecordingATickAllocatesNothing(t *testing.T) {
	recorder, events := startRecording(t, filepath.Join(t.TempDir(), "r")), []loop.Event{touch(1, 2)}
	if places := allocs.During(func() {
		for range 100 {
			recorder.Tick(events)
		}
	}); places != nil {
		t.Errorf("allocations at %q", places)
	}
}
