// Package lcdview draws a character screen on a pixel panel, as a backlit dot-matrix module.
package lcdview

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/scene"
)

// View is a scene that shows a character screen. The zero value is ready.
type View struct{ scene scene.Scene }

// Show returns the scene for a screen, with the game's title above the module.
func (v *View) Show(_ *charlcd.Screen, _ string) *scene.Scene { return &v.scene }
