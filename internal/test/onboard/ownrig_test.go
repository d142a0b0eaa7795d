package onboard

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/check"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
)

var randomRigs = flag.Int("rigs", 8, "how many random rigs to match with the desktop")

var stockRig = rigtest.Parse(rigtest.StockFile)

func TestTheRunnerPlaysOnLiquidCrystalsPins(t *testing.T) {
	t.Parallel()
	if l := (match{game: "runner", rig: stockRig, parts: sim.Options{Bounce: true}}).play(t, sample(t, "runner", stockRig)); l.best == 0 {
		t.Error("no round was played")
	}
}

// The program drives pins 12, 11, 5, 4, 3 and 2 by their ports, as the Uno's schematic has them.
const stockSketch = `#include <avr/io.h>
#include <util/delay.h>
static void nibble(uint8_t n) {
	PORTD = (n & 1) << 5 | (n & 2) << 3 | (n & 4) << 1 | (n & 8) >> 1;
	PORTB |= _BV(3); _delay_us(1); PORTB &= ~_BV(3); _delay_ms(5);
}
static void send(uint8_t value) { nibble(value >> 4); nibble(value); }
int main(void) {
	DDRB = _BV(4) | _BV(3); DDRD = 0x3c;
	_delay_ms(50);
	nibble(3); nibble(3); nibble(3); nibble(2);
	send(0x28); send(0x0c); send(0x01); send(0x06);
	PORTB |= _BV(4);
	for (const char *c = "hello, world!"; *c; c++) send(*c);
	for (;;) _delay_ms(1);
}`

func TestACProgramRunsOnLiquidCrystalsPins(t *testing.T) {
	t.Parallel()
	flash := simtest.CompileC(t, rig.Uno, stockSketch)
	shown := func(r rig.Rig) (string, *sim.Board) {
		board := simtest.Boot(t, r, sim.Options{Flash: flash})
		must(t, board.RunFor(time.Second))
		cells := board.LCD().Cells
		return string(cells[0][:]), board
	}
	top, board := shown(stockRig)
	if simtest.NoComplaints(t, board); top != "hello, world!   " {
		t.Errorf("the LCD shows %q", top)
	}
	if top, _ := shown(rig.UnoLCD); strings.Contains(top, "hello") {
		t.Error("it shows on other pins too, so this test shows nothing")
	}
}

// afterAJump starts the runner and jumps first, since a monkey with many keys may never do that.
func afterAJump(script *replay.Replay) *replay.Replay {
	const jumpTick = 5
	var taps []replay.Event
	for _, tick := range []uint32{1, jumpTick} {
		for _, kind := range []loop.EventKind{loop.EventPress, loop.EventRelease} {
			taps = append(taps, replay.Event{Tick: tick, Event: loop.Event{Kind: kind, Key: loop.KeyA}})
		}
	}
	script.Events = replay.EventsOf(slices.AppendSeq(taps, script.Events.Between(2*jumpTick+1, script.End))...)
	return script
}

func TestRandomRigsMatchTheDesktop(t *testing.T) {
	t.Parallel()
	for number := range uint64(*randomRigs) {
		r := rigtest.Random(rand.New(rand.NewPCG(number, 0)))
		parallel(t, fmt.Sprint(number), func(t *testing.T) {
			t.Log(r.Board.Name, r.Wires)
			l := match{game: "runner", rig: r, parts: sim.Options{Bounce: true, Seed: number}}.start(t, 1)
			script, _ := play.ThroughControls(r, afterAJump(monkey.Replay("runner", uint32(number+1), 300, monkey.On(r))))
			playable := r.Controls()&(device.Touch|device.A) != 0
			heard := false
			for tick := range script.End {
				l.tick(check.EventsAt(script, tick+1)...)
				heard = heard || l.board.Tone() != 0
				if want := r.Has(rig.Autoplay) && !l.desktop.Console.Signal(); l.board.Signal() != want {
					t.Fatalf("tick %d: the autoplay pin is low: %v, want %v", tick+1, l.board.Signal(), want)
				}
			}
			if want := playable && r.Has(rig.Piezo); heard != want {
				t.Errorf("the piezo sounded: %v, want %v", heard, want)
			}
		})
	}
}

// The game's tick takes far longer than the press, so only an interrupt can catch it.
func TestA30MillisecondPressIsCaughtOnAnyPin(t *testing.T) {
	t.Parallel()
	for _, r := range []rig.Rig{rig.UnoLCD, stockRig, rigtest.Parse("base = 'uno-lcd'\nboard = 'mega'\nbuttons.a = 47")} {
		flash := buildtest.Folder(t, "testdata/slowcounter", r, build.Options{}).Flash
		board := simtest.Boot(t, r, sim.Options{Flash: flash, Bounce: true})
		const presses = 60
		for i := range time.Duration(presses) {
			must(t, board.RunFor(600*time.Millisecond+i*7*time.Millisecond))
			board.Press(0, 0)
			must(t, board.RunFor(30*time.Millisecond))
			board.Release()
		}
		must(t, board.RunFor(time.Second))
		if simtest.NoComplaints(t, board); shownScore(t, board) != presses {
			t.Errorf("%v: %d of %d presses were counted", r.Wires, shownScore(t, board), presses)
		}
		if busy := board.Awake(); busy < board.Now()/4 {
			t.Errorf("the game is awake for only %v of %v, so this test shows nothing", busy, board.Now())
		}
	}
}

// The piezo's interrupt flips a pin of a port that the LCD is writing to. A lost flip would lengthen a wave.
func TestAPiezoKeepsItsPitchBesideTheLCD(t *testing.T) {
	t.Parallel()
	for _, file := range []string{
		"board = 'mega'\npiezo.pin = 42\ndisplay = { part = 'hd44780', pins = { rs = 43, e = 44, d4 = 45, d5 = 46, d6 = 47, d7 = 48 } }",
		"board = 'mega'\npiezo.pin = 22\ndisplay = { part = 'hd44780', pins = { rs = 23, e = 24, d4 = 25, d5 = 26, d6 = 27, d7 = 28 } }",
		"board = 'nano'\npiezo.pin = 1\ndisplay = { part = 'hd44780', pins = { rs = 2, e = 3, d4 = 4, d5 = 5, d6 = 6, d7 = 7 } }",
	} {
		r := rigtest.Parse(file)
		board := simtest.Boot(t, r, sim.Options{Flash: buildtest.Folder(t, "testdata/whistle", r, build.Options{}).Flash})
		must(t, board.RunFor(time.Second))
		for range 4000 {
			must(t, board.RunFor(250*time.Microsecond))
			if hz := board.Tone(); hz < 3800 || hz > 4200 {
				t.Fatalf("%s\nat %v the pitch is %d Hz, want 4000", file, board.Now(), hz)
			}
		}
	}
}
