package game

import "github.com/pocketcade/pocketcade/internal/engine/arith"

const (
	randModulus    = 1<<31 - 1
	randMultiplier = 16807
)

// MaxSeed is the largest seed. The smallest is 1.
const MaxSeed = randModulus - 1

// Rand generates random numbers by Park and Miller's method, as the Arduino does. So a seed gives
// the same numbers that random() gives a sketch. The zero value has seed 1.
type Rand struct {
	stateMinusOne uint32
}

// Seed restarts the generator. A seed outside 1 to MaxSeed counts as 1.
func (r *Rand) Seed(seed uint32) {
	r.stateMinusOne = seed - 1
	if r.stateMinusOne >= MaxSeed {
		r.stateMinusOne = 0
	}
}

// Below returns a random number from 0 to n-1. If n is 0, the number is from 0 to 65535.
func (r *Rand) Below(n uint16) uint16 {
	state := r.next()
	if n == 0 {
		return uint16(state)
	}
	_, remainder := arith.Divide(state, n)
	return remainder
}

// next multiplies in two halves and folds the bits above 31 back in, because
// a 64-bit product is large and slow on an 8-bit chip.
func (r *Rand) next() uint32 {
	state := r.stateMinusOne + 1
	low, high := arith.Multiply(uint16(state), randMultiplier), arith.Multiply(uint16(state>>16), randMultiplier)
	state = low + (high&0x7fff)<<16 + high>>15
	if state > randModulus {
		state -= randModulus
	}
	r.stateMinusOne = state - 1
	return state
}
