//go:build rig_mega_shield

package firmware

import (
	"github.com/pocketcade/pocketcade/internal/driver/piezo"
	"github.com/pocketcade/pocketcade/internal/settings"
)

const (
	thisRig  = settings.MegaShield
	piezoPin = piezo.MegaPin10
)
