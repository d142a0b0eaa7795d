//go:build !baremetal && fullsize

package device

// Device is constant in a page whose game is known to be shown at full size.
// As on a board, the compiler then drops the code and the art for any other.
type Device struct{}

// New returns the one device.
func New(layout, _ Layout, _ Controls) Device {
	if layout != Full && layout != (Layout{}) {
		panic("the build did not find the game's Layouts method: give run.Play a pointer to the game's own struct")
	}
	return Device{}
}

// Characters is false: a character screen is shown as a picture.
func (Device) Characters() bool { return false }

// Module is empty, since the display has pixels.
func (Device) Module() string { return "" }

// Layout is Full.
func (Device) Layout() Layout { return Layout{Width: 320, Height: 240} }

// Glass is Full.
func (d Device) Glass() Layout { return d.Layout() }

// Controls are all that there are.
func (Device) Controls() Controls { return ^Controls(0) }

// Whitens is false, since the layout is in colour.
func (Device) Whitens() bool { return false }

// Of returns the one device.
func Of[Kit any](Kit) Device { return Device{} }
