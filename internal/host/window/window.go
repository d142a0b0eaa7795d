// Package window shows a machine in a desktop window.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/pocketcade/pocketcade/internal/host"
)

// ErrCannotOpen wraps an error from before the machine's first tick.
var ErrCannotOpen = errors.New("cannot open a window")

// Show runs a machine until it or the player quits, or ctx ends. Call it once,
// from the main goroutine.
func Show(ctx context.Context, driver *host.Driver) error {
	pose := driver.View().Pose()
	w := &window{ctx: ctx, driver: driver, finger: host.Finger{Glass: pose.Glass}, picture: newPicture(pose, driver.Status() != "")}
	const scale = 2
	size := w.picture.Rect.Size()
	ebiten.SetWindowTitle("Pocketcade")
	ebiten.SetWindowSize(scale*size.X, scale*size.Y)
	ebiten.SetWindowSizeLimits(size.X, size.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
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
	ctx     context.Context
	driver  *host.Driver
	finger  host.Finger
	buttons buttons
	picture *picture
	target  *ebiten.Image // that holds the picture
	title   string
	opened  bool
	focused bool
}

func (w *window) Update() error { return host.Guard(w.update) }

func (w *window) update() error {
	w.opened = true
	if w.ctx.Err() != nil {
		return context.Cause(w.ctx)
	}
	w.buttons.poll(w.driver)
	w.pollMouse()
	w.pollWindow()
	_, err := w.driver.Advance()
	if title := w.driver.Title(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	return err
}

// pollMouse serves a touch screen too, which a desktop reports as the mouse.
func (w *window) pollMouse() {
	const button = ebiten.MouseButtonLeft
	at := w.picture.pose.OnGlass(image.Pt(ebiten.CursorPosition()))
	if inpututil.IsMouseButtonJustPressed(button) { // a whole click may fit in one frame
		w.finger.Release(w.driver.Apply)
		w.finger.Report(true, at, w.driver.Apply)
	}
	w.finger.Report(ebiten.IsMouseButtonPressed(button) && !inpututil.IsMouseButtonJustReleased(button), at, w.driver.Apply)
}

func (w *window) pollWindow() {
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	focused := ebiten.IsFocused()
	if w.focused && !focused {
		w.driver.Pause()
	}
	w.focused = focused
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
