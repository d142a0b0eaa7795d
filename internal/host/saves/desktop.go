//go:build !wasm

package saves

import (
	"sync"

	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// Open reads the saves on this computer. Changes are written in the background. Whatever goes wrong,
// now or later, the game plays on and warn is called once, possibly from another goroutine.
func Open(warn func(message string)) *Store { return open(playersMedium(), warn) }

func open(m medium, warn func(string)) *Store {
	s := newStore(m, warn)
	wake, closing, closed := make(chan struct{}, 1), make(chan struct{}), make(chan struct{})
	s.changed = func() {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
	s.close = sync.OnceFunc(func() {
		close(closing)
		<-closed
	})
	go func() {
		defer close(closed)
		for {
			select {
			case <-wake:
				s.flush()
			case <-closing:
				s.flush()
				return
			}
		}
	}()
	return s
}

// Read returns every game's save, and changes nothing.
func Read() (record.Memory, error) { return read(playersMedium()) }

// Forget removes a game's best score and slots.
func Forget(name string) error {
	m := playersMedium()
	unlock, err := m.lock()
	if err != nil {
		return err
	}
	defer unlock()
	saves, err := read(m)
	if err != nil {
		return err
	}
	delete(saves, name)
	return write(m, saves)
}
