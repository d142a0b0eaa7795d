//go:build !wasm

package saves

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/base/allocs"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

// newHome returns the path of the save in a folder that holds text, if any.
func newHome(t *testing.T, text string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "мои игры")
	t.Setenv("POCKETCADE_HOME", dir)
	path := filepath.Join(dir, "saves.txt")
	if text != "" {
		expect.NoError(t, os.MkdirAll(dir, 0o755))
		expect.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return path
}

func openQuietly(t *testing.T) *Store {
	return Open(func(message string) { t.Error("warned:", message) })
}

func saved(t *testing.T, name string) record.Record {
	t.Helper()
	saves, err := Read()
	expect.NoError(t, err)
	return saves[name]
}

// playWithFault checks that a game plays on with its own scores, and is told once.
func playWithFault(t *testing.T, m medium, want string) {
	t.Helper()
	var warnings []string
	s := open(m, func(message string) { warnings = append(warnings, message) })
	for score := range uint32(3) {
		s.Store("flappy", &record.Record{Best: 20 + score}, 0)
	}
	s.Close()
	if s.Best("flappy") != 22 || len(warnings) != 1 || !strings.Contains(warnings[0], want) {
		t.Errorf("best %d, warnings %q; want 22 and %q", s.Best("flappy"), warnings, want)
	}
}

func TestASaveSurvivesARestart(t *testing.T) {
	path := newHome(t, "")
	openQuietly(t).Close()
	if _, err := os.Stat(filepath.Dir(path)); err == nil {
		t.Error("the folder was made with nothing to save")
	}
	s := openQuietly(t)
	for name, stored := range version1 {
		s.Store(name, &stored, 0)
	}
	s.Close()
	s.Close()
	expect.File(t, path, fixture(t))

	var stored record.Record
	s = openQuietly(t)
	defer s.Close()
	if s.Load("tictactoe", &stored); stored != version1["tictactoe"] {
		t.Errorf("loaded %v", stored)
	}
}

func TestAGameSeesNoOtherCopy(t *testing.T) {
	newHome(t, fixture(t))
	ours, theirs := openQuietly(t), openQuietly(t)
	start := ours.Snapshot()
	theirs.Store("flappy", &record.Record{Best: 99}, 0)
	theirs.Close()
	ours.Store("flappy", &record.Record{Best: 13}, 0)
	ours.Close()
	if start.Best("flappy") != 12 || ours.Best("flappy") != 13 || saved(t, "flappy").Best != 99 {
		t.Errorf("snapshot %v, ours %d, file %v", start["flappy"], ours.Best("flappy"), saved(t, "flappy"))
	}
}

func TestCopiesAtOnceLoseNoCount(t *testing.T) {
	newHome(t, "")
	const copies, rounds = 6, 40
	var playing sync.WaitGroup
	for copyNumber := range uint32(copies) {
		playing.Go(func() {
			s := openQuietly(t)
			defer s.Close()
			var stored record.Record
			s.Load("game", &stored)
			for range rounds {
				stored.Best = max(stored.Best, copyNumber)
				stored.Slots[0]++
				s.Store("game", &stored, 1)
				time.Sleep(time.Millisecond)
			}
		})
	}
	playing.Wait()
	if got, want := saved(t, "game"), (record.Record{Best: copies - 1, Slots: slots{copies * rounds}}); got != want {
		t.Errorf("saved %v, want %v", got, want)
	}
}

// TestSaveForEver is the program that TestAKillInMidWrite kills.
func TestSaveForEver(t *testing.T) {
	if os.Getenv("SAVE_FOR_EVER") == "" {
		return
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		s := openQuietly(t)
		best := s.Best("flappy") + 1
		s.Store("flappy", &record.Record{Best: best}, 0)
		s.Close()
		fmt.Println(best)
	}
}

func TestAKillInMidWrite(t *testing.T) {
	newHome(t, fixture(t))
	for kill := range 40 {
		child := exec.Command(os.Args[0], "-test.run=^TestSaveForEver$")
		child.Env = append(os.Environ(), "SAVE_FOR_EVER=1")
		output, err := child.StdoutPipe()
		expect.NoError(t, err)
		expect.NoError(t, child.Start())
		var written uint32
		_, err = fmt.Fscanln(bufio.NewReader(output), &written)
		time.Sleep(time.Duration(kill) * 137 * time.Microsecond)
		expect.NoError(t, child.Process.Kill())
		_ = child.Wait()
		expect.NoError(t, err)
		if saved(t, "flappy").Best < written || saved(t, "tictactoe") != version1["tictactoe"] {
			t.Fatalf("after kill %d, flappy has %v of %d, and tictactoe %v", kill, saved(t, "flappy"), written, saved(t, "tictactoe"))
		}
	}
}

func TestADamagedSaveIsKept(t *testing.T) {
	path := newHome(t, "?")
	for copies, damaged := range []string{"pocketcade save 1\nflappy 9", "\x00\x00\x00", ""} {
		expect.NoError(t, os.WriteFile(path, []byte(damaged), 0o644))
		if err := Forget("flappy"); err == nil {
			t.Error("Forget changed a damaged save")
		}
		expect.File(t, path, damaged)

		kept := playersMedium().name((&damagedError{text: []byte(damaged)}).copySuffix())
		playWithFault(t, playersMedium(), "it is copied to "+kept)
		expect.File(t, kept, damaged)
		expect.File(t, path, "pocketcade save 1\nflappy 22\nend\n")
		if all, _ := filepath.Glob(strings.TrimSuffix(path, ".txt") + "-damaged-*"); len(all) != copies+1 {
			t.Errorf("the copies are %q", all)
		}
	}
}

func TestASaveFromATextEditorIsReadOrKept(t *testing.T) {
	const text = "pocketcade save 1\r\nflappy 90\r\nend\r\n"
	wide := strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, marked := range []string{"\ufeff" + text, "\xff\xfe" + wide} {
		if newHome(t, marked); saved(t, "flappy").Best != 90 {
			t.Errorf("%q gives %v", marked, saved(t, "flappy"))
		}
	}
	newHome(t, wide)
	playWithFault(t, playersMedium(), "save it as UTF-8")
	expect.File(t, playersMedium().name((&damagedError{text: []byte(wide)}).copySuffix()), wide)
}

func TestASaveThatIsNotOursToReadIsLeftAlone(t *testing.T) {
	for want, text := range map[string]string{
		"from a newer Pocketcade": "pocketcade save 2\nflappy best=9\n",
		"larger than 1 MiB":       strings.Repeat("\n", maxBytes+1),
	} {
		path := newHome(t, text)
		playWithFault(t, playersMedium(), want)
		expect.File(t, path, text)
	}
}

func TestASaveDamagedDuringPlayLosesNoScoreThatWasRead(t *testing.T) {
	path := newHome(t, "pocketcade save 1\nflappy 90\ntictactoe 2 7\nend\n")
	var warnings []string
	s := Open(func(message string) { warnings = append(warnings, message) })
	expect.NoError(t, os.WriteFile(path, []byte("?"), 0o644))
	s.Store("tictactoe", &record.Record{Best: 2, Slots: slots{8}}, 1)
	s.Store("tictactoe", &record.Record{Best: 2, Slots: slots{9}}, 1)
	s.Close()
	expect.File(t, path, "pocketcade save 1\nflappy 90\ntictactoe 2 9\nend\n")
	kept := playersMedium().name((&damagedError{text: []byte("?")}).copySuffix())
	if expect.File(t, kept, "?"); len(warnings) != 1 || !strings.Contains(warnings[0], kept) || strings.Contains(warnings[0], "no saved scores") {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestANewerSaveWrittenDuringPlayIsLeftAlone(t *testing.T) {
	path, warned := newHome(t, fixture(t)), 0
	s := Open(func(string) { warned++ })
	expect.NoError(t, os.WriteFile(path, []byte("pocketcade save 2\n"), 0o644))
	s.Store("flappy", &record.Record{Best: 13}, 0)
	s.Close()
	if expect.File(t, path, "pocketcade save 2\n"); warned != 1 {
		t.Errorf("warned %d times", warned)
	}
}

func TestAHomeThatIsNoFolder(t *testing.T) {
	path := newHome(t, "not a folder")
	t.Setenv("POCKETCADE_HOME", path)
	playWithFault(t, playersMedium(), "POCKETCADE_HOME")
	expect.File(t, path, "not a folder")

	for _, name := range []string{"POCKETCADE_HOME", "XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, "")
	}
	playWithFault(t, playersMedium(), "there is no folder for saves")
}

func TestAStuckCopyHoldsUpNeitherATickNorTheExit(t *testing.T) {
	path := newHome(t, fixture(t))
	m := folder{dir: filepath.Dir(path), lockWait: 20 * time.Millisecond}
	unlock, err := m.lock()
	expect.NoError(t, err)
	defer unlock()
	playWithFault(t, m, "another Pocketcade is holding")
	expect.File(t, path, fixture(t))
}

func TestStoreAllocatesNothingAndWaitsForNoWriter(t *testing.T) {
	s := &Store{seen: record.Memory{}, unwritten: map[string]change{}, changed: func() {}}
	var stored record.Record
	s.Store("flappy", &stored, 0) // a game's first makes room for it
	if places := allocs.During(func() {
		for stored.Best = range 100 {
			s.Store("flappy", &stored, 0)
		}
	}); places != nil {
		t.Errorf("allocations at %q", places)
	}
}

func TestTheLargestValuesAreMergedAndStoredWhole(t *testing.T) {
	newHome(t, "")
	largest := record.Record{Best: math.MaxUint32}
	for slot := range largest.Slots {
		largest.Slots[slot] = math.MaxUint16
	}
	first, second := openQuietly(t), openQuietly(t)
	first.Store("flappy", &largest, math.MaxUint16)
	first.Close()
	second.Store("flappy", &record.Record{Best: math.MaxInt32, Slots: slots{0: 1, 15: math.MaxUint16}}, math.MaxUint16)
	second.Close()
	if got := saved(t, "flappy"); got != largest {
		t.Errorf("got %v", got)
	}
}
