//go:build baremetal

package paint

import "github.com/pocketcade/pocketcade/internal/engine/panel"

// dropIfUnseen does nothing, since a board shows every frame.
//
//go:inline
func (*Damage) dropIfUnseen(panel.Panel) {}
