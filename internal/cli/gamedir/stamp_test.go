package gamedir

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func TestTheStampIsWrittenAndReadAsInTheFixture(t *testing.T) {
	fixture := expect.Contents(t, "testdata/version1.txt")
	kit := stamped(Files{"LICENSE": {}, "game/game.go": []byte("package game\r\n")}, "v0.3.0+0123456789abcdef", time.Date(2026, 12, 29, 8, 0, 0, 0, time.UTC))
	expect.File(t, "testdata/version1.txt", string(kit.Files[stampFile]))
	for _, text := range [][]byte{fixture, append([]byte("\ufeff"), bytes.ReplaceAll(fixture, []byte("\n"), []byte(" \r\n\r\n"))...)} {
		if s, err := parseStamp(text); err != nil || !bytes.Equal(s.encode(), fixture) {
			t.Errorf("%q was read as %v (%v)", text, s, err)
		}
	}
	if _, err := parseStamp([]byte("pocketcade kit 2\n")); !errors.Is(err, errLaterFormat) {
		t.Error(err)
	}
	_, err := parseStamp(bytes.Replace(fixture, []byte("version"), []byte("<<<<<<< HEAD\nversion"), 1))
	expect.Error(t, err, "line 2")
	_, err = parseStamp(bytes.TrimSuffix(fixture, []byte("end\n")))
	expect.Error(t, err, "missing")
}

func TestADamagedStampIsRefusedOrCanBeWrittenAgain(t *testing.T) {
	fixture := expect.Contents(t, "testdata/version1.txt")
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, len(fixture)).Draw(t, "from")
		to := rapid.IntRange(from, min(from+30, len(fixture))).Draw(t, "to")
		checkStamp(t, slices.Concat(fixture[:from], []byte(rapid.StringMatching(`[ \n./0-9a-z]{0,3}`).Draw(t, "typed")), fixture[to:]))
	})
}

func FuzzStamp(f *testing.F) {
	f.Add(expect.Contents(f, "testdata/version1.txt"))
	f.Fuzz(func(t *testing.T, text []byte) { checkStamp(t, text) })
}

// checkStamp wants text to be refused, or to give a stamp that can be written and read again.
func checkStamp(t rapid.TB, text []byte) {
	t.Helper()
	s, err := parseStamp(text)
	if err != nil {
		return
	}
	if again, err := parseStamp(s.encode()); err != nil || !bytes.Equal(again.encode(), s.encode()) {
		t.Fatalf("%s: %v", s.encode(), err)
	}
}
