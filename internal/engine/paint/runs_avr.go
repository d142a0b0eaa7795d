//go:build avr && !mixedflash

package paint

// #include "runs.h"
import "C"

import "github.com/pocketcade/pocketcade/internal/engine/flashword"

// This is runs.go in assembly.

const onlyInFlash = true

//go:inline
func wordAt(p *byte) uint16 { return flashword.At(p) }

//go:inline
func copyBytes(into, from *byte, count uint8) { C.flash_bytes(into, from, count) }

//go:inline
func (p *Painter) queueSlice(data, rows *byte, skip uint16, width, height uint8) (left uint8) {
	return C.queue_slice(&p.runs[0], &p.pending, maxPending-width, data, rows, skip, width-1, height)
}

//go:inline
func (p *Painter) queueFlipped(data, row *byte, flip Flip, height uint8) (left uint8) {
	return C.queue_flipped(&p.runs[0], &p.pending, maxPending, data, row, uint8(flip), height)
}

//go:inline
func (p *Painter) queueDots(open dotRun, dots, first, size, width uint8) dotRun {
	return dotRun(C.queue_dots(&p.runs[0], &p.pending, uint16(open), dots, first, size, width))
}
