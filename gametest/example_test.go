package gametest_test

import (
	"fmt"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/flappy"
	"github.com/pocketcade/pocketcade/gametest"
)

// Play a game, then ask what happened. In a test, pass its t in place of nil.
func Example() {
	p := gametest.Start(nil, flappy.New(), 1)
	p.Tap(game.A)
	p.Tick(18)
	p.TapAt(160, 120)
	p.Tick(100)
	fmt.Printf("%+v\n", p.Rounds())
	// Output: [{Tick:59 Score:0}]
}

// Start with a save, as if the game had been played before.
func ExampleSave() {
	p := gametest.Start(nil, flappy.New(), 1, gametest.Save{Best: 42})
	fmt.Println(p.Shows("42"))
	// Output: true
}

// A replay that once showed a fault makes a test that the fault stays fixed.
func ExampleReplay() {
	p := gametest.Replay(nil, flappy.New(), "testdata/one-flap.replay")
	fmt.Println(p.Ticks(), p.Rounds())
	// Output: 900 [{59 0}]
}

// A board has no heap, so a tick must allocate nothing.
func ExamplePlayer_Tick() {
	p := gametest.Start(nil, flappy.New(), 1)
	fmt.Println(gametest.Allocations(func() {
		p.Tap(game.A)
		p.Tick(200)
	}))
	// Output: []
}
