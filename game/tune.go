package game

import "github.com/pocketcade/pocketcade/internal/engine/music"

// Tune is a melody that stays in flash. "pocketcade art" makes one from a
// ringtone in RTTTL. The zero value is no tune.
type Tune struct{ core music.Tune }

// NewTune is called by the source that "pocketcade art" writes. On a computer
// it panics if the data is not a tune.
func NewTune(data []byte) Tune { return Tune{music.NewTune(data)} }

// Repeat says what a tune does at its end.
type Repeat uint8

// The ways to play a tune.
const (
	Once Repeat = iota // It stops at its end.
	Loop               // It starts again with no gap.
)

// Play starts a tune from its beginning, in place of any other. Call it once:
// if it is called on every tick, only the first note is ever heard.
//
// The tune keeps its own tempo, whatever the tick's period. While a Kit.Tone sounds, the tune
// carries on silently. It waits while the game is paused or muted. It stops when the game restarts
// or launches another, or the player leaves it.
//
//go:inline
func Play(kit Kit, tune Tune, repeat Repeat) { music.DeckOf(kit).Play(tune.core, repeat == Loop) }

// Stop ends the tune, if there is one. It does not end a Kit.Tone.
//
//go:inline
func Stop(kit Kit) { music.DeckOf(kit).Stop() }

// Playing reports whether a tune has been started and is not over. It counts
// ticks, so its answer is the same on every host and board, muted or not, and
// a game's rules may depend on it.
//
//go:inline
func Playing(kit Kit) bool { return music.DeckOf(kit).Playing() }
