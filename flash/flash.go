// Package flash reads tables that stay in a board's program memory.
//
// An Uno has 32 KB of flash but 2 KB of RAM, and TinyGo copies every constant
// string and table into RAM. To keep an array out of RAM, mark it:
//
//	//go:section .progmem.levels
//	var levels = [...]byte{3, 1, 4, 1, 5}
//
// and read it only through this package: flash.Byte(&levels[i]). A plain levels[i] works too, but
// "pocketcade build" must then keep the array in RAM after all, and it warns of the line. This
// package can also read arrays that are in RAM, but a game that uses it that way paints its
// pictures a little more slowly.
//
// To keep text out of RAM, use NewString.
package flash
