//go:build !baremetal && !wasm

package run

import (
	"os"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/host/desktop"
)

// Play runs a game, and ends the program when the player quits. It never returns. Call it from
// main. On a computer it reads the program's flags: --help lists them.
func Play(g game.Game) { os.Exit(desktop.Main(g, os.Args[1:], os.Stdout, os.Stderr)) }
