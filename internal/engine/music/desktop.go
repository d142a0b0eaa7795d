//go:build !baremetal

package music

import (
	"errors"

	"github.com/pocketcade/pocketcade/internal/engine/message"
)

// DeckOf returns the deck of a game.Kit. A kit that a test has made up has none, and stays silent.
func DeckOf[Kit any](kit Kit) *Deck {
	if own, ok := any(kit).(interface{ Deck() *Deck }); ok {
		return own.Deck()
	}
	return &Deck{}
}

func switchOn() {}

func mustBeTune(table []byte) {
	if err := Check(table); err != nil {
		panic(message.Sprintf("game.NewTune cannot play this table, because %v; run 'pocketcade art' again", err))
	}
}

// Check reports what is wrong with a table. A player stays within one that passes.
func Check(table []byte) error {
	if len(table) > 0 && table[0] != Version {
		return message.Errorf("it is version %d, and this kit reads version %d", table[0], Version)
	}
	if len(table) <= HeaderBytes || len(table) > MaxBytes || table[len(table)-1] != End {
		return errors.New("it does not end as a tune does")
	}
	if tempo := littleEndian(table[tempoAt:]); tempo < 1 || tempo > MaxTempo {
		return message.Errorf("its tempo is %d, not 1 to %d", tempo, MaxTempo)
	}
	notes := littleEndian(table[notesAt:])
	if notes >= len(table)-1 {
		return errors.New("it has no notes")
	}
	for i, note := range table[notes : len(table)-1] {
		if end := HeaderBytes + SoundBytes*(int(note)+1); note == End || end > notes || table[end-1] == 0 {
			return message.Errorf("the note at byte %d has no sound", notes+i)
		}
	}
	return nil
}

// littleEndian stands in for encoding/binary, which would bring reflect into a page.
func littleEndian(pair []byte) int { return int(pair[0]) | int(pair[1])<<8 }

// MaxBytes is the size of the largest table, which is also the largest array on a board.
const MaxBytes = 1<<15 - 1

// Sound is a pitch in hertz, or 0 for silence, and how long it lasts.
type Sound struct {
	Hz     uint16
	Millis uint8
}
