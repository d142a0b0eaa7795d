//go:build rig_uno_tft

package firmware

import (
	"github.com/pocketcade/pocketcade/internal/driver/piezo"
	"github.com/pocketcade/pocketcade/internal/settings"
)

const (
	thisRig  = settings.UnoTFT
	piezoPin = piezo.UnoPin11
)
