// Package replay reads, writes and records the text format described in
// docs/formats/replay.md.
package replay

import (
	"fmt"
	"iter"

	"github.com/pocketcade/pocketcade/internal/engine/record"
)

const (
	// Version is the version of the format that is read and written.
	Version = 1
	// MaxBytes is the size of the largest file: days of hard play.
	MaxBytes = 64 << 20
	// MaxTick is the last tick that a replay may name: 11 days of the fastest game.
	MaxTick = 100_000_000
)

// Replay is all that decides how a game goes.
type Replay struct {
	Game string
	// GameLine is where the file names the game, for messages.
	GameLine int
	Seed     uint32
	// Saves is the save at the start. Play on a copy.
	Saves  record.Memory
	Events Events
	// End is the last tick to run.
	End uint32
}

// At goes through the events to apply before a tick.
func (r *Replay) At(tick uint32) iter.Seq[Event] { return r.Events.Between(tick, tick) }

// CheckGame refuses to play the replay on a game of another name.
func (r *Replay) CheckGame(name string) error {
	if name != r.Game {
		return fmt.Errorf("the replay is of %s, but the game is %s: play it on its own game, or change its 'game' line", r.Game, name)
	}
	return nil
}

// keyNames is in the order of the keys' bits.
var keyNames = []string{"a", "b", "up", "down", "left", "right", "pause", "back"}
