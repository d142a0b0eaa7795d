package saves

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/record"
)

type localStorage struct {
	items         map[string]string
	blocked, full bool
}

func (l localStorage) Get(key string, limit int) (text []byte, found, allowed bool) {
	item, found := l.items[key]
	return []byte(item[:min(len(item), limit)]), found, !l.blocked
}

func (l localStorage) Set(key string, text []byte) bool {
	if l.blocked || l.full {
		return false
	}
	l.items[key] = string(text)
	return true
}

func (l localStorage) playRound(score uint32) (best uint32, warnings []string) {
	s := OpenIn(l, func(message string) { warnings = append(warnings, message) })
	s.Store("flappy", &record.Record{Best: max(score, s.Best("flappy"))}, 0)
	return s.Best("flappy"), warnings
}

func TestLocalStorageKeepsTheBest(t *testing.T) {
	storage := localStorage{items: map[string]string{}}
	storage.playRound(7)
	if best, warnings := storage.playRound(3); best != 7 || warnings != nil {
		t.Errorf("best %d, warnings %q", best, warnings)
	}
}

func TestBlockedLocalStorage(t *testing.T) {
	for _, storage := range []localStorage{{blocked: true}, {full: true}} {
		if best, warnings := storage.playRound(7); best != 7 || len(warnings) != 1 || !strings.Contains(warnings[0], "blocked or full") {
			t.Errorf("%+v: best %d, warnings %q", storage, best, warnings)
		}
	}
}

func TestWhatLocalStorageHoldsIsNeverDestroyed(t *testing.T) {
	for _, text := range []string{"rubbish", "pocketcade save 2\n", strings.Repeat("x", maxBytes+2)} {
		storage := localStorage{items: map[string]string{key(""): text}}
		_, warnings := storage.playRound(7)
		if kept := slices.Contains(slices.Collect(maps.Values(storage.items)), text); !kept || len(warnings) != 1 {
			t.Errorf("%.20q: kept %v, warnings %q", text, kept, warnings)
		}
	}
}
