package cli

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/upload"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/board"
	"github.com/pocketcade/pocketcade/internal/sim/part/tft"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// bootloaders is where Debian's arduino-core-avr keeps those that boards are sold with.
const bootloaders = "/usr/share/arduino/hardware/arduino/avr/bootloaders"

func readBootloader(t *testing.T, path string) ihex.Image {
	t.Helper()
	image, err := ihex.ReadFile(path)
	if err != nil {
		testenv.Missing(t, "arduino-core-avr ("+err.Error()+")")
	}
	return image
}

func megaBootloader(t *testing.T) ihex.Image {
	return readBootloader(t, bootloaders+"/stk500v2/stk500boot_v2_mega2560.hex")
}

func oldNanoBootloader(t *testing.T) ihex.Image {
	return readBootloader(t, bootloaders+"/atmega/ATmegaBOOT_168_atmega328.hex")
}

// unoBootloader compiles optiboot, because Debian's own build of it overflows the flash.
func unoBootloader(t *testing.T) ihex.Image {
	t.Helper()
	oldNanoBootloader(t) // shows that the package is there
	dir := t.TempDir()
	for _, command := range []string{
		"avr-gcc -Os -mmcu=atmega328p -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0 -fno-inline-small-functions -fno-split-wide-types " +
			"-nostartfiles -nostdlib -Wl,--relax,--section-start=.text=0x7e00,--section-start=.version=0x7ffe -o boot.elf " + bootloaders + "/optiboot/optiboot.c",
		"avr-objcopy -j .text -j .version --set-section-flags .version=alloc,load -O ihex boot.elf boot.hex",
	} {
		words := strings.Fields(command)
		cmd := exec.Command(testenv.Need(t, words[0]), words[1:]...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, out)
		}
	}
	return readBootloader(t, filepath.Join(dir, "boot.hex"))
}

// newBoard is a simulated board as it is sold: a bootloader, and a serial port.
type newBoard struct {
	*sim.Board
	port   string
	unplug func()
}

func plugIn(t *testing.T, r rig.Rig, bootloader ihex.Image, options sim.Options) newBoard {
	t.Helper()
	testenv.Need(t, "avrdude")
	buildtest.NeedTinyGo(t)
	options.Flash, options.ResetAt = bootloader.Flat(), bootloader[0].Address
	play.Calibrate(r, &options)
	powered := simtest.Boot(t, r, options)
	if err := powered.RunFor(5 * time.Millisecond); err != nil { // avrdude lets a bootloader start before it speaks
		t.Fatal(err)
	}
	port, unplug := simtest.SerialPort(t, powered)
	return newBoard{powered, port, unplug}
}

// nowPlays checks that the board leaves its bootloader, and then shows what one started with the game in place does.
func (b newBoard) nowPlays(t *testing.T, game string) {
	t.Helper()
	b.unplug()
	options := sim.Options{Flash: buildtest.Shipped(t, game, b.Rig(), build.Options{Settings: patch.Settings{Seed: 1}}).Flash}
	play.Calibrate(b.Rig(), &options)
	reference := simtest.Boot(t, b.Rig(), options)
	if err := errors.Join(b.RunFor(3*time.Second), b.RunToMark(board.PaintEnds)); err != nil {
		t.Fatal(err)
	}
	for reference.Ticks() < b.Ticks() {
		if err := reference.RunToMark(board.PaintEnds); err != nil {
			t.Fatal(err)
		}
	}
	simtest.NoComplaints(t, b.Board)
	if !b.Lit() || b.LCD() != reference.LCD() || !slices.Equal(b.Picture(), reference.Picture()) {
		t.Errorf("after %d ticks the board (lit: %v) does not show %s", b.Ticks(), b.Lit(), game)
	}
}

func TestFlashGoesThroughTheRealBootloader(t *testing.T) {
	for name, c := range map[string]struct {
		game       string
		rig        rig.Rig
		bootloader func(*testing.T) ihex.Image
	}{
		"Uno":      {"runner", rig.UnoLCD, unoBootloader},
		"old Nano": {"runner", rig.UnoLCD, oldNanoBootloader},
		"Mega":     {"flappy", rig.MegaTFT, megaBootloader},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plugged := plugIn(t, c.rig, c.bootloader(t), sim.Options{})
			out := succeed(t, "flash", c.game, "--rig", c.rig.Name, "--port", plugged.port, "--seed", "1")
			expect.Mentions(t, out, "uploaded and verified")
			plugged.nowPlays(t, c.game)
		})
	}
}

// The first avrdude gives up as version 8 does. Pocketcade's own greeting must then reach the real bootloader, and leave it ready for the second.
func TestAMegaThatAvrdudeGaveUpOnIsGreetedAndFlashed(t *testing.T) {
	plugged := plugIn(t, rig.MegaTFT, megaBootloader(t), sim.Options{})
	hex := filepath.Join(t.TempDir(), "loop.hex")
	expect.NoError(t, os.WriteFile(hex, ihex.Encode([]byte{0xff, 0xcf}), 0o644))
	testenv.OnlyPrograms(t, map[string]string{"avrdude": `[ -e "$0.ran" ] && exec ` + testenv.Need(t, "avrdude") + ` "$@"
: >"$0.ran"; echo "Error: timeout communicating with programmer" >&2; exit 1`})
	expect.Mentions(t, succeed(t, "flash", hex, "--rig", "mega-tft", "--port", plugged.port), "Press the board's reset button", "uploaded and verified")
}

func TestFlashWithDebugSaysHowToWatch(t *testing.T) {
	t.Parallel()
	plugged := plugIn(t, rig.UnoLCD, unoBootloader(t), sim.Options{})
	expect.Mentions(t, succeedDespiteCrash(t, "flash", printingGame, "--rig", "uno-lcd", "--port", plugged.port, "--debug"),
		"take the autoplay link off", "open "+plugged.port+" at 9600 baud")
}

func withPorts(t *testing.T, ports ...upload.Port) {
	t.Helper()
	listPorts = func(context.Context) ([]upload.Port, error) { return ports, nil }
	t.Cleanup(func() { listPorts = upload.Ports })
}

func TestFlashAllGoesOnPastABoardThatFails(t *testing.T) {
	bootloader := unoBootloader(t)
	first, second := plugIn(t, rig.UnoLCD, bootloader, sim.Options{}), plugIn(t, rig.UnoLCD, bootloader, sim.Options{})
	gone := filepath.Join(t.TempDir(), "unplugged")
	withPorts(t, upload.Port{Name: first.port, USB: "2341:0043"}, upload.Port{Name: gone, USB: "2341:0043"}, upload.Port{Name: second.port, USB: "1A86:7523"})
	hex := filepath.Join(t.TempDir(), "моя игра.hex")
	succeed(t, "build", "runner", "--rig", "uno-lcd", "--seed", "1", "-o", hex)

	expect.Mentions(t, fail(t, "flash", hex, "--rig", "uno-lcd"), "several boards")
	expect.Mentions(t, fail(t, "flash", hex, "--rig", "uno-lcd", "--all"), "1 of 3 boards failed", gone+" (Arduino Uno): there is no such port")
	first.nowPlays(t, "runner")
	second.nowPlays(t, "runner")
}

func TestFlashSelfTestNamesAChipThatIsNotDriven(t *testing.T) {
	plugged := plugIn(t, rig.UnoTFT, unoBootloader(t), sim.Options{Controller: tft.Controller("hx8357"), Wiring: 2})
	withPorts(t, upload.Port{Name: plugged.port, USB: "2341:0043"})
	expect.Mentions(t, succeed(t, "flash", "selftest", "--rig", "uno-tft"), "04=5A008000", "XP=8 XM=A2 YP=A3 YM=9", "an HX8357, which Pocketcade does not drive")
}

func TestWithoutTinyGoAShippedGameComesFromTheArchive(t *testing.T) {
	plugged := plugIn(t, rig.UnoLCD, unoBootloader(t), sim.Options{})
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	images := filepath.Join(filepath.Dir(program), "firmware")
	if err := os.Mkdir(images, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(images) })
	succeed(t, "build", "runner", "--rig", "uno-lcd", "-o", filepath.Join(images, "runner-uno-lcd.hex"))

	t.Run("with only avrdude", func(t *testing.T) {
		testenv.OnlyPrograms(t, map[string]string{"avrdude": "exec " + testenv.Need(t, "avrdude") + ` "$@"`})
		expect.Mentions(t, succeed(t, "flash", "Runner", "--rig", "uno-lcd", "--seed", "1", "--port", plugged.port), "No TinyGo", "uploaded and verified")
	})
	plugged.nowPlays(t, "runner")
}
