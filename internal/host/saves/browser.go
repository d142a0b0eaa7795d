package saves

import (
	"errors"

	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// LocalStorage is a browser's.
type LocalStorage interface {
	// Get returns an item's text, of which it need fetch no more than limit bytes.
	Get(key string, limit int) (text []byte, found, allowed bool)
	// Set reports whether the browser kept the item.
	Set(key string, text []byte) bool
}

// OpenIn reads the saves in a browser. Each change is written at once. Whatever goes wrong,
// now or later, the game plays on and warn is called once.
func OpenIn(storage LocalStorage, warn func(message string)) *Store {
	return newStore(browser{storage}, warn)
}

const blockedAdvice = "storage is blocked or full; allow this page to keep site data"

type browser struct{ storage LocalStorage }

func key(suffix string) string { return "pocketcade-saves" + suffix }

func (browser) name(suffix string) string { return "the browser's " + key(suffix) }

func (b browser) read() ([]byte, bool, error) {
	switch text, found, allowed := b.storage.Get(key(""), maxBytes+1); {
	case !allowed:
		return nil, false, errors.New(blockedAdvice)
	case len(text) > maxBytes:
		return nil, true, errTooLarge
	default:
		return text, found, nil
	}
}

func (browser) decode(stored []byte) (record.Memory, error) { return decode(stored) }

func (b browser) write(suffix string, text []byte) error {
	if !b.storage.Set(key(suffix), text) {
		return errors.New("cannot write " + b.name(suffix) + ": " + blockedAdvice)
	}
	return nil
}

// lock has nothing to do: a page reads, merges and writes without yielding.
func (browser) lock() (func(), error) { return func() {}, nil }
