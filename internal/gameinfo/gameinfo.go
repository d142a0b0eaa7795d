// Package gameinfo checks what a game says about itself, for every host and
// for gametest alike.
package gameinfo

import (
	"errors"
	"fmt"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/save"
)

// MinTickMillis is the shortest tick period.
const MinTickMillis = 10

// Check reports what is wrong with a game's Info, and how to mend it.
func Check(info game.Info) error {
	if info.Name == "" {
		return errors.New(`the game has no name: set Name in its Info method, such as Name: "catch"`)
	}
	if err := CheckName(info.Name); err != nil {
		return fmt.Errorf("%w; change Name in the game's Info method (Title may be any text)", err)
	}
	if info.TickMillis < MinTickMillis {
		return fmt.Errorf("the game %s has a tick of %d ms: set TickMillis in its Info method to %d or more (30 suits most games)",
			info.Name, info.TickMillis, MinTickMillis)
	}
	return nil
}

// CheckName reports whether name can key a save and a replay.
func CheckName(name string) error {
	valid := name != "" && len(name) <= save.MaxName
	for i := 0; valid && i < len(name); i++ {
		valid = InName(rune(name[i]))
	}
	if !valid {
		return fmt.Errorf("%.40q cannot be a game's name: use 1 to %d of a-z, 0-9, '-' and '_'", name, save.MaxName)
	}
	return nil
}

// InName reports whether a game's name may hold r.
func InName(r rune) bool {
	return 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '-' || r == '_'
}
