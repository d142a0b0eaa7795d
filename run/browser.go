//go:build wasm && !pocketcade_dev

package run

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/host/browser"
)

// Play runs a game for as long as its page is open.
func Play(g game.Game) { browser.Play(g) }
