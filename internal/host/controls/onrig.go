package controls

import (
	"fmt"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/scene"
)

// OnRig returns a game's device on a rig, and the filter for that rig's controls.
func OnRig(g game.Game, r rig.Rig) (on device.Device, filter *Filter, err error) {
	layouts, err := loop.LayoutsOf(g)
	if err != nil {
		return on, nil, err
	}
	if on, err = r.Show(g.Info().Name, layouts); err != nil {
		return on, nil, err
	}
	if _, pixels := g.Screen().(*scene.Scene); pixels && on.Characters() {
		return on, nil, fmt.Errorf("%s draws pixels, and %s has only a character screen; try --rig %s", g.Info().Name, r.Argument(), rig.UnoTFT.Name)
	}
	filter = NewFilter(r)
	filter.Centre(on.Layout())
	return on, filter, nil
}
