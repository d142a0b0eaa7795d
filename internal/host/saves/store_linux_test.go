package saves

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestAFullDisk(t *testing.T) {
	testenv.InOwnProcess(t, func() {
		for _, text := range []string{fixture(t), "a damaged save, with no room for its copy"} {
			path := newHome(t, text)
			testenv.WithFullDisk(t, 35, func() { playWithFault(t, playersMedium(), "saves") })
			expect.File(t, path, text)
		}
	})
}

func TestWhatAFullDiskRefusedIsWrittenLaterAndOnce(t *testing.T) {
	testenv.InOwnProcess(t, func() {
		newHome(t, fixture(t))
		s := &Store{changed: func() {}, medium: playersMedium(), warn: func(string) {}, seen: record.Memory{}, unwritten: map[string]change{}}
		s.Store("tictactoe", &record.Record{Slots: slots{1}}, 1)
		testenv.WithFullDisk(t, 0, s.flush)
		s.Store("tictactoe", &record.Record{Slots: slots{2}}, 1)
		s.flush()
		s.flush()
		if got := saved(t, "tictactoe"); got.Slots != (slots{5, 0, 7}) {
			t.Errorf("saved %v", got)
		}
	})
}

func TestNoPermission(t *testing.T) {
	for name, modes := range map[string]struct{ folder, file os.FileMode }{
		"read-only folder": {0o555, 0o666}, "read-only file": {0o777, 0o444}, "unreadable file": {0o777, 0o222},
	} {
		t.Run(name, func(t *testing.T) {
			text := fixture(t)
			path := newHome(t, text)
			dir := filepath.Dir(path)
			t.Chdir(dir) // another user cannot get here by the whole path
			expect.NoError(t, os.Chmod(path, modes.file))
			expect.NoError(t, os.Chmod(dir, modes.folder))
			testenv.WithoutRoot(t, func() { playWithFault(t, folder{dir: ".", lockWait: lockWait}, "permission denied") })
			expect.NoError(t, os.Chmod(dir, 0o755))
			expect.NoError(t, os.Chmod(path, 0o644))
			expect.File(t, path, text)
		})
	}
}
