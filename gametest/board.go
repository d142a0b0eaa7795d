package gametest

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// CheckOnBoard runs "pocketcade check" on the game in the test's own folder.
// It builds the game for a rig, such as "uno-tft" or "my.toml", and plays each
// replay file on a simulated board and on the desktop. With no replay it plays
// 2,000 ticks of random input, the same each time.
//
// The test fails at the first tick on which the two screens differ, on a crash,
// and if the stack does not fit. "go test -v" shows the late ticks and the
// stack's peak. It takes some seconds, and needs pocketcade on PATH, with the
// TinyGo of "pocketcade setup".
func CheckOnBoard(t testing.TB, rig string, replays ...string) {
	t.Helper()
	if len(replays) == 0 {
		replays = []string{""}
	}
	noteInputs(append([]string{rig}, replays...))
	for _, replay := range replays {
		// The pictures of a failure outlast the test, as Golden's do.
		dir, err := os.MkdirTemp("", "gametest-")
		if err != nil {
			t.Fatal(err)
		}
		// In a game's folder this runs the kit's program, which hands the work to the installed command.
		cmd := exec.CommandContext(t.Context(), "go", "run", "-buildvcs=false", "github.com/pocketcade/pocketcade",
			"check", ".", "--rig="+rig, "--replay="+replay, "--output="+dir)
		output, err := cmd.CombinedOutput()
		_ = os.Remove(dir) // if it is empty
		report := strings.TrimSuffix(strings.TrimSpace(string(output)), "\nexit status 1")
		if err != nil {
			t.Fatalf("%s: %v\n%s", strings.TrimSpace("pocketcade check "+replay), err, report)
		}
		t.Log(report)
	}
}

// noteInputs looks at what the check will read. "go test" reuses a pass until a file that the
// test itself looked at changes, and would not know of one that is compiled only for a board.
func noteInputs(files []string) {
	_ = filepath.WalkDir(".", func(path string, entry fs.DirEntry, _ error) error {
		if path != "." && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return nil
	})
	for _, file := range files {
		_, _ = os.Stat(file)
	}
}
