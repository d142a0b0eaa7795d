package desktop

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/controls"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// RigUsage is the help for --rig.
const RigUsage = "show the game as this `rig` would, and take only its controls"

// asOnRig returns a game's device on a rig, and the filter for that rig's controls.
// The rig is a name, a file, or "" for the desktop, which has no filter.
func asOnRig(g game.Game, argument string) (on device.Device, filter *controls.Filter, err error) {
	if argument == "" {
		on, err = loop.Desktop(g)
		return on, nil, err
	}
	r, err := rig.Find(argument)
	if err != nil {
		return on, nil, err
	}
	return controls.OnRig(g, r)
}
