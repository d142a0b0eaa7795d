package flash_test

import (
	"fmt"

	"github.com/pocketcade/pocketcade/flash"
)

// Two levels of four walls each. The mark keeps the table out of a board's RAM.
//
//go:section .progmem.walls
var walls = [...]byte{
	3, 1, 4, 1,
	5, 9, 2, 6,
}

func ExampleByte() {
	fmt.Println(flash.Byte(&walls[5])) // never walls[5]
	// Output: 9
}

// Copy brings into RAM only the part that is in use.
func ExampleCopy() {
	var level [4]byte
	flash.Copy(level[:], walls[1*len(level):])
	fmt.Println(level)
	// Output: [5 9 2 6]
}
