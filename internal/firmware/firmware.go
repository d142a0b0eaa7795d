// Package firmware runs the console on a board. A build tag picks the rig:
// rig_mega_tft (the default), rig_uno_tft, rig_mega_shield or rig_uno_lcd.
//
// Each rig's files give the loop the same few functions: startParts, prepare,
// paint, light, sense, lifted and signal. All state is at package level,
// because what passes through an interface would otherwise need a heap.
package firmware

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/avr"
	"github.com/pocketcade/pocketcade/internal/console"
	"github.com/pocketcade/pocketcade/internal/driver/piezo"
	"github.com/pocketcade/pocketcade/internal/eeprom"
)

// The marks that the simulator applies input and compares pictures at.
const (
	tickStarts = 1
	paintEnds  = 2
)

const (
	sampleGap       = 938 // 15 ms, so that a 30 ms tap is caught
	eepromWriteTime = 220 // 3.5 ms
)

var (
	theConsole console.Console
	saves      eeprom.Saves
)

// Start sets up the chip and the rig's parts, with the display still off, and says what it found.
func Start() Parts {
	avr.Start()
	return startParts()
}

// Run plays a game for ever, after Start. A touch panel is calibrated first if it needs to be.
func Run(g game.Game) {
	prepare()
	show(g)
	for start := avr.Now(); ; start = rest(start) {
		avr.Mark(tickStarts)
		sense()
		theConsole.Tick()
		piezo.Sound(piezoPin, theConsole.Tone())
		signal(theConsole.Signal())
		paint()
		avr.Mark(paintEnds)
	}
}

// show paints before the display comes on, so that its random RAM is never seen.
func show(g game.Game) {
	theConsole.Start(g, startingSeed(), &saves)
	paint()
	light()
}

// rest sleeps out the tick that began at start, and returns when the next
// begins. It samples the input at least once, however late it is. A late tick
// moves all those after it, so none is skipped and none hurried.
//
//go:noinline
func rest(start avr.Time) avr.Time {
	period := avr.Millis(theConsole.Info().TickMillis)
	// Samples count back from the next tick, so that the last has time to confirm a lift.
	due := period
	for due > sampleGap {
		due -= sampleGap
	}
	if due == period {
		due = 0
	}
	for ; ; due += sampleGap {
		if due >= period {
			return finish(start, period)
		}
		writeSaves(start, due)
		avr.SleepUntil(start, due)
		watch()
	}
}

func finish(start, period avr.Time) avr.Time {
	writeSaves(start, period)
	if now := avr.Now(); now-start >= period {
		return now
	}
	avr.SleepUntil(start, period)
	return start + period
}

// writeSaves keeps the EEPROM busy while there is a save to write, and time before span is up.
//
//go:noinline
func writeSaves(start, span avr.Time) {
	for saves.Step() {
		next := avr.Now() - start + eepromWriteTime
		if next >= span {
			return
		}
		avr.SleepUntil(start, next)
	}
}
