// Package run starts a game. A whole main package is:
//
//	var theGame = newGame()
//
//	func main() { run.Play(theGame) }
//
// "go run ." then plays it in a window, or in the terminal where there is no
// display, and "pocketcade build ." makes firmware or a web page of it.
//
// Make the game at package level, as here. TinyGo then creates it while it compiles, so a board
// needs no heap for it.
package run
