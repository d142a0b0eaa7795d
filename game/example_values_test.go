package game_test

import (
	"fmt"

	"github.com/pocketcade/pocketcade/game"
)

// The same seed gives the same numbers, on a computer and on a board.
func ExampleRand_Below() {
	var dice game.Rand // in a game: kit.Rand()
	dice.Seed(1)
	fmt.Println(1+dice.Below(6), 1+dice.Below(6), 1+dice.Below(6))
	// Output: 2 2 6
}

// Has asks for any of several buttons, so one test serves a button and a touch screen.
func ExampleButtons_Has() {
	in := game.Input{Pressed: game.Touch, Held: game.Touch | game.Left}
	fmt.Println("jump:", in.Pressed.Has(game.A|game.Touch))
	fmt.Println("start walking:", in.Pressed.Has(game.Left))
	fmt.Println("keep walking:", in.Held.Has(game.Left))
	// Output:
	// jump: true
	// start walking: false
	// keep walking: true
}
