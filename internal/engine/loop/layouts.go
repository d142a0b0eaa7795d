//go:build !baremetal

package loop

import (
	"slices"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/lcdview"
	"github.com/pocketcade/pocketcade/internal/engine/message"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/scene"
)

// PlayOn chooses the device, before Start. A board has only its own.
func (c *Console) PlayOn(on device.Device) { c.kit.device = on }

// LayoutsOf returns the layouts that a game can be shown in, or what is wrong with its list.
func LayoutsOf(g game.Game) ([]device.Layout, error) {
	laidOut, listed := g.(game.LaidOut)
	_, characters := g.Screen().(*charlcd.Screen)
	switch {
	case !listed && characters:
		return device.Standard, nil
	case !listed:
		return []device.Layout{device.Full}, nil
	}
	var layouts []device.Layout
	for _, layout := range laidOut.Layouts() {
		if characters && (layout.Width < lcdview.MinWidth || layout.Height < lcdview.MinHeight) {
			return nil, message.Errorf("the game's Layouts method lists %s, and the picture of a character screen needs %dx%d: remove the method",
				device.Layout(layout), lcdview.MinWidth, lcdview.MinHeight)
		}
		layouts = append(layouts, device.Layout(layout))
	}
	return layouts, device.CheckLayouts(layouts)
}

// Desktop is the device of a game that is played with no rig: its first layout, and every control.
func Desktop(g game.Game) (device.Device, error) {
	if _, ok := g.(game.LaidOut); !ok {
		return device.Device{}, nil
	}
	layouts, err := LayoutsOf(g)
	if err != nil {
		return device.Device{}, err
	}
	return device.New(layouts[0], layouts[0], device.Device{}.Controls()), nil
}

// CheckLayout reports it if a game cannot be shown in a layout.
func CheckLayout(g game.Game, layout device.Layout) error {
	if _, laidOut := g.(game.LaidOut); !laidOut && layout == device.Full {
		return nil
	}
	layouts, err := LayoutsOf(g)
	if err == nil && !slices.Contains(layouts, layout) {
		err = message.Errorf("it is not laid out for %s: add that to its Layouts method", layout)
	}
	return err
}

func (l *launch) check(on device.Device, g game.Game) {
	if g == nil || slices.Contains(l.fitting, g.Info().Name) {
		return
	}
	if on.Characters() {
		if _, pixels := g.Screen().(*scene.Scene); pixels {
			panic(paint.Misusef("%s draws pixels, and %s has only a character screen", g.Info().Name, on.Module()))
		}
	}
	if err := CheckLayout(g, on.Layout()); err != nil {
		panic(paint.Misusef("%s cannot be launched, because %v", g.Info().Name, err))
	}
	l.fitting = append(l.fitting, g.Info().Name)
}
