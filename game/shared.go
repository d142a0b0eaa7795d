package game

// Shared returns a game that a menu can pass to Kit.Launch. On a board, all the games that it
// returns take turns in one piece of RAM, as large as the largest of them.
//
// At each Start the game begins again as a copy of first, which stays in flash:
//
//	//go:section .progmem.firstPong
//	var firstPong = pong{lives: 3}
//
//	var games = [...]game.Game{game.Shared(&firstPong), game.Shared[maze](nil)}
//
// A nil first stands for the zero value, and takes no flash. Call Shared only
// to make a package-level variable, or a part of one.
//
// A pointer or a slice in first would not point into the copy, so set any that refer to the game's
// own fields in its Start.
func Shared[G any, P pointerTo[G]](first *G) Game { return share[G, P](first) }

// pointerTo is *G, where that is a Game.
type pointerTo[G any] interface {
	*G
	Game
}
