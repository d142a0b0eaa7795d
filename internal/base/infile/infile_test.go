package infile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestReadHoldsToTheLimitAndLeavesThePathOut(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "мой файл")
	if err := os.WriteFile(path, []byte("four"), 0o644); err != nil {
		t.Fatal(err)
	}
	if data, err := Read(path, 4); err != nil || string(data) != "four" {
		t.Errorf("at the limit: %q, %v", data, err)
	}
	faults := map[string]error{path: ErrTooLarge, dir: ErrFolder, path + "2": fs.ErrNotExist}
	if runtime.GOOS == "linux" {
		faults["/dev/zero"] = ErrTooLarge // it has no size, and no end
	}
	for path, want := range faults {
		if _, err := Read(path, 3); !errors.Is(err, want) || strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
}

func TestTextIsUTF8UnlessItsMarkSaysOtherwise(t *testing.T) {
	path := filepath.Join(t.TempDir(), "text")
	read := func(data string) ([]byte, error) {
		if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
		return ReadText(path, 100)
	}
	for data, want := range map[string]string{
		"aя": "aя", "\ufeffaя": "aя", "\xff\xfea\x00\x4f\x04": "aя", "\xfe\xff\x00a\x04\x4f": "aя", "": "", "a": "a", "\ufeff": "", "\xff\xfe": "",
	} {
		if got, err := read(data); err != nil || string(got) != want {
			t.Errorf("%q reads as %q, %v", data, got, err)
		}
	}
	for data, line := range map[string]string{
		"a\x00\x4f\x04": "line 1: ", "\x00a\x04\x4f": "line 1: ", "\xff\xfe\x00\x00a\x00\x00\x00": "line 1: ",
		"a\r\ncaf\xe9\r\n": "line 2: ", "\ufeff\n\n\xd1": "line 3: ",
	} {
		if _, err := read(data); !errors.Is(err, ErrNotText) || !strings.HasPrefix(err.Error(), line) {
			t.Errorf("%q gives %v, want a refusal of %s", data, err, line)
		}
	}
}
