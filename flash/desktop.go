//go:build !avr

package flash

// Byte returns the byte at p, which points into a .progmem array.
func Byte(p *byte) byte { return *p }

// Copy fills dst from the start of src, which is part of a .progmem array and
// at least as long as dst.
func Copy(dst, src []byte) { copy(dst, src[:len(dst)]) }
