package cli

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// simFolder is a place for a test's files, where no saves may appear.
type simFolder struct {
	t   *testing.T
	dir string
}

func newSimFolder(t *testing.T) simFolder {
	f := simFolder{t, t.TempDir()}
	t.Setenv("POCKETCADE_HOME", f.path("saves"))
	t.Cleanup(func() {
		if _, err := os.Stat(f.path("saves")); err == nil {
			t.Error("a headless run touched the saves")
		}
	})
	return f
}

func (f simFolder) path(name string) string { return filepath.Join(f.dir, "плата "+name) }

func (f simFolder) file(name string, content []byte) string {
	if err := os.WriteFile(f.path(name), content, 0o644); err != nil {
		f.t.Fatal(err)
	}
	return f.path(name)
}

func (f simFolder) replay(game, events string) string {
	return f.file(game+".replay", []byte("pocketcade replay 1\ngame "+game+"\nseed 7\n"+events))
}

func TestSimWritesThePictureThatReplayDoes(t *testing.T) {
	f := newSimFolder(t)
	options := build.Options{Settings: patch.Settings{Panel: settings.PanelILI9341}}
	image := f.file("f.hex", ihex.Encode(buildtest.Shipped(t, "flappy", rig.MegaTFT, options).Flash))
	taps := f.replay("flappy", "save flappy 0000002a\n1 press a\n1 release a\n20 touch 160 120\n22 lift\n40 end\n")
	expect.Mentions(t, succeed(t, "sim", image, "--rig", "MEGA-TFT", "--orientation", "5", "--replay", taps, "--png", f.path("board.png")),
		"end tick 40", "CPU", "stack")
	succeed(t, "replay", taps, "--png", f.path("desktop.png"))
	if !bytes.Equal(expect.Contents(t, f.path("board.png")), expect.Contents(t, f.path("desktop.png"))) {
		t.Error("the board's picture is not the desktop's")
	}
}

func TestReplayShowsASmallRigAsSimDoes(t *testing.T) {
	f := newSimFolder(t)
	oled, err := rig.Find("uno-oled")
	expect.NoError(t, err)
	image := f.file("r.hex", ihex.Encode(buildtest.Shipped(t, "runner", oled, build.Options{}).Flash))
	// The rig has no touch, so the finger presses A.
	taps := f.replay("runner", "2 touch 310 230\n3 lift\n30 end\n")
	succeed(t, "sim", image, "--rig", oled.Name, "--replay", taps, "--png", f.path("board.png"))
	succeed(t, "replay", taps, "--rig", oled.Name, "--png", f.path("desktop.png"))
	if !bytes.Equal(expect.Contents(t, f.path("board.png")), expect.Contents(t, f.path("desktop.png"))) {
		t.Error("the two pictures differ")
	}
}

func TestSimRunsASketchAndStopsABadOne(t *testing.T) {
	f := newSimFolder(t)
	taps, picture := f.replay("sketch", "20 touch 100 50\n21 press left\n22 end\n"), f.path("end.png")
	args := func(board rig.Board, source string) []string {
		image := f.file("sketch.hex", ihex.Encode(simtest.CompileC(t, board, source)))
		return []string{"sim", image, "--rig", "mega-tft", "--replay", taps, "--png", picture}
	}
	expect.Mentions(t, fail(t, args(rig.Uno, "int main(void) {}")...), "it is for another chip")
	expect.Mentions(t, fail(t, args(rig.Mega, "int main(void) {}")...), "halted for good", "run its folder")
	expect.Mentions(t, fail(t, args(rig.Mega, `int main(void) { for (;;) asm("nop"); }`)...), "never turned the display on", "endless loop")
	if _, err := os.Stat(picture); err == nil {
		t.Error("a picture was written of a display that was never on")
	}

	hasty := strings.Replace(string(expect.Contents(t, filepath.Join(testenv.Root(t), "internal/sim/testdata/paint.c"))), "__builtin_avr_delay_cycles(2);", "", 1)
	_, stderr, status := runFromCheckout(t, "", args(rig.Mega, hasty)...)
	expect.Mentions(t, stderr, "complaint: ssd1289", "WR low lasted 125ns, and needs 250ns", "mega-tft has no control for 1 of the replay's presses")
	if status != 0 || len(expect.Contents(t, picture)) == 0 {
		t.Errorf("status %d, or no picture", status)
	}
}

func (f simFolder) sketch(board rig.Board, source string) string {
	return f.file("sketch.hex", ihex.Encode(simtest.CompileC(f.t, board, source)))
}

func (f simFolder) picture(name string) image.Image {
	picture, err := png.Decode(bytes.NewReader(expect.Contents(f.t, f.path(name))))
	expect.NoError(f.t, err)
	return picture
}

func TestSimTurnsThePictureAndNotTheReplay(t *testing.T) {
	f := newSimFolder(t)
	sketch := f.sketch(rig.Mega, string(expect.Contents(t, filepath.Join(testenv.Root(t), "internal/sim/testdata/paint.c"))))
	succeed(t, "sim", sketch, "--rig", "mega-tft", "--replay", f.replay("sketch", "20 touch 100 50\n22 end\n"), "--turn", "90", "--png", f.path("end.png"))
	picture := f.picture("end.png")
	if size, mark := picture.Bounds().Size(), picture.At(239-54, 104); size != image.Pt(240, 320) || mark != (color.RGBA{0xff, 0xff, 0, 0xff}) {
		t.Errorf("the picture is %v, and is %v where it was touched", size, mark)
	}
}

func TestSimJoinsTheSerialPortToItsStreams(t *testing.T) {
	f := newSimFolder(t)
	sketch := f.sketch(rig.Uno, string(expect.Contents(t, filepath.Join(testenv.Root(t), "internal/sim/play/testdata/echo.c"))))
	args := []string{"sim", sketch, "--rig", "uno-tft", "--replay", f.replay("sketch", "50 end\n"), "--png", f.path("end.png")}
	long := strings.Repeat("longer than one read\n", 300)
	for want, flags := range map[string][]string{"HI\n": nil, strings.ToUpper(long): {"--serial-in", f.file("input", []byte(long))}} {
		stdout, stderr, status := runFromCheckout(t, "hi", append(args, flags...)...)
		if status != 0 || stderr != "" || !strings.HasPrefix(stdout, "serial output:\n"+want+"end tick 50 ") {
			t.Errorf("%q: status %d\n%s%s", flags, status, stdout, stderr)
		}
	}
	if glass := f.picture("end.png").At(160, 120); glass != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
		t.Errorf("a TFT that is off shows %v", glass)
	}
}

func TestSimPicturesTheBoxesOfAnLCDThatWasNeverSetUp(t *testing.T) {
	f := newSimFolder(t)
	sketch := f.sketch(rig.Uno, `int main(void) { for (;;) asm("nop"); }`)
	expect.Mentions(t, fail(t, "sim", sketch, "--rig", "uno-lcd", "--replay", f.replay("sketch", "5 end\n"), "--png", f.path("end.png")),
		"never turned the display on")
	picture := f.picture("end.png")
	litPixels := func(y int) (count int) {
		for x := range picture.Bounds().Dx() {
			if red, _, _, _ := picture.At(x, y).RGBA(); red > 0xc000 {
				count++
			}
		}
		return count
	}
	if first, second := litPixels(105), litPixels(141); first < 16*5 || second != 0 {
		t.Errorf("a line through the first row has %d lit pixels, and one through the second has %d", first, second)
	}
}

func TestSimRefusesBadFlags(t *testing.T) {
	f := newSimFolder(t)
	taps, notes := f.replay("snake", "5 end\n"), f.path("notes.txt")
	expect.NoError(t, os.WriteFile(notes, nil, 0o644))
	for want, args := range map[string][]string{
		"--wiring 5":                          {"--rig", "uno-tft", "--wiring", "5"},
		"--wiring is for the shields":         {"--rig", "mega-tft", "--wiring", "2"},
		"--orientation -1":                    {"--rig", "uno-tft", "--orientation", "-1"},
		"has no autoplay pin":                 {"--rig", "uno-tft", "--autoplay"},
		"are for the TFT rigs":                {"--rig", "uno-lcd", "--controller", "ili9341"},
		"ssd1289":                             {"--rig", "mega-tft", "--controller", "ssd1298"},
		"--turn 45: a turn is 90, 180 or 270": {"--rig", "uno-tft", "--turn", "45"},
		"--turn is for the TFT rigs":          {"--rig", "uno-lcd", "--turn", "90"},
		"serial input nowhere":                {"--rig", "uno-tft", "--replay", f.replay("runner", "5 end\n"), "--serial-in", "nowhere"},
		"it is a folder":                      {"--rig", "uno-tft", "--replay", f.replay("runner", "5 end\n"), "--serial-in", f.dir},
		"add --replay":                        {"--rig", "uno-tft", "--png", "x.png"},
		"leave out --ui":                      {"--rig", "uno-tft", "--replay", taps, "--ui", "window"},
		"a picture would replace":             {"--rig", "uno-tft", "--replay", taps, "--png", notes},
		"a page would replace":                {"--rig", "uno-tft", "--web", "-o", notes},
		"snake":                               {"--rig", "uno-tft", "--replay", taps},
	} {
		expect.Mentions(t, fail(t, append([]string{"sim", "runner"}, args...)...), want)
	}
}
