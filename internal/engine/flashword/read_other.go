//go:build !avr

package flashword

import "unsafe"

// At reads two bytes, low first.
func At(p *byte) uint16 {
	pair := unsafe.Slice(p, 2)
	return uint16(pair[0]) | uint16(pair[1])<<8
}
