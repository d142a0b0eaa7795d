//go:build wasm

package browser

import (
	"image"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host"
)

// page is the one machine that is shown, and what the script has been told of it.
var page struct {
	driver  *host.Driver
	pose    host.Pose
	finger  host.Finger
	picture *image.RGBA

	version       uint64
	title, status string
}

// Show starts a machine, which the script then drives. It never returns.
func Show(start func() (host.Machine, error)) {
	Try(func() error {
		machine, err := start()
		if err != nil {
			return err
		}
		view := machine.View()
		page.driver, page.pose = host.NewDriver(machine, 1, speaker{}, now), view.Pose()
		page.finger.Glass = page.pose.Glass
		page.picture = image.NewRGBA(image.Rectangle{Max: page.pose.Size()})
		for _, hint := range machine.Keys() {
			showKey(hint.Key, hint.Action)
		}
		draw(view)
		Refresh()
		return nil
	})
	stay()
}

// Try hands the script the reason if work fails or panics.
func Try(work func() error) {
	if err := guard(work); err != nil {
		showFault(err.Error())
	}
}

// Refresh tells the script what has changed in the machine's picture, title and status.
func Refresh() {
	if view := page.driver.View(); view.Version != page.version {
		draw(view)
	}
	if title := page.driver.Title(); title != page.title {
		page.title = title
		showTitle(title)
	}
	if status := page.driver.Status(); status != page.status {
		page.status = status
		showStatus(status)
	}
}

func draw(view host.View) {
	page.version = view.Version
	page.pose.Draw(page.picture, view.Picture)
	showPicture(&page.picture.Pix[0], int32(page.picture.Rect.Dx()), int32(page.picture.Rect.Dy()))
}

//go:wasmexport frame
func frame() {
	Try(func() error {
		_, err := page.driver.Advance()
		Refresh()
		return err
	})
}

//go:wasmexport key
func key(key uint32, down bool) {
	event := loop.Event{Kind: loop.EventRelease, Key: loop.Key(key)}
	if down {
		event.Kind = loop.EventPress
	}
	page.driver.Apply(event)
}

//go:wasmexport point
func point(x, y int32, pressed bool) {
	page.finger.Report(pressed, page.pose.OnGlass(image.Pt(int(x), int(y))), page.driver.Apply)
}

//go:wasmexport lift
func lift() { page.finger.Release(page.driver.Apply) }

//go:wasmexport pause
func pause() { page.driver.Pause() }

//go:wasmexport retreat
func retreat() bool {
	machine, ok := page.driver.Machine.(interface{ Retreat() bool })
	return ok && machine.Retreat()
}

//go:wasmexport toggleMute
func toggleMute() { page.driver.ToggleMute() }
