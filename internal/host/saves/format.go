package saves

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
	"github.com/pocketcade/pocketcade/internal/engine/message"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

const (
	version  = 1
	maxBytes = 1 << 20
	maxGames = 4096 // their longest lines take half of maxBytes
)

// newerError is a type, and not a value, because errors.Is would bring reflection into a page.
type newerError struct{}

func (newerError) Error() string {
	return "it is from a newer Pocketcade, so it is left as it is; update this one"
}

func encode(saves record.Memory) ([]byte, error) {
	if len(saves) > maxGames {
		return nil, message.Errorf("it has no room for more than %d games; free some with 'pocketcade list --reset GAME'", maxGames)
	}
	text := []byte(message.Sprintf("pocketcade save %d\n", version))
	for _, name := range sortedNames(saves) {
		stored := saves[name]
		// A game that a menu launches is not checked by the host, and must not spoil the file.
		if err := gameinfo.CheckName(name); err != nil {
			return nil, err
		}
		if stored == (record.Record{}) {
			continue
		}
		slots := stored.Slots[:]
		for len(slots) > 0 && slots[len(slots)-1] == 0 {
			slots = slots[:len(slots)-1]
		}
		text = append(text, message.Sprintf("%s %d", name, stored.Best)...)
		for _, value := range slots {
			text = append(text, message.Sprintf(" %d", value)...)
		}
		text = append(text, '\n')
	}
	return append(text, "end\n"...), nil
}

// sortedNames does without slices.Sort, which would be 3 KB of a page.
func sortedNames(saves record.Memory) (names []string) {
	for name := range saves {
		at, _ := slices.BinarySearch(names, name)
		names = append(names, "")
		copy(names[at+1:], names[at:])
		names[at] = name
	}
	return names
}

// decode returns a newerError, or else names the line at fault.
func decode(text []byte) (record.Memory, error) {
	saves := record.Memory{}
	number, started, ended := 0, false, false
	for line := range strings.Lines(string(text)) {
		number++
		var err error
		switch words := strings.Fields(line); {
		case len(words) == 0:
		case !started:
			started, err = true, checkVersion(words)
		case ended:
			err = errors.New("something follows 'end'")
		case len(words) == 1 && words[0] == "end":
			ended = true
		default:
			err = decodeGame(saves, words[0], words[1:])
		}
		if _, newer := errors.AsType[newerError](err); newer {
			return nil, err
		} else if err != nil {
			return nil, message.Errorf("line %d: %w", number, err)
		}
	}
	if !ended {
		return nil, message.Errorf("line %d: it is cut short, with no 'end'", number+1)
	}
	return saves, nil
}

func checkVersion(words []string) error {
	if len(words) >= 3 && words[0] == "pocketcade" && words[1] == "save" {
		n, ok := parseNumber(words[2], math.MaxUint32)
		if ok && n > version {
			return newerError{}
		}
		if n == version && len(words) == 3 {
			return nil
		}
	}
	return message.Errorf("it should be 'pocketcade save %d'", version)
}

func decodeGame(saves record.Memory, name string, numbers []string) error {
	if err := gameinfo.CheckName(name); err != nil {
		return err
	}
	switch _, twice := saves[name]; {
	case twice:
		return message.Errorf("%s comes twice", name)
	case len(numbers) < 1 || len(numbers) > 1+game.Slots:
		return message.Errorf("%s should have a best score and up to %d slots", name, game.Slots)
	}
	best, ok := parseNumber(numbers[0], math.MaxUint32)
	if !ok {
		return message.Errorf("%.20q is not a score", numbers[0])
	}
	stored := record.Record{Best: uint32(best)}
	for slot, word := range numbers[1:] {
		value, ok := parseNumber(word, math.MaxUint16)
		if !ok {
			return message.Errorf("%.20q is not a number from 0 to 65535", word)
		}
		stored.Slots[slot] = uint16(value)
	}
	saves[name] = stored
	return nil
}

// parseNumber does without strconv.ParseUint, whose errors would bring Unicode's tables into a page.
func parseNumber(word string, limit uint64) (n uint64, ok bool) {
	for _, digit := range []byte(word) {
		if n = 10*n + uint64(digit-'0'); digit-'0' > 9 || n > limit {
			return 0, false
		}
	}
	return n, true
}
