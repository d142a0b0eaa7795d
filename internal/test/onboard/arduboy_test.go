package onboard

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/firmware/eeprom"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/chip"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
)

func TestAnArduboyKeepsItsSettingsAmongOtherGamesSaves(t *testing.T) {
	t.Parallel()
	const soundAt, firstSlot = 2, 128
	flash := buildtest.Shipped(t, "runner", rig.ArduboyRig, build.Options{}).Flash
	for _, sound := range []byte{0, 1} {
		foreign := make([]byte, rig.Arduboy.EEPROM)
		_, _ = rand.NewChaCha8([32]byte{sound}).Read(foreign)
		for copyAt := 0; copyAt < len(foreign); copyAt += 64 {
			foreign[copyAt] = 1 // as one of our records begins
		}
		foreign[soundAt] = sound
		board := simtest.Boot(t, rig.ArduboyRig, sim.Options{Flash: flash, EEPROM: bytes.Clone(foreign)})
		heard := false
		for tick := range 300 { // one press starts a round, which the first obstacle ends
			must(t, board.Tick(sim.Input{Pressed: tick == 5}))
			heard = heard || board.Tone() != 0
		}
		simtest.NoComplaints(t, board)
		if heard != (sound != 0) {
			t.Errorf("with the sound setting at %d, the speaker was heard: %v", sound, heard)
		}
		contents, writes := board.EEPROM()
		if best := eeprom.Memory(contents).Games()["runner"].Best; best == 0 || best > 300 {
			t.Errorf("the best score is stored as %d", best)
		}
		if slices.Max(writes[:firstSlot]) > 0 || slices.Max(writes[2*firstSlot:]) > 0 || !bytes.Equal(contents[:firstSlot], foreign[:firstSlot]) {
			t.Error("bytes outside the first game's slot were written")
		}
	}
}

func TestAnArduboyStartsWithItsLEDsOffAndUSBOff(t *testing.T) {
	t.Parallel()
	flash := buildtest.Shipped(t, "runner", rig.ArduboyRig, build.Options{}).Flash
	if !resetsWithKey(t, rig.ArduboyRig, flash) {
		t.Error("with Down held, the watchdog did not reset the chip with the key in RAM")
	}
	board := simtest.Boot(t, rig.ArduboyRig, sim.Options{Flash: flash})
	must(t, board.LendStack()) // as build's trial does, which has to wait for the look at Down
	must(t, board.Tick(sim.Input{}))
	for name, r := range map[string]struct{ address, mask, want byte }{
		"DDRB": {0x24, 0xE1, 0xE1}, "PORTB": {0x25, 0xE1, 0xE1}, // the colour LED, and RX
		"DDRD": {0x2A, 0x22, 0x22}, "PORTD": {0x2B, 0x22, 0x22}, // TX, and the FX's flash
		"USBCON": {0xD8, 0xFF, 0x20}, "UDCON": {0xE0, 0xFF, 1}, "UHWCON": {0xD7, 0xFF, 0}, "PLLCSR": {0x49, 0xFF, 0}, "PRR1": {0x65, 0x80, 0x80},
	} {
		if got := board.Chip().Data[r.address] & r.mask; got != r.want {
			t.Errorf("%s has %#x, want %#x", name, got, r.want)
		}
	}
}

// An Arduboy's red LED is put out by driving pin 10 high, which a keypad shield may short.
func TestAnArduboysStartUpLeavesAKeypadsBacklightAlone(t *testing.T) {
	t.Parallel()
	match{game: "runner", rig: rigtest.Parse("base = 'uno-keypad'\nboard = 'arduboy'")}.start(t, 1).tick()
}

func TestAnArduboySketchRunsOnTheRig(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("testdata/sketches/arduboy.ino")
	must(t, err)
	board := simtest.Boot(t, rig.ArduboyRig, sim.Options{Flash: simtest.CompileSketch(t, chip.ATmega32U4, string(source))})
	for _, step := range []struct {
		keys  sim.KeyInput
		width int
	}{{sim.KeyInput{}, 8}, {sim.KeyInput{Pressed: rig.KeyRight, Held: rig.KeyRight}, 100}} {
		for range 10 {
			must(t, board.Tick(sim.Input{Keys: step.keys}))
		}
		for i, pixel := range board.Picture() {
			if x, y := i%128, i/128; (pixel != 0) != (x < step.width && y/8 == 1) {
				t.Fatalf("with a bar of %d, the pixel at (%d, %d) is %04x", step.width, x, y, pixel)
			}
		}
	}
	if simtest.NoComplaints(t, board); len(board.Picture()) != 128*64 || board.Tone() != 100 {
		t.Errorf("there are %d pixels, and the speaker sounds %d Hz", len(board.Picture()), board.Tone())
	}
}
