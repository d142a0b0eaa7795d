// Package game defines what a game is, and what it is given: input, random numbers, its save, sound
// and one output pin.
//
// A game moves forward in steps of a fixed length, called ticks. It never sees a clock, a pin or an
// operating system, so the same seed, save and input give the same pixels in a window, a terminal,
// a browser and on a board.
//
// To run on a board, a game must keep all its state in one package-level variable, and use no heap,
// goroutine, float, map or fmt. Prefer int16 and uint8 to int, which is 32 bits wide and slow
// there.
package game

// Game is implemented by every game. Hand one to run.Play.
type Game interface {
	// Info describes the game. It always returns the same value.
	Info() Info

	// Start resets the game and sets up its first screen. It is called before
	// the first tick, and again whenever the player leaves and comes back.
	Start(kit Kit)

	// Tick advances the game by one period. It must return promptly: spread
	// long work over several ticks. It is not called while the game is paused.
	// On a slow machine ticks come late, but none is skipped.
	Tick(kit Kit, in Input)

	// Screen returns what to show: a *scene.Scene or a *charlcd.Screen. It is
	// called after Start and after each Tick.
	Screen() Screen
}

// Info describes a game.
type Info struct {
	// Name identifies the game's save and its replays. It has 1 to 16 lower-case letters, digits, '-'
	// or '_'. A game that is renamed no longer finds its old save.
	Name string
	// Title is what a window or a page calls the game. It defaults to Name.
	Title string
	// TickMillis is the tick's period in milliseconds, at least 10.
	TickMillis uint8
	// Launcher marks a menu of other games. Such a menu cannot be paused.
	Launcher bool
}

// Screen is something that a game draws on. Only *scene.Scene and
// *charlcd.Screen can be shown.
type Screen interface {
	// Size is in pixels for a scene, and in cells for a character screen.
	Size() (width, height int16)
}

// Slots is how many numbers a game can save, besides its best score.
const Slots = 16

// Kit gives a game its random numbers, its save, its sound and its output pin. Only Pocketcade
// implements it, and later releases may add methods; test a game with package gametest.
type Kit interface {
	// Rand returns the generator of random numbers. A board seeds it at the first press, so any
	// numbers that you take before then are the same every time.
	Rand() *Rand

	// EndRound reports the score of a round that has just been decided.
	// The best one is saved. KeepScore saves a record before the round is over.
	EndRound(score uint32)
	// EndPractice is EndRound for a round that may not set a record.
	EndPractice(score uint32)
	// Best is the best score so far, or 0.
	Best() uint32
	// ResetBest forgets the best score.
	ResetBest()

	// Saved returns the number in a slot below Slots. A slot holds 0 until something is saved in it.
	Saved(slot uint8) uint16
	// Save stores a number in a slot. An EEPROM lasts about 100,000 changes,
	// so save at the end of a round, not on every tick.
	Save(slot uint8, value uint16)
	// Tally adds one to a slot, stopping at 65535. Unlike Save, it loses no
	// count when two copies of the game run at once.
	Tally(slot uint8)

	// Tone sounds a square wave for some ticks; 0 Hz is a rest. Up to four
	// tones asked for in one tick play in turn, and replace whatever was
	// playing. A piezo is loudest from about 500 to 4000 Hz.
	Tone(hz uint16, ticks uint8)

	// Signal sets the output pin of a rig that has one. It starts high.
	Signal(high bool)

	// Launch switches to another game after this tick. When the player leaves that game, the first one
	// is started again. Each has its own save and its own tick period. On a rig with one button, the
	// player can only leave by resetting the board, so have the launched game call Launch to go back
	// to the first. Games that come from Shared take turns in a board's RAM.
	Launch(g Game)
	// BestOf is the best score of the game with this name. It reads the save,
	// so call it in Start.
	BestOf(name string) uint32
}
