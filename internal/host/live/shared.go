package live

import (
	"slices"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
)

// SharedSaves is storage that other copies of the game write to as well. It is a saves.Store.
type SharedSaves interface {
	Refresh()
	Adopt() bool
}

// followSaves keeps a game from announcing a record that another copy has beaten. A player who
// comes back from that copy must press or tap something to play on, so only that costs a read.
func (m *Machine) followSaves() {
	if m.Shared == nil {
		return
	}
	if slices.ContainsFunc(m.events, func(e loop.Event) bool { return e.Kind != loop.EventTouch }) {
		m.Shared.Refresh()
	}
	if m.Shared.Adopt() {
		m.console.ReloadSave()
	}
}
