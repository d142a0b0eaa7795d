//go:build avr

package flashword

/*
#include <stdint.h>

static inline uint16_t flash_word(const uint8_t *p) {
	uint16_t word;
	__asm__ volatile("lpm %A0, Z+\n lpm %B0, Z" : "=&r"(word), "+z"(p));
	return word;
}
*/
import "C"

// At reads two bytes of flash, low first.
//
//go:inline
func At(p *byte) uint16 { return C.flash_word(p) }
