package game

// extras is what Pocketcade's own Kit can do besides. It is not part of Kit, so that a Kit which a test has made up still compiles.
type extras interface {
	KeepScore(score uint32) bool
	SaveLater(slot uint8, value uint16)
	SavedOf(name string, slot uint8) uint16
	IgnoreDoubleTap()
	HasMenu() bool
	Leave()
}

// KeepScore reports the score of a round that is still being played, so that a record is kept
// even if the player leaves before Kit.EndRound. Call it whenever the score goes up.
//
// If the score beats the best one, it becomes Kit.Best at once and KeepScore returns true.
// To announce a record at the end of the round, remember that answer.
//
// A computer saves the record straight away. A board spares its EEPROM, and writes
// only when the round ends, or the player pauses or leaves.
//
//go:inline
func KeepScore(kit Kit, score uint32) (isRecord bool) {
	own, ok := kit.(extras)
	return ok && own.KeepScore(score)
}

// SaveLater is Kit.Save for a number that changes often. It is written when a score given to KeepScore would be.
//
//go:inline
func SaveLater(kit Kit, slot uint8, value uint16) {
	if own, ok := kit.(extras); ok {
		own.SaveLater(slot, value)
	}
}

// SavedOf is Kit.Saved for the game with this name. It reads the save, so call it in Start.
//
//go:inline
func SavedOf(kit Kit, name string, slot uint8) uint16 {
	if own, ok := kit.(extras); ok {
		return own.SavedOf(name, slot)
	}
	return 0
}

// IgnoreDoubleTap keeps the second half of a double tap from acting on a new screen.
// Call it in Start, and again whenever a press has changed the screen.
//
// If the last press was A or a touch, the game is not given the same press again until 350 ms
// after it was let go. Any other button, or a touch in another place, counts at once.
// The pause screen does the same for a game that has called IgnoreDoubleTap.
//
//go:inline
func IgnoreDoubleTap(kit Kit) {
	if own, ok := kit.(extras); ok {
		own.IgnoreDoubleTap()
	}
}

// HasMenu reports whether the game was launched from another, which Leave would go back to.
//
//go:inline
func HasMenu(kit Kit) bool {
	own, ok := kit.(extras)
	return ok && own.HasMenu()
}

// Leave goes back to the menu after this tick, as the pause screen does. With no menu, the game starts again.
//
//go:inline
func Leave(kit Kit) {
	if own, ok := kit.(extras); ok {
		own.Leave()
	}
}
