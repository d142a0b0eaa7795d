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

// score returns what a game's card shows, and whether there is anything. filled has a bit for each slot that is not 0.
func (p *proof) score(best uint32, filled uint16) (score uint32, played bool) {
	if filled&p.won != 0 {
		return winScore, true
	}
	return best, best != 0 || filled&p.played != 0
}

// filledSlots reads only the slots that the proof names, since a board reads each from its EEPROM.
//
//go:noinline
func (p *proof) filledSlots(kit game.Kit, name string) (filled uint16) {
	for slot, bit := uint8(0), uint16(1); bit != 0; slot, bit = slot+1, bit<<1 {
		if (p.played|p.won)&bit != 0 && game.SavedOf(kit, name, slot) != 0 {
			filled |= bit
		}
	}
	return filled
}

// ScoreOf returns the score that the menu shows for a game's save, and whether the game has been played.
// That can differ from the best score, which is 0 after a round with no points or a second player's win.
func ScoreOf(name string, best uint32, slots [game.Slots]uint16) (score uint32, played bool) {
	var filled uint16
	for slot, value := range slots {
		if value != 0 {
			filled |= 1 << slot
		}
	}
	for i, g := range New().games {
		if g.Info().Name == name {
			return proofs[i].score(best, filled)
		}
	}
	return best, best != 0
}
