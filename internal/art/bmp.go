package art

import (
	"encoding/binary"
	"slices"

	_ "github.com/jsummers/gobmp" // registers the format
)

// withBMPAlpha makes the decoder keep the alpha of a plain 32-bit BMP with a
// version 4 or 5 header, by filling in the colour masks that such a file leaves out.
func withBMPAlpha(data []byte) []byte {
	const (
		headerLengthAt, depthAt, compressionAt, masksAt = 14, 28, 30, 54
		version4Length, plain, masked                   = 108, 0, 3
		masks                                           = "\x00\x00\xff\x00" + "\x00\xff\x00\x00" + "\xff\x00\x00\x00" + "\x00\x00\x00\xff"
	)
	if len(data) < version4Length || binary.LittleEndian.Uint32(data[headerLengthAt:]) < version4Length ||
		data[depthAt] != 32 || data[compressionAt] != plain {
		return data
	}
	data = slices.Clone(data)
	data[compressionAt] = masked
	copy(data[masksAt:], masks)
	return data
}
