package art

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func tuneSource(t *testing.T, files map[string]string) (string, error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	paths, _, err := Expand([]string{dir})
	if err != nil {
		return "", err
	}
	assets, err := Convert(paths, Options{})
	if err != nil {
		return "", err
	}
	source, err := Source("main", assets)
	return string(source), err
}

func TestAFoldersTunesAreNamedAndOtherTextIsLeft(t *testing.T) {
	source, err := tuneSource(t, map[string]string{
		"Title.RTTTL": "ignored:d=4:c",
		"songs.txt":   "Game over:d=4:c\n1up:d=4:e",
		"credits.txt": "Music: me\nArt: you",
	})
	if err != nil || strings.Count(source, "game.NewTune(") != 3 {
		t.Fatalf("%v\n%s", err, source)
	}
	for _, want := range []string{"var titleTune =", "var gameOverTune =", "var tune1upTune =", `/game"`} {
		if !strings.Contains(source, want) {
			t.Errorf("no %s in\n%s", want, source)
		}
	}
}

func TestABadTuneInAFolderIsNotPassedOver(t *testing.T) {
	for text, want := range map[string]string{
		"a:d=4:c,x":        "songs.txt: line 1, column 9",
		"a:d=4:c\nA:d=4:e": "lines 1 and 2 would both be named aTune",
	} {
		if _, err := tuneSource(t, map[string]string{"songs.txt": text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
