// Package decimal takes numbers apart without the 32-bit division that costs
// an AVR some 650 cycles a digit.
package decimal

// Split returns n without its last digit, and that digit as a character.
func Split(n uint32) (rest uint32, digit byte) {
	if n < 256 {
		tens := uint8(uint16(n) * 205 >> 11)
		return uint32(tens), '0' + uint8(n) - tens*10
	}
	return n / 10, '0' + byte(n%10)
}
