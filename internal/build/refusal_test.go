package build_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// pins gives a test program input and output that the compiler cannot see through.
const pins = `package main

import "device/avr"

func in() uint8   { return avr.GPIOR1.Get() }
func out(v uint8) { avr.GPIOR2.Set(v) }
func main() {
	for {
		tick()
	}
}
`

// gameFolder writes a module as a user would have it, under an awkward path.
func gameFolder(t *testing.T, tree string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "моя игра [1]")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(tree, source.Module) {
		if err := source.New(os.DirFS(testenv.Root(t))).CopyTo(filepath.Join(dir, "kit")); err != nil {
			t.Fatal(err)
		}
	}
	module := "module mygame\n\ngo 1.26.8\n"
	if strings.Contains(tree, source.Module) {
		module += fmt.Sprintf("\nrequire %[1]s v0.0.0\n\nreplace %[1]s => ./kit\n", source.Module)
	}
	for name, content := range map[string]string{"go.mod": module, "pins.go": pins, "game.go": "package main\n" + tree} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Each source marks the line that the refusal must name with "// here".
var refusals = []struct {
	name, source, what, advice string
	rig                        rig.Rig
}{
	{"make", `
		var kept []uint8
		func tick() {
			if in() == 0 {
				kept = make([]uint8, in()) // here
			}
			kept[in()] = in()
			out(kept[in()])
		}`, "allocates on the heap", "arrays of a fixed size", rig.UnoTFT},
	{"append", `
		var kept []uint8
		func tick() {
			out(1)
			kept = append(kept, in()) // here
			out(kept[in()])
		}`, "allocates on the heap", "append", rig.MegaTFT},
	{"joined strings", `
		var label = "a"
		func tick() {
			out(label[in()])
			label += "b" // here
		}`, "allocates on the heap", "joining", rig.UnoLCD},
	{"map", `
		var seen = map[uint8]uint8{}
		func tick() {
			seen[in()] = 1 // here
		}`, "", "a map", rig.MegaTFT},
	{"heap within a library", `
		import "strconv"
		func tick() {
			text := strconv.Itoa(int(in()) * 1000) // here
			out(text[in()])
		}`, "allocates on the heap", "scene.Number", rig.MegaTFT},
	{"goroutine", `
		func tick() {
			go out(1) // here
		}`, "starts a goroutine", "a step of it in each tick", rig.UnoTFT},
	{"channel", `
		var events chan uint8 // here
		func tick() { out(<-events) }`, "uses a channel", "a step of it in each tick", rig.UnoTFT},
	{"fmt", `
		import "fmt" // here
		func tick() { fmt.Println(in()) }`, "imports fmt", "//go:build !tinygo", rig.UnoTFT},
	{"fmt within a library", `
		import "encoding/json" // here
		func tick() { json.Valid(nil) }`, "imports encoding/json, which needs fmt", "//go:build !tinygo", rig.UnoTFT},
	{"time", `
		import "time" // here
		func tick() { time.Sleep(1) }`, "imports time", "Count ticks", rig.UnoTFT},
	{"float64", `
		var height float64
		func tick() {
			height = height*0.9 + float64(in()); out(uint8(height)) // here
		}`, "uses floating point", "Use integers", rig.UnoTFT},
	{"float64 with a compiler that has the routines", `
		//export __adddf3
		func add(a, b uint64) uint64 { return a ^ b }
		var height, step float64
		var kept = [2]*float64{&height, &step}
		func tick() {
			*kept[in()] = height + step // here
		}`, "uses floating point", "Use integers", rig.UnoTFT},
	{"a constant that only the desktop's int holds", `
		func tick() {
			n := 5000000000 // here
			out(uint8(n))
		}`, "", "sized type", rig.UnoTFT},
	{"recover", `
		func tick() {
			defer func() { recover() }() // here
		}`, "calls recover", "before it happens", rig.UnoTFT},
	{"a table that the compiler cannot fill", `
		import "github.com/pocketcade/pocketcade/flash"
		//go:section .progmem.lanes
		var lanes = [...]byte{1, 2, 3}
		var widths = [...]byte{4, 5, 6}
		var width = widths[flash.Byte(&lanes[0])] // here
		func tick() { out(width + flash.Byte(&lanes[in()])) }`, "Byte reads flash while", "Start method", rig.UnoLCD},
	{"reflection", `
		var things = [2]any{uint8(1), "two"}
		func tick() {
			if things[in()] == things[in()] { // here
				out(1)
			}
		}`, "compares or inspects interface values", "concrete", rig.UnoTFT},
	{"pixels on a character screen", `
		import _ "github.com/pocketcade/pocketcade/scene" // here
		func tick() {}`, "imports scene to draw pixels, and uno-lcd has only a character screen", "charlcd", rig.UnoLCD},
	{"RAM", `
		var world [3000]uint8 // here
		func tick() { world[int16(in())*9]++; out(world[in()]) }`, "main.world takes 3000 bytes", "and an Arduino Uno has 2048", rig.UnoTFT},
	{"RAM behind a pointer", `
		type game struct{ world [3000]uint8 }
		func newGame() *game { return &game{} }
		var theGame = newGame()
		func tick() { theGame.world[int16(in())*9]++; out(theGame.world[in()]) } // here
		`, "a value that package main makes at start-up takes 3000 bytes", "Use smaller arrays", rig.UnoTFT},
	{"no room for a stack", `
		var world [1950]uint8 // here
		func tick() { world[int16(in())*7]++; out(world[in()]) }`, "main.world takes 1950 bytes", "for the stack, which needs at least 128", rig.UnoTFT},
	{"a frame larger than the stack", `
		var world [1700]uint8
		//go:noinline
		func tick() { // here
			var a, b [250]uint8
			a[in()], b[in()] = in(), in()
			world[int16(in())*6]++
			out(a[in()] + b[in()] + world[in()])
		}`, "main.tick runs in a stack frame of 50", "smaller local arrays", rig.UnoTFT},
	{"flash", `
		import "github.com/pocketcade/pocketcade/flash"
		//go:section .progmem.art
		var art = [32000]uint8{1, 2} // here
		var shown = [2]*uint8{&art[0], &art[1]}
		func tick() { out(flash.Byte(shown[in()])) }`, "main.art takes 32000 bytes", "bytes of flash, and an Arduino Uno has 32256", rig.UnoTFT},
	{"art out of reach", `
		import "github.com/pocketcade/pocketcade/flash"
		//go:section .progmem.a
		var a = [30000]uint8{1} // here
		//go:section .progmem.b
		var b = [29000]uint8{2}
		//go:section .progmem.c
		var c = [9000]uint8{3}
		var shown = [3]*uint8{&a[0], &b[0], &c[0]}
		func tick() { out(flash.Byte(shown[in()])) }`, "main.a takes 30000 bytes", "only the first 65536 can be read", rig.MegaTFT},
	{"a slip of the keyboard", `
		func tick() {
			oot(1) // here
		}`, "", "undefined: oot", rig.UnoTFT},
}

func TestRefusalsNameTheLineAndTheWayRound(t *testing.T) {
	buildtest.NeedTinyGo(t)
	for _, refusal := range refusals {
		t.Run(refusal.name, func(t *testing.T) {
			t.Parallel()
			_, err := build.ForRig(t.Context(), build.Folder(gameFolder(t, refusal.source)), refusal.rig, build.Options{})
			if err == nil {
				t.Fatal("built")
			}
			t.Log(err)
			before, _, _ := strings.Cut(refusal.source, "// here")
			line := fmt.Sprintf("game.go:%d:", 2+strings.Count(before, "\n"))
			for _, want := range []string{strings.TrimSpace(line + " " + refusal.what), refusal.advice} {
				if !strings.Contains(err.Error(), want) {
					t.Errorf("the refusal lacks %q", want)
				}
			}
			if strings.Count(err.Error(), ".go:") != strings.Count(err.Error(), "game.go:")+strings.Count(err.Error(), "pins.go:") {
				t.Error("the refusal names a file that is not the game's")
			}
		})
	}
}

func TestFoldersThatHoldNoGame(t *testing.T) {
	buildtest.NeedTinyGo(t)
	loose := gameFolder(t, "func tick() {}")
	if err := os.Remove(filepath.Join(loose, "go.mod")); err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string]string{
		t.TempDir():                             "has no Go files",
		filepath.Join(testenv.Root(t), "scene"): "a game is a main package",
		loose:                                   "go.mod",
	} {
		if _, err := build.Link(t.Context(), build.Folder(dir), rig.UnoTFT, build.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", dir, err, want)
		}
	}
}

func TestAMegaIsOfferedOnlyIfTheGameWouldFitOne(t *testing.T) {
	buildtest.NeedTinyGo(t)
	for size, offered := range map[int]bool{4000: true, 20000: false} {
		tree := fmt.Sprintf("var big [%d]uint8\nfunc tick() { big[in()]++; out(big[in()]) }", size)
		_, err := build.ForRig(t.Context(), build.Folder(gameFolder(t, tree)), rig.UnoTFT, build.Options{})
		if err == nil || strings.Contains(err.Error(), "use a Mega") != offered {
			t.Errorf("%d bytes: got %v", size, err)
		}
	}
}
