// Package window shows a machine in a desktop window.
package window

import (
	"context"
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/pocketcade/pocketcade/internal/host"
)

// ErrCannotOpen wraps an error from before the machine's first tick.
var ErrCannotOpen = errors.New("cannot open a window")

// Show runs a machine until it or the player quits, or ctx ends. Call it once,
// from the main goroutine.
func Show(ctx context.Context, driver *host.Driver) error {
	w := &window{ctx: ctx, driver: driver, picture: newPicture(driver.View().Pose(), driver.Status() != "")}
	w.platform.open(w.picture.Rect.Size(), w.picture.pose)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the driver keeps the time
	ebiten.SetScreenClearedEveryFrame(false)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Pocketcade", X11InstanceName: "pocketcade"})
	if err != nil && !w.opened {
		return fmt.Errorf("%w: %w", ErrCannotOpen, err)
	}
	return err
}

// window implements ebiten.Game.
type window struct {
	ctx      context.Context
	driver   *host.Driver
	platform platform
	buttons  buttons
	picture  *picture
	target   *ebiten.Image // that holds the picture
	title    string
	opened   bool
}

func (w *window) Update() error { return host.Guard(w.update) }

func (w *window) update() error {
	w.opened = true
	if w.ctx.Err() != nil {
		return context.Cause(w.ctx)
	}
	w.buttons.poll(w.driver)
	w.platform.poll(w.driver)
	_, err := w.driver.Advance()
	if title := w.driver.Title(); title != w.title {
		w.title = title
		w.platform.setTitle(title)
	}
	return err
}

func (w *window) Draw(screen *ebiten.Image) {
	if screen != w.target {
		w.target = screen
		w.picture.forget()
	}
	w.picture.show(w.driver.View(), w.driver.Status(), screen.WritePixels)
}

// Layout leaves the scaling to Ebitengine, whose filter keeps pixels square and sharp at any size.
func (w *window) Layout(_, _ int) (width, height int) {
	return w.picture.Rect.Dx(), w.picture.Rect.Dy()
}
