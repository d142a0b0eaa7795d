package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func goodFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "мой файл.hex")
	if err := os.WriteFile(path, []byte("good"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	path, broken := goodFile(t), errors.New("broken")
	err := Stream(path, func(w io.Writer) error {
		if _, err := w.Write(make([]byte, 100_000)); err != nil {
			return err
		}
		expect.File(t, path, "good") // what a kill at this moment would leave
		return broken
	})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	expect.File(t, path, "good")
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWriteKeepsLinksAndModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and modes")
	}
	path, link := goodFile(t), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.Symlink(path, link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	expect.File(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the mode changed: %v, %v", info, err)
	}
}

func TestErrorsNameThePathThatWasAskedFor(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{dir: "it is a folder", filepath.Join(dir, "no", "f"): "make the folder"} {
		err := Write(path, nil)
		if err == nil || !strings.Contains(err.Error(), "cannot write "+path+": ") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), ".pocketcade-") {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
