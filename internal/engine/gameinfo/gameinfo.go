// Package gameinfo checks what a game says about itself, for every host and
// for gametest alike.
package gameinfo

import (
	"cmp"
	"errors"
	"time"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/message"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/scene"
)

// MinTickMillis is the shortest tick period.
const MinTickMillis = loop.MinTickMillis

// Check reports what is wrong with a game's Info, and how to fix it.
func Check(info game.Info) error {
	if info.Name == "" {
		return errors.New(`the game has no name: set Name in its Info method, such as Name: "catch"`)
	}
	if err := CheckName(info.Name); err != nil {
		return message.Errorf("%w; change Name in the game's Info method (Title may be any text)", err)
	}
	if info.TickMillis < MinTickMillis {
		return message.Errorf("the game %s has a tick of %d ms: set TickMillis in its Info method to %d or more (30 suits most games)",
			info.Name, info.TickMillis, MinTickMillis)
	}
	return nil
}

// CheckScreen reports whether a started game's screen can be shown.
func CheckScreen(screen game.Screen) error {
	switch screen.(type) {
	case *scene.Scene, *charlcd.Screen:
		return nil
	}
	return errors.New("the game's Screen method must return a *scene.Scene or a *charlcd.Screen")
}

// Title is what a window calls the game.
func Title(info game.Info) string { return cmp.Or(info.Title, info.Name) }

// Period is the time of a tick. A game that a menu launches has not been through Check.
func Period(info game.Info) time.Duration {
	return time.Duration(max(info.TickMillis, MinTickMillis)) * time.Millisecond
}

// CheckName reports whether name can key a save and a replay.
func CheckName(name string) error {
	if !record.ValidName(name) {
		return message.Errorf("%.40q cannot be a game's name: use 1 to %d of a-z, 0-9, '-' and '_'", name, record.MaxName)
	}
	return nil
}
