// Package saves keeps the player's saves: in a file on the desktop, and in
// localStorage in a browser. docs/formats/save.md has the format and the rules
// by which copies running at once share it.
package saves

import (
	"errors"
	"maps"
	"sync"

	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// Store is a record.Storage. A game sees the saves as they were at Open, with
// its own changes and, until Adopt, nobody else's, so that a recording can reproduce them.
type Store struct {
	medium  medium
	warn    func(message string)
	warned  sync.Once
	changed func() // sees to it that flush is called
	stale   func() // and reread
	close   func()

	mu        sync.Mutex
	seen      record.Memory
	latest    record.Memory // what Adopt has yet to take, or nil
	unwritten map[string]change
}

func newStore(m medium, warn func(string)) *Store {
	s := &Store{medium: m, warn: warn, unwritten: map[string]change{}}
	s.changed, s.stale, s.close = s.flush, s.reread, s.flush
	var err error
	if s.seen, err = read(m); err != nil {
		s.seen = record.Memory{}
		s.report(err)
	}
	return s
}

// Snapshot returns a copy of the saves as the game sees them.
func (s *Store) Snapshot() record.Memory {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.seen)
}

// Load implements record.Storage.
func (s *Store) Load(name string, stored *record.Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	*stored = s.seen[name]
}

// Best implements record.Storage.
func (s *Store) Best(name string) uint32 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.seen[name].Best
}

// Store implements record.Storage.
func (s *Store) Store(name string, stored *record.Record, tallies uint16) {
	s.mu.Lock()
	s.unwritten[name] = s.after(name, newChange(s.seen[name], *stored, tallies))
	s.seen[name], s.latest = *stored, nil
	s.mu.Unlock()
	s.changed()
}

// after joins a change to any that is still unwritten.
func (s *Store) after(name string, next change) change {
	if earlier, ok := s.unwritten[name]; ok {
		return earlier.then(next)
	}
	return next
}

// Close writes what is still unwritten. Calling it again does nothing.
func (s *Store) Close() { s.close() }

// flush keeps what it could not write for the next try.
func (s *Store) flush() {
	s.mu.Lock()
	changes, seen := maps.Clone(s.unwritten), maps.Clone(s.seen)
	clear(s.unwritten)
	s.mu.Unlock()
	if len(changes) == 0 {
		return
	}
	err := s.write(changes, seen)
	if err == nil {
		return
	}
	s.mu.Lock()
	for name, failed := range changes {
		if later, ok := s.unwritten[name]; ok {
			failed = failed.then(later)
		}
		s.unwritten[name] = failed
	}
	s.mu.Unlock()
	s.report(err)
}

// write merges changes into the stored saves. If those are damaged, what the game has seen takes their place.
func (s *Store) write(changes map[string]change, seen record.Memory) error {
	unlock, err := s.medium.lock()
	if err != nil {
		return err
	}
	defer unlock()
	saves, err := read(s.medium)
	if damage, ok := errors.AsType[*damagedError](err); ok {
		if err := s.medium.write(damage.copySuffix(), damage.text); err != nil {
			return err
		}
		s.warnOnce("saving the scores that this game knows: " + damage.Error() + ", and is copied to " + s.medium.name(damage.copySuffix()))
		return write(s.medium, seen)
	} else if err != nil {
		return err
	}
	for name, change := range changes {
		saves[name] = change.applyTo(saves[name])
	}
	return write(s.medium, saves)
}

func (s *Store) report(err error) {
	if damage, ok := errors.AsType[*damagedError](err); ok {
		s.warnOnce("starting with no saved scores: " + err.Error() +
			"; before anything new is saved, it is copied to " + s.medium.name(damage.copySuffix()))
	} else {
		s.warnOnce("scores are not being saved: " + err.Error())
	}
}

func (s *Store) warnOnce(message string) { s.warned.Do(func() { s.warn(message) }) }
