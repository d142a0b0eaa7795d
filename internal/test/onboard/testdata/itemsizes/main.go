// Itemsizes holds a table of the RAM that each item takes, in the order of the one in docs/drawing.md.
package main

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/flash"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/run"
	"github.com/pocketcade/pocketcade/scene"
)

//go:section .progmem.sizes
var sizes = [...]byte{
	sizeOf(scene.Box{}),
	sizeOf(scene.Line{}),
	sizeOf(scene.Circle{}),
	sizeOf(scene.Sprite{}),
	sizeOf(scene.Actor{}),
	sizeOf(scene.Text{}),
	sizeOf(scene.FlashText{}),
	sizeOf(scene.Caption{}),
	sizeOf(scene.Number{}),
	sizeOf(scene.Label{}),
	sizeOf(scene.Grid{Cells: nil}), // a grid is smaller in a game that never names its cells
	sizeOf(scene.Map{}),
	sizeOf(scene.Camera{}),
}

// sizeOf is generic, since as a constant TinyGo's Sizeof counts padding that an AVR does not have.
func sizeOf[T any](item T) byte { return byte(unsafe.Sizeof(item)) }

type table struct{ screen scene.Scene }

var theTable table

func main() { run.Play(&theTable) }

func (*table) Info() game.Info           { return game.Info{Name: "itemsizes", TickMillis: 30} }
func (t *table) Screen() game.Screen     { return &t.screen }
func (*table) Tick(game.Kit, game.Input) {}

// Start reads the table, or the linker would leave it out.
func (t *table) Start(game.Kit) { t.screen.Clear(scene.Color(flash.Byte(&sizes[0]))) }
