package menu

import "github.com/pocketcade/pocketcade/game"

// proof names the slots of a game's save that tell more than its best score does. Each field has a bit for each slot.
type proof struct {
	played uint16 // a round has ended with a score of 0
	won    uint16 // a round that scored 0 was a win for the second player
}

// proofs are in the order of Game.games. docs/games.md lists each game's slots.
var proofs = [cardCount]proof{
	{played: 1 << 0},
	{}, // no round of the runner ends at 0
	{played: 1<<0 | 1<<3 | 1<<6, won: 1 << 9},
	{played: 1 << 3},
}

// bestOf returns the score for a game's card, and whether there is one.
func bestOf(kit game.Kit, name string, p *proof) (best uint32, played bool) {
	if anySaved(kit, name, p.won) {
		return winScore, true
	}
	best = kit.BestOf(name)
	return best, best != 0 || anySaved(kit, name, p.played)
}

//go:noinline
func anySaved(kit game.Kit, name string, slots uint16) bool {
	for slot := uint8(0); slots != 0; slot, slots = slot+1, slots>>1 {
		if slots&1 != 0 && game.SavedOf(kit, name, slot) != 0 {
			return true
		}
	}
	return false
}
