package saves

// Refresh asks for the saves to be read again, for Adopt. On the desktop that happens in the background.
func (s *Store) Refresh() { s.stale() }

// reread never runs beside flush, so with nothing unwritten the medium has all that this copy did.
func (s *Store) reread() {
	saves, err := read(s.medium)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && len(s.unwritten) == 0 {
		s.latest = saves
	}
}

// Adopt lets the game see what Refresh has read, with other copies' changes, and reports whether
// there was anything. A running game must then load its record again, before it next stores it.
func (s *Store) Adopt() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.latest == nil {
		return false
	}
	s.seen, s.latest = s.latest, nil
	return true
}
