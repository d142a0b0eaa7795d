package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/pocketcade/pocketcade/internal/host"
)

// platform is a desktop's window. Desktops report a touch screen as the mouse.
type platform struct {
	finger  host.Finger
	pose    host.Pose
	focused bool
}

func (p *platform) open(size image.Point, pose host.Pose) {
	const scale = 2
	p.pose, p.finger.Glass = pose, pose.Glass
	ebiten.SetWindowTitle("Pocketcade")
	ebiten.SetWindowSize(scale*size.X, scale*size.Y)
	ebiten.SetWindowSizeLimits(size.X, size.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
}

func (p *platform) setTitle(title string) { ebiten.SetWindowTitle(title) }

func (p *platform) poll(driver *host.Driver) {
	const button = ebiten.MouseButtonLeft
	at := p.pose.OnGlass(image.Pt(ebiten.CursorPosition()))
	if inpututil.IsMouseButtonJustPressed(button) { // a whole click may fit in one frame
		p.finger.Release(driver.Apply)
		p.finger.Report(true, at, driver.Apply)
	}
	p.finger.Report(ebiten.IsMouseButtonPressed(button) && !inpututil.IsMouseButtonJustReleased(button), at, driver.Apply)

	if inpututil.IsKeyJustPressed(ebiten.KeyF11) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	focused := ebiten.IsFocused()
	if p.focused && !focused {
		driver.Pause()
	}
	p.focused = focused
}
