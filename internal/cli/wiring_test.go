package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/rig/wiring"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
)

func TestWiringPrintsOrDraws(t *testing.T) {
	t.Chdir(t.TempDir())
	if stdout, stderr, status := runWithoutSource("wiring", "--rig", "UNO-LCD"); status != 0 || stdout != wiring.Text(rig.UnoLCD) {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
	const file = "моя схема.svg"
	if _, stderr, status := runWithoutSource("wiring", "--rig", "mega-tft", "-o", file); status != 0 {
		t.Fatal(stderr)
	}
	if !bytes.Equal(expect.Contents(t, file), wiring.SVG(rig.MegaTFT)) {
		t.Error("the file is not the rig's diagram")
	}
}

func TestWiringTakesARigFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("my.toml", []byte(rigtest.StockFile), 0o644); err != nil {
		t.Fatal(err)
	}
	if stdout, stderr, status := runWithoutSource("wiring", "--rig", "my.toml"); status != 0 || stdout != wiring.Text(rigtest.Parse(rigtest.StockFile)) {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
}

func TestWiringRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"wiring":                           "say which rig with --rig",
		"wiring uno-lcd":                   "say which rig with --rig",
		"wiring --rig uno":                 "uno-tft",
		"wiring --rig uno-lcd a.svg":       "name the diagram's file with -o",
		"wiring --rig uno-lcd -o a.jpg":    "name it uno-lcd.svg",
		"wiring --rig uno-lcd -o no/a.svg": "make the folder no first",
	} {
		if _, stderr, status := runWithoutSource(strings.Fields(line)...); status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, %q; want %q", line, status, stderr, want)
		}
	}
	if files, err := os.ReadDir("."); err != nil || len(files) > 0 {
		t.Errorf("left behind: %v, %v", files, err)
	}
}
