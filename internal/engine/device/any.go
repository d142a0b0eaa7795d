//go:build !baremetal && !fullsize

package device

import "cmp"

// Device is a rig, or the desktop. The zero value shows Full and has every control.
type Device struct {
	layout, glass Layout
	missing       Controls
	module        string
}

// New returns a device that shows a layout which fits its glass.
func New(layout, glass Layout, controls Controls) Device {
	return Device{layout: layout, glass: glass, missing: ^controls}
}

// AsModule returns the device as a rig whose display is a character module, with a label for the module's picture.
func (d Device) AsModule(label string) Device {
	d.module = label
	return d
}

// Characters reports whether the display is a character module.
func (d Device) Characters() bool { return d.module != "" }

// Module is the label of a character module's picture, or "" if the display has pixels.
func (d Device) Module() string { return d.module }

// Layout is the one that the game is shown in.
func (d Device) Layout() Layout { return cmp.Or(d.layout, Full) }

// Glass is the display's own size.
func (d Device) Glass() Layout { return cmp.Or(d.glass, Full) }

// Controls are those that the device has.
func (d Device) Controls() Controls { return ^d.missing }

// Whitens reports whether the painter must turn every colour but black to white.
func (d Device) Whitens() bool { return d.layout.Mono }

// Of returns the device of a game.Kit. A kit that a test has made for itself is on the desktop.
func Of[Kit any](kit Kit) Device {
	if own, ok := any(kit).(interface{ Device() Device }); ok {
		return own.Device()
	}
	return Device{}
}
