package scene_test

import (
	"fmt"

	"github.com/pocketcade/pocketcade/scene"
)

// At tells what a finger is on. The item added last is in front.
func ExampleScene_At() {
	card := scene.Box{Rect: scene.Rect{X: 60, Y: 40, W: 200, H: 160}, Color: scene.Blue}
	button := scene.Box{Rect: scene.Rect{X: 120, Y: 100, W: 80, H: 40}, Color: scene.Yellow}
	var s scene.Scene
	s.Add(&card, &button)

	fmt.Println(s.At(160, 120) == &button.Node)
	button.Hidden = true
	fmt.Println(s.At(160, 120) == &card.Node)
	// Output:
	// true
	// true
}

// Meet goes by the pixels that items paint, not by their boxes.
func ExampleMeet() {
	letter := scene.Text{Text: "O", Style: scene.Style{Size: 10}}
	ball := scene.Box{Rect: scene.Rect{X: 20, Y: 30, W: 8, H: 8}}
	fmt.Println("in the hole:", scene.Meet(&ball, &letter))
	ball.X = 5
	fmt.Println("on the rim:", scene.Meet(&ball, &letter))
	// Output:
	// in the hole: false
	// on the rim: true
}

// A grid keeps its cells in an array of the game's, so it needs no heap.
func ExampleGrid() {
	var cells [3 * 2]uint8
	grid := scene.Grid{Columns: 3, Rows: 2, Cells: cells[:]} // and Tiles, from "pocketcade art"
	grid.Set(2, 1, 7)
	fmt.Println(grid.Get(2, 1), cells)
	// Output: 7 [0 0 0 0 0 7]
}

func ExampleRGB() {
	fmt.Printf("%04x\n", scene.RGB(255, 128, 0))
	// Output: fc00
}
