//go:build wasm && pocketcade_dev

package run

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/host/devpage"
)

// Play runs a game in the page of "pocketcade dev".
func Play(g game.Game) { devpage.Play(g) }
