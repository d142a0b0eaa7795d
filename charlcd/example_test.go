package charlcd_test

import (
	"fmt"

	"github.com/pocketcade/pocketcade/charlcd"
)

// A number is placed by its last digit, so it grows leftwards.
func ExampleScreen_PrintNumber() {
	var screen charlcd.Screen
	screen.Clear()
	screen.Print(0, 0, "Score")
	screen.PrintNumber(15, 0, 1250)
	fmt.Printf("[%s]\n", screen.Cells[0])
	// Output: [Score       1250]
}

// A cell of 0 to 7 shows one of the game's own characters.
func Example_glyph() {
	const heart = 0
	var screen charlcd.Screen
	screen.Clear()
	screen.Glyphs[heart] = [8]byte{0b01010, 0b11111, 0b11111, 0b01110, 0b00100}
	screen.Cells[1][3] = heart

	for _, dots := range screen.Glyphs[screen.Cells[1][3]][:5] {
		fmt.Printf("%05b\n", dots)
	}
	// Output:
	// 01010
	// 11111
	// 11111
	// 01110
	// 00100
}
