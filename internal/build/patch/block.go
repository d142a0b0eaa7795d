package patch

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/pocketcade/pocketcade/internal/firmware/settings"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Version 1 of the block ends before the fingerprint, and numbers its rig instead.
const version1Size, version1RigAt = 16, 8

var version1Rigs = map[byte]rig.Rig{1: rig.MegaTFT, 2: rig.UnoTFT, 3: rig.MegaShield, 4: rig.UnoLCD}

// findBlock returns the block as a part of flash, or nil if there is none.
func findBlock(flash []byte) ([]byte, error) {
	var found []byte
	for rest := flash; ; rest = rest[len(settings.Magic):] {
		at := bytes.Index(rest, []byte(settings.Magic))
		if at < 0 || len(rest)-at < version1Size {
			return found, nil
		}
		rest = rest[at:]
		_, numbered := version1Rigs[rest[version1RigAt]]
		switch version := rest[settings.VersionAt]; {
		case version >= ' ': // text that happens to hold the magic
		case found != nil:
			return nil, errors.New("it holds two settings blocks, so it is two programs that were joined together: build the game again")
		case version == 1 && numbered:
			found = rest[:version1Size]
		case version >= 2 && version <= settings.Version && len(rest) >= settings.Size:
			found = rest[:settings.Size]
		default:
			return nil, errors.New("made by a newer Pocketcade, or damaged: update Pocketcade, or build the game again")
		}
	}
}

func fingerprintIn(block []byte) uint32 {
	if block[settings.VersionAt] == 1 {
		return version1Rigs[block[version1RigAt]].Fingerprint()
	}
	return binary.LittleEndian.Uint32(block[settings.FingerprintAt:])
}

// checkWiring refuses an image that would drive other pins than the rig has.
func checkWiring(block []byte, r rig.Rig) error {
	built := fingerprintIn(block)
	if built == r.Fingerprint() {
		return nil
	}
	if shipped, ok := rig.WithFingerprint(built); ok {
		return fmt.Errorf("built for %s, not %s: use --rig %[1]s, or build it again for %[2]s", shipped.Name, r.Argument())
	}
	return fmt.Errorf("built from a rig file with other wiring than %s has: give --rig that file, or build it again", r.Argument())
}

// checkAge refuses settings that an image's firmware would ignore.
func checkAge(block []byte, s Settings) error {
	const advice = "name the game instead of the file, or build it again"
	switch {
	case block[settings.VersionAt] >= 3:
	case s.Mirror || s.BGR:
		return errors.New("built by an older Pocketcade, whose firmware knows neither --mirror nor --bgr: " + advice)
	case s.Panel > settings.PanelILI9325:
		return errors.New("built by an older Pocketcade, whose firmware has no driver for that --panel: " + advice)
	}
	return nil
}
