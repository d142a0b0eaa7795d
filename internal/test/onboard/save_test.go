package onboard

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/firmware/eeprom"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
)

// powerOff waits for any save to finish, and returns the EEPROM and the records that it should hold.
func (l *lockstep) powerOff() (sim.Options, record.Memory) {
	l.t.Helper()
	l.board.Release()
	must(l.t, l.board.RunFor(time.Second))
	contents, _ := l.board.EEPROM()
	return sim.Options{EEPROM: contents}, l.desktop.Saves
}

// Every game shows its record, so a lost or invented one differs from the desktop's picture.
func TestRecordsSurviveAPowerCycleAndAnotherGame(t *testing.T) {
	for _, r := range rig.All() {
		parallel(t, r.Name, func(t *testing.T) {
			games := []string{"runner", "runner", "tictactoe", "runner", "tictactoe"}
			if r.Display.Characters() {
				games = games[:2]
			}
			m := match{rig: r}
			for _, m.game = range games {
				m.parts, m.saves = m.play(t, sample(t, m.game, r)).powerOff()
				if m.saves[m.game] == (record.Record{}) {
					t.Fatalf("%s saved nothing", m.game)
				}
			}
		})
	}
}

func TestARecordInMidRoundIsWrittenOnPausingAndNotForEachPoint(t *testing.T) {
	for name, ticks := range map[string]uint32{"flappy": 400, "runner": 150, "snake": 300} {
		parallel(t, name, func(t *testing.T) {
			m := match{game: name, rig: rig.UnoTFT}
			opening := sample(t, name, m.rig)
			opening.End = ticks
			l := m.play(t, opening)
			l.tick(loop.Event{Kind: loop.EventLift})
			stored := func() record.Record {
				contents, _ := l.board.EEPROM()
				return eeprom.Memory(contents).Games()[name]
			}
			want := l.desktop.Saves[name]
			if got := stored(); got.Best != l.best || want.Best <= l.best {
				t.Fatalf("the EEPROM has %d, after rounds of up to %d and %d in this one", got.Best, l.best, want.Best)
			}
			mark, _, _ := loop.PausePlaces(l.desktop.Console.Device())
			l.tick(loop.Event{Kind: loop.EventTouch, X: int16(mark.X), Y: int16(mark.Y)}, loop.Event{Kind: loop.EventLift})
			for range 20 { // none of which may be late
				l.tick()
			}
			if got := stored(); got != want {
				t.Errorf("after pausing the EEPROM has %v, want %v", got, want)
			}
		})
	}
}

func TestAForeignEEPROMReadsAsNoRecord(t *testing.T) {
	random := make([]byte, rig.Uno.EEPROM)
	_, _ = rand.NewChaCha8([32]byte{}).Read(random)
	for name, contents := range map[string][]byte{
		"blank": nil, "zeros": make([]byte, rig.Uno.EEPROM), "random": random, "text": bytes.Repeat([]byte("runner 9"), rig.Uno.EEPROM/8),
	} {
		parallel(t, name, func(t *testing.T) {
			m := match{game: "runner", rig: rig.UnoLCD, parts: sim.Options{EEPROM: contents}}
			m.parts, m.saves = m.play(t, sample(t, m.game, m.rig)).powerOff()
			m.start(t, 1).tick() // and the record made on top of it is kept

			g := bootGlass(t, rig.UnoTFT, sim.Options{EEPROM: contents}, patch.Settings{})
			g.wait(startTime)
			g.calibrate(crosses)
		})
	}
}
