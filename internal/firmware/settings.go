//go:build baremetal

package firmware

import (
	"github.com/pocketcade/pocketcade/internal/engine/flashword"
	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/firmware/wired"
)

// block is patched in the finished image, so it must be read only as the board runs.
//
//go:section .progmem.settings
var block = [settings.Size]byte{
	'P', 'K', 'C', 'D', 's', 'e', 't',
	settings.VersionAt:     settings.Version,
	settings.FingerprintAt: byte(wired.Fingerprint & 0xff), byte(wired.Fingerprint >> 8 & 0xff),
	byte(wired.Fingerprint >> 16 & 0xff), byte(wired.Fingerprint >> 24),
}

func fixedSeed() uint32 {
	const at = settings.SeedAt
	return uint32(flashword.At(&block[at+2]))<<16 | uint32(flashword.At(&block[at]))
}
