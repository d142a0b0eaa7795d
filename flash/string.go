package flash

import "github.com/pocketcade/pocketcade/internal/engine/pool"

// String is text that stays in flash, unlike a plain string, which takes RAM for each of its bytes.
// A scene.FlashText shows one, and so does a character screen's PrintFlash. The zero value is
// empty.
type String pool.String

// NewString keeps a constant in flash. Call it only to set a package-level variable, or a part of
// one. "pocketcade build" refuses any other use:
//
//	var welcome = flash.NewString("Welcome to the cave")
func NewString(text string) String { return String(pool.Add(text)) }
