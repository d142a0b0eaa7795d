package tictactoe

import "github.com/pocketcade/pocketcade/game"

// Pitches in hertz.
const (
	noteG3 = 196
	noteC5 = 523
	noteE5 = 659
	noteG5 = 784
	noteC6 = 1047
	noteE6 = 1319
)

func playClick(kit game.Kit) { kit.Tone(noteC6, 1) }

func playRefusal(kit game.Kit) { kit.Tone(noteG3, 3) }

func playMark(kit game.Kit, byX bool) {
	pitch := uint16(noteE5)
	if byX {
		pitch = noteG5
	}
	kit.Tone(pitch, 2)
}

// playResult follows the last mark's note: up for a person's win, down for the computer's, and level for a draw.
func playResult(kit game.Kit, result outcome, against opponent) {
	var first, second uint16 = noteC6, noteE6
	switch {
	case result == drawn:
		first, second = noteC5, noteC5
	case result == oWon && against != secondPlayer:
		first, second = noteC5, noteG3
	}
	kit.Tone(first, 4)
	kit.Tone(0, 1)
	kit.Tone(second, 8)
}
