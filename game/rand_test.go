package game

import (
	"testing"

	"pgregory.net/rapid"
)

func TestRandGivesTheArduinosNumbers(t *testing.T) {
	var r Rand
	for _, want := range []uint32{16807, 282475249, 1622650073, 984943658} {
		if got := r.next(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestRandEqualsThePlainFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := uint64(rapid.Uint32Range(1, MaxSeed).Draw(t, "seed"))
		n := rapid.Uint16Min(1).Draw(t, "n")
		var r Rand
		r.Seed(uint32(state))
		for range 1000 {
			state = state * 16807 % 2147483647
			if got, want := r.Below(n), uint16(state%uint64(n)); got != want {
				t.Fatalf("got %d, want %d", got, want)
			}
		}
	})
}

func TestBelowZeroDrawsAWholeWord(t *testing.T) {
	var r Rand
	if got := r.Below(0); got != 16807 {
		t.Errorf("got %d, want 16807", got)
	}
}

func TestASeedOutOfRangeCountsAsOne(t *testing.T) {
	for _, seed := range []uint32{0, MaxSeed + 1, 1<<32 - 1} {
		var r Rand
		if r.Seed(seed); r.next() != 16807 {
			t.Errorf("seed %d does not count as 1", seed)
		}
	}
}
