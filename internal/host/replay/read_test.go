package replay

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

const head = "pocketcade replay 1\ngame flappy\nseed 1\n"

func press(key loop.Key) loop.Event { return loop.Event{Kind: loop.EventPress, Key: key} }

func touch(x, y int16) loop.Event { return loop.Event{Kind: loop.EventTouch, X: x, Y: y} }

var version1 = &Replay{
	Game: "flappy", Seed: game.MaxSeed, End: 900,
	Saves: record.Memory{"flappy": {Best: 12}, "tictactoe": {Slots: [game.Slots]uint16{3, 0, 65535}}},
	Events: EventsOf([]Event{
		{1, press(loop.KeyA)}, {1, loop.Event{Kind: loop.EventRelease, Key: loop.KeyA}},
		{2, press(loop.KeyB)},
		{3, press(loop.KeyUp)}, {3, press(loop.KeyDown)}, {3, press(loop.KeyLeft)}, {3, press(loop.KeyRight)},
		{9, press(loop.KeyPause)}, {10, press(loop.KeyBack)},
		{20, touch(160, 120)}, {21, touch(319, 0)}, {22, loop.Event{Kind: loop.EventLift}},
	}...),
}

func fixture(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/version1.replay")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestVersion1IsWrittenAsItsFixture(t *testing.T) {
	if diff := cmp.Diff(fixture(t), string(version1.Bytes())); diff != "" {
		t.Error(diff)
	}
}

func TestEveryWayOfTypingReadsTheSame(t *testing.T) {
	clean := fixture(t)
	swap := func(from, to string) string { return strings.ReplaceAll(clean, from, to) }
	typed := map[string]string{
		"clean":            clean,
		"CRLF":             swap("\n", "\r\n"),
		"CR":               swap("\n", "\r"),
		"CR CR LF":         swap("\n", "\r\r\n"),
		"tabs":             swap(" ", "\t"),
		"columns":          swap(" ", "   "),
		"no-break spaces":  swap(" ", "\u00a0"),
		"upper case":       strings.ToUpper(clean),
		"blank lines":      "\n \n" + swap("\n", "\n\t\n\n"),
		"indented":         swap("\n", " \n  "),
		"comments":         "# 鳥 é\n" + swap("\n", "# 1 end\n"),
		"no final newline": strings.TrimSpace(clean),
		"leading zeros":    swap("\n2", "\n002"),
		"very many zeros":  swap("\n2", "\n"+strings.Repeat("0", 500)+"2"),
	}
	encodings := map[string]func(string) (string, error){
		"UTF-8":             unicode.UTF8.NewEncoder().String,
		"UTF-8 with BOM":    unicode.UTF8BOM.NewEncoder().String,
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String,
	}
	for style, text := range typed {
		for encoding, encode := range encodings {
			data, err := encode(text)
			if err != nil {
				t.Fatal(err)
			}
			got, err := Parse("f", []byte(data))
			if diff := cmp.Diff(version1, got, cmpopts.IgnoreFields(Replay{}, "GameLine")); err != nil || diff != "" {
				t.Errorf("%s in %s: %v\n%s", style, encoding, err, diff)
			}
		}
	}
}

var mistakes = []struct{ text, want string }{
	{"", "f:1: this is not a replay"},
	{"\x89PNG\r\n", "f:1: this is not UTF-8 text"},
	{"p\x00o\x00", "f:1: this is not UTF-8 text"},
	{"pocketcade replay 1\n# caf\xe9\n", "f:2: this is not UTF-8 text"},
	{"# mine\ngame flappy\n", "f:2: this is not a replay"},
	{"pocketcade replay 0\n", "f:1: this is not a replay"},
	{"pocketcade replay 2\n", "f:1: the replay is version 2"},
	{"pocketcade replay 1\nseed 1\n1 end", "f:3: the game is not named"},
	{"pocketcade replay 1\ngame a\n1 end", "f:3: there is no seed"},
	{"pocketcade replay 1\ngame ../a\n", `f:2: "../a" cannot be a game's name`},
	{"pocketcade replay 1\ngame my game\n", "f:2: 'game' takes one value"},
	{"pocketcade replay 1\nseed 0\n", `f:2: seed "0" must be a whole number from 1 to 2147483646`},
	{"pocketcade replay 1\nseed 2147483647\n", `f:2: seed "2147483647" must be`},
	{head + "seed 2\n", "f:4: this is a second 'seed' line"},
	{head + "game b\n", "f:4: this is a second 'game' line"},
	{head + "sede 2\n", `f:4: unknown line "sede": did you mean seed?`},
	{head + "save a\n", "f:4: 'save' takes a game's name and its save"},
	{head + "save a 0c\n", "f:4: the save has 2 digits"},
	{head + "save a " + strings.Repeat("0", 76), "f:4: the save has 76 digits"},
	{head + "save a 0000000g\n", `f:4: the save "0000000g" is not hexadecimal`},
	{head + "save a 00000001\nsave A 00000002", "f:5: this is a second save for a"},
	{head + "1 lift\nsave a 00000001", "f:5: the 'save' line must come before the first event"},
	{head + "0 press a\n", `f:4: tick "0" must be a whole number from 1 to 100000000`},
	{head + "-1 press a\n", `f:4: tick "-1" must be`},
	{head + "1,000 press a\n", `f:4: tick "1,000" must be`},
	{head + "1.5 press a\n", `f:4: tick "1.5" must be`},
	{head + "100000001 end\n", `f:4: tick "100000001" must be`},
	{head + "4294967297 end\n", `f:4: tick "4294967297" must be`},
	{head + "5 lift\r\n\r\n4 end\r\n", "f:6: tick 4 comes after tick 5"},
	{head + "5\n", "f:4: tick 5 has no action"},
	{head + "end\n", "f:4: 'end' needs a tick in front of it, as in '1 end'"},
	{head + "1 pres a\n", `f:4: unknown action "pres": did you mean press?`},
	{head + "1 press space\n", `f:4: unknown button "space": choose a, b, up`},
	{head + "1 press a b\n", "f:4: 'press' takes one button"},
	{head + "1 release\n", "f:4: 'release' takes one button"},
	{head + "1 touch 1,2\n", "f:4: 'touch' takes x and y"},
	{head + "1 touch 1 2 3 4 5\n", "f:4: 'touch' takes x and y"},
	{head + "1 touch 320 0\n", `f:4: x "320" must be a whole number from 0 to 319`},
	{head + "1 touch 0 240\n", `f:4: y "240" must be a whole number from 0 to 239`},
	{head + "1 lift now\n", `f:4: 'lift' takes nothing after it, but has "now"`},
	{head + "1 end\n2 lift\n", "f:5: this line comes after the 'end' line"},
	{head + "7 lift\n\n", "f:4: the replay stops with no 'end' line: add one such as '107 end'"},
	{head + "1" + strings.Repeat("0", 500) + " end", `f:4: tick "1000`},
	{head + "1 " + strings.Repeat("x", 1<<16), `f:4: unknown action "xxx`},
}

func TestAMistakeGetsItsFileLineAndCause(t *testing.T) {
	for _, mistake := range mistakes {
		_, err := Parse("f", []byte(mistake.text))
		if err == nil || !strings.HasPrefix(err.Error(), mistake.want) || len(err.Error()) > 200 {
			t.Errorf("%.90q: got %.300v, want %s", mistake.text, err, mistake.want)
		}
	}
}

func TestLimits(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	var err error
	allocations := testing.AllocsPerRun(20, func() { _, err = ReadFile(path) })
	if err == nil || !strings.Contains(err.Error(), "larger than 64 MiB") || allocations > 15 {
		t.Errorf("got %v after %v allocations", err, allocations)
	}

	text := []byte(head)
	for i := range maxSaves + 1 {
		text = fmt.Appendf(text, "save g%d 00000001\n", i)
	}
	if _, err := Parse("f", text); err == nil || !strings.Contains(err.Error(), "f:4100: there are more than 4096 saves") {
		t.Error(err)
	}
}

func TestAt(t *testing.T) {
	for tick, want := range map[uint32]int{1: 2, 3: 4, 4: 0, 22: 1, 900: 0} {
		if got := slices.Collect(version1.At(tick)); len(got) != want || want > 0 && got[0].Tick != tick {
			t.Errorf("tick %d has %v, want %d events", tick, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(fixture(f)))
	f.Add([]byte("\xff\xfep\x00o\x00"))
	for _, mistake := range mistakes[:len(mistakes)-1] {
		f.Add([]byte(mistake.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Parse("f", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:") || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("the error %q is not one plain line with a place", err)
			}
			return
		}
		again, err := Parse("f", r.Bytes())
		if err != nil || !bytes.Equal(again.Bytes(), r.Bytes()) || !cmp.Equal(again.Events, r.Events) {
			t.Fatalf("what was read does not survive being written: %v\n%s", err, r.Bytes())
		}
	})
}

// BenchmarkParse shows linear time as the same MB/s at each size.
func BenchmarkParse(b *testing.B) {
	kinds := slices.Collect(version1.Events.All())
	for _, lines := range []uint32{10_000, 100_000, 1_000_000} {
		r := Replay{Game: "flappy", Seed: 1, End: lines}
		for tick := range lines {
			r.Events.Add(tick+1, kinds[tick%12].Event)
		}
		text := r.Bytes()
		b.Run(fmt.Sprint(lines, "-lines"), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := Parse("f", text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
