//go:build !wasm

package saves

import (
	"sync"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// Open reads the saves on this computer. Changes are written in the background. Whatever goes wrong,
// now or later, the game plays on and warn is called once, possibly from another goroutine.
func Open(warn func(message string)) *Store {
	if home, err := Home(); err == nil {
		atomicfile.Sweep(home)
	}
	return open(playersMedium(), warn)
}

func open(m medium, warn func(string)) *Store {
	s := newStore(m, warn)
	changed, stale, closing, closed := make(bell, 1), make(bell, 1), make(chan struct{}), make(chan struct{})
	s.changed, s.stale = changed.ring, stale.ring
	s.close = sync.OnceFunc(func() {
		close(closing)
		<-closed
	})
	go func() {
		defer close(closed)
		for {
			select {
			case <-changed:
				s.flush()
			case <-stale:
				s.reread()
			case <-closing:
				s.flush()
				return
			}
		}
	}()
	return s
}

// bell wakes a goroutine once, however often it is rung before that listens.
type bell chan struct{}

func (b bell) ring() {
	select {
	case b <- struct{}{}:
	default:
	}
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
