package saves

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

type slots = [game.Slots]uint16

var version1 = record.Memory{
	"flappy":    {Best: 12},
	"my-game_2": {Best: math.MaxUint32, Slots: slots{15: math.MaxUint16}},
	"tictactoe": {Slots: slots{3, 0, 7}},
}

func fixture(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestVersion1(t *testing.T) {
	clean := fixture(t)
	if text, err := encode(version1); err != nil || string(text) != clean {
		t.Errorf("wrote %q, %v", text, err)
	}
	for _, text := range []string{clean, strings.ReplaceAll(clean, "\n", "\r\n\r\n")} {
		if got, err := decode([]byte(text)); err != nil || !cmp.Equal(got, version1) {
			t.Errorf("read %v, %v", got, err)
		}
	}
}

func TestASaveCutAtAnyByteIsNoticed(t *testing.T) {
	whole := strings.TrimSpace(fixture(t))
	for length := range len(whole) {
		if got, err := decode([]byte(whole[:length])); err == nil {
			t.Errorf("%q was read as %v", whole[:length], got)
		}
	}
}

func TestDamageGetsItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"a 1\na 2\nend":                   "line 3: a comes twice",
		"a\nend":                          "line 2: a should have a best score",
		"a -1\nend":                       `line 2: "-1" is not a score`,
		"a 1 65536\nend":                  `line 2: "65536" is not a number`,
		"a/b 1\nend":                      "line 2: \"a/b\" cannot be a game's name",
		"end\na 1":                        "line 3: something follows 'end'",
		"a 1 " + strings.Repeat("1 ", 17): "line 2: a should have a best score and up to 16 slots",
	} {
		if _, err := decode([]byte("pocketcade save 1\n" + body)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", body, err, want)
		}
	}
	if _, err := decode([]byte("pocketcade save 2 packed\n\x00\x01")); !errors.Is(err, newerError{}) {
		t.Errorf("a newer version gave %v", err)
	}
}

func TestWhatIsWrittenCanBeRead(t *testing.T) {
	largest := record.Record{Best: math.MaxUint32}
	for slot := range largest.Slots {
		largest.Slots[slot] = math.MaxUint16
	}
	saves := record.Memory{"end": largest}
	for i := 1; i < maxGames; i++ {
		saves[fmt.Sprintf("%016d", i)] = largest
	}
	text, err := encode(saves)
	if got, readErr := decode(text); err != nil || readErr != nil || len(text) > maxBytes || len(got) != maxGames {
		t.Errorf("%d bytes, %d games: %v, %v", len(text), len(got), err, readErr)
	}
	saves["one-more"] = largest
	for _, refused := range []record.Memory{saves, {"two words": largest}} {
		if _, err := encode(refused); err == nil {
			t.Errorf("a save of %d games was written", len(refused))
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(fixture(f)))
	f.Add([]byte("pocketcade save 2\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		saves, err := decode(text)
		if err != nil || len(saves) > maxGames {
			return
		}
		written, err := encode(saves)
		again, readErr := decode(written)
		if err != nil || readErr != nil || !bytes.HasSuffix(written, []byte("\nend\n")) {
			t.Fatal(err, readErr)
		}
		for name, stored := range saves {
			if again[name] != stored {
				t.Fatalf("%s became %v, not %v", name, again[name], stored)
			}
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	for _, games := range []int{40, 400, 4000} {
		saves := record.Memory{}
		for i := range games {
			saves[fmt.Sprint("game", i)] = record.Record{Best: 1000, Slots: slots{1, 2, 3}}
		}
		text, err := encode(saves)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := decode(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
