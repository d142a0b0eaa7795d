//go:build unix

package atomicfile

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func namesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	expect.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestTheNextWriteRemovesWhatAKillLeft(t *testing.T) {
	const variable = "ATOMICFILE_DIE_WRITING"
	if path := os.Getenv(variable); path != "" {
		_ = Stream(path, func(io.Writer) error {
			_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
			select {}
		})
	}
	dir := t.TempDir()
	for range 3 {
		victim := exec.Command(os.Args[0], "-test.run="+t.Name())
		victim.Env = append(os.Environ(), variable+"="+filepath.Join(dir, "saves.txt"))
		expect.Error(t, victim.Run(), "killed")
		if left := namesIn(t, dir); len(left) != 1 {
			t.Fatalf("want only the last kill's draft, got %q", left)
		}
	}
	expect.NoError(t, Write(filepath.Join(dir, "other"), nil))
	if left := namesIn(t, dir); !slices.Equal(left, []string{"other"}) {
		t.Errorf("the folder holds %q", left)
	}
}

func TestADraftThatIsBeingWrittenStays(t *testing.T) {
	dir := t.TempDir()
	expect.NoError(t, Stream(filepath.Join(dir, "slow"), func(w io.Writer) error {
		expect.NoError(t, Write(filepath.Join(dir, "quick"), nil))
		_, err := io.WriteString(w, "whole")
		return err
	}))
	expect.File(t, filepath.Join(dir, "slow"), "whole")
}

func TestOnlyAbandonedDraftsAreSwept(t *testing.T) {
	dir := t.TempDir()
	const old = abandonedAge + time.Hour
	for _, file := range []struct {
		name  string
		age   time.Duration
		stays bool
	}{
		{".pocketcade-ABCDEFGH23.draft", 0, false},
		{".pocketcade-ABCDEFGH23.tmp", old, false},
		{".pocketcade-ABCDEFGH24.tmp", time.Hour, true}, // an older version may be writing it
		{".pocketcade-notes.tmp", old, true},
		{".pocketcade-ABCDEFGH23.draft.txt", old, true},
		{"my.pocketcade-ABCDEFGH23.draft", old, true},
		{"level.tmp", old, true},
	} {
		path, written := filepath.Join(dir, file.name), time.Now().Add(-file.age)
		expect.NoError(t, os.WriteFile(path, nil, 0o644))
		expect.NoError(t, os.Chtimes(path, written, written))
		if Sweep(dir); slices.Contains(namesIn(t, dir), file.name) != file.stays {
			t.Errorf("%s, %v old: want it to stay: %v", file.name, file.age, file.stays)
		}
	}
}
