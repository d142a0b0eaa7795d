//go:build !wasm

package saves

import (
	"runtime"
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/record"
)

func TestACopyTakesUpAnothersChangesOnlyWhenItAsks(t *testing.T) {
	newHome(t, "")
	first, second := openQuietly(t), openQuietly(t)
	defer second.Close()
	first.Store("flappy", &record.Record{Best: 9}, 0)
	first.Close()
	if second.Adopt() || second.Best("flappy") != 0 {
		t.Fatal("the second copy saw a change that it did not ask for")
	}
	for second.Refresh(); !second.Adopt(); {
		runtime.Gosched()
	}
	if best := second.Best("flappy"); best != 9 {
		t.Errorf("the second copy's best is %d, want 9", best)
	}
}

func TestAdoptingLosesNothingAndCountsNothingTwice(t *testing.T) {
	storage := &localStorage{items: map[string]string{}}
	first, second := OpenIn(storage, func(string) {}), OpenIn(storage, func(string) {})
	win := func(s *Store) uint16 {
		var r record.Record
		s.Load("tictactoe", &r)
		r.Slots[0]++
		s.Store("tictactoe", &r, 1)
		return r.Slots[0]
	}
	catchUp := func(s *Store) {
		s.Refresh()
		s.Adopt()
	}
	win(first)
	catchUp(second)
	if count := win(second); count != 2 {
		t.Errorf("a win in each copy makes %d", count)
	}

	second.Refresh()
	win(second)
	if second.Adopt() {
		t.Error("what was read before a win takes its place")
	}

	storage.full = true
	win(second)
	catchUp(second)
	storage.full = false
	win(second)
	catchUp(first)
	if count := win(first); count != 6 {
		t.Errorf("six wins, one of them with the storage full, make %d", count)
	}
}
