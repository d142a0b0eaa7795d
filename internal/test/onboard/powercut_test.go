package onboard

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/firmware/eeprom"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/check"
)

// The simulated chip holds a random value in a byte that it is writing, as a real one may after a cut.
func TestAPowerCutDuringASaveLosesNoEarlierRecord(t *testing.T) {
	for _, r := range rig.All() {
		parallel(t, r.Name, func(t *testing.T) {
			m := match{game: "tictactoe", rig: r}
			if r.Display.Characters() {
				m.game = "runner"
			}
			cuts, records := m.cutAfterEachTick(t)
			for number, cut := range cuts {
				m.parts, m.saves = sim.Options{EEPROM: cut}, eeprom.Memory(cut).Games()
				at := slices.Index(records, m.saves[m.game])
				if at < 0 {
					t.Fatalf("cut %d leaves %v, want one of %v", number, m.saves[m.game], records)
				}
				records = records[at:] // no later cut may go back
				m.start(t, 1).tick()
			}
			if t.Logf("%d cuts", len(cuts)); len(records) != 1 || len(cuts) < 5 {
				t.Errorf("after %d cuts, %v are still unsaved", len(cuts), records[1:])
			}
		})
	}
}

// cutAfterEachTick plays the game's sample. It returns each EEPROM that a cut could leave, and each record that the game made.
func (m match) cutAfterEachTick(t *testing.T) (cuts [][]byte, records []record.Record) {
	played := sample(t, m.game, m.rig)
	l := m.start(t, played.Seed)
	note := func() {
		contents, _ := l.board.EEPROM()
		cuts = slices.CompactFunc(append(cuts, bytes.Clone(contents)), bytes.Equal)
		records = slices.Compact(append(records, l.desktop.Saves[m.game]))
	}
	for tick := range played.End {
		note()
		l.tick(check.EventsAt(played, tick+1)...)
	}
	l.board.Release()
	for range 100 {
		must(t, l.board.RunFor(10*time.Millisecond))
		note()
	}
	return cuts, records
}
