package loop

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/lcdview"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/scene"
)

// Display shows a console on a pixel panel: the game's screen, with the pause
// mark and the pause screen in front. The zero value is ready.
type Display struct {
	painter paint.Painter
	screen  game.Screen
	scene   *scene.Scene // screen, if it is one
	mark    paint.Area
	card    paint.Area
	pause   pauseState
	hasMenu bool
	starts  uint8
	lcd     lcdview.View
}

// Paint sends the panel what has changed since the last call, and reports whether anything had.
func (d *Display) Paint(c *Console, to panel.Panel) bool {
	if d.screen == nil {
		d.painter.ShowOn(c.Device())
		d.painter.PaintBorder(to)
	}
	d.screen = c.Screen()
	shown, _ := d.screen.(*scene.Scene)
	damage := &d.painter.Damage
	if shown != d.scene || c.starts != d.starts {
		d.scene, d.starts, d.hasMenu, d.mark = shown, c.starts, c.kit.HasMenu(), paint.Area{}
		if !c.kit.info().Launcher && c.Device().Has(device.Touch) {
			d.mark = areaOf(pauseLookOn(d.Device()).markRect())
		}
		d.lcd.ShowOn(c.Device())
		damage.Add(paint.Screen())
	}
	if c.Device().CanPause() && !c.Device().Characters() && c.pause != d.pause {
		d.showPause(c.pause)
	}
	// A board's compiler drops the case that its game never takes, here and in Describe.
	switch screen := d.screen.(type) {
	case *scene.Scene:
		if !c.Device().CanPause() || d.card.Empty() {
			d.painter.OfferShift(to)
		}
		screen.Changes((*scene.Damage)(damage))
		if c.Device().Has(device.Touch) {
			damage.Hold(&d.mark)
		}
	case *charlcd.Screen:
		title := c.kit.info().Title
		if title == "" {
			title = c.kit.info().Name
		}
		d.lcd.Changes(screen, title, (*scene.Damage)(damage))
	default:
		panic("a game's Screen must be a *scene.Scene or a *charlcd.Screen")
	}
	return d.painter.Paint(d, to)
}

func (d *Display) showPause(pause pauseState) {
	d.card = areaOf(pauseLookOn(d.Device()).cardRect())
	d.painter.Damage.Add(d.card)
	if d.pause = pause; !pause.paused {
		d.card = paint.Area{}
	}
}

// Device is what the last Paint was for.
//
//go:inline
func (d *Display) Device() device.Device { return d.painter.Device() }

// PauseMark is where the last Paint put the pause mark. It is empty for a launcher, and with no touch.
func (d *Display) PauseMark() paint.Area { return d.mark }

// Describe implements paint.Source, for what the last Paint showed.
func (d *Display) Describe(probe *paint.Probe) {
	c := (*scene.Canvas)(probe)
	switch {
	case d.Device().Has(device.Touch) && probe.Enter(&d.mark):
		paintPauseMark(c, d.Device())
	case d.Device().CanPause() && probe.Enter(&d.card):
		paintPauseCard(c, d.Device(), d.pause.onLeave, d.hasMenu)
	default:
		switch d.screen.(type) {
		case *scene.Scene:
			d.scene.Paint(c)
		case *charlcd.Screen:
			d.lcd.Paint(c)
		}
	}
}
