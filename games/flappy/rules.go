package flappy

import "github.com/pocketcade/pocketcade/game"

const (
	pillarStartX = 319
	pillarGoneX  = -51
	groundY      = 180 // the bird's top edge, as it hits the grass

	// The bird is between the pillars while their left edge is in this range,
	// and safe while its top is less than these distances from the gap's top.
	// That is kinder than the pictures, and plays fairer.
	passFromX, passToX   = 5, 85
	safeAbove, safeBelow = 2, 60

	pointsPerSpeedUp = 5
	// At topSpeed a pillar is gone in one frame, so a higher one would change nothing.
	topSpeed = pillarStartX - pillarGoneX
	maxScore = 1<<32 - 1
)

// flight is one round of the game.
type flight struct {
	pillarX, gapY int16
	birdY         int16
	step          int16 // how far the bird drops in the next frame
	speed         int16 // how far the pillars move in the next frame
	fall          fall
	score         uint32
	atThisSpeed   uint8 // points since the last speed-up
}

func newFlight() flight {
	return flight{pillarX: pillarStartX, gapY: 100, birdY: 50, speed: 3, fall: restingFall()}
}

// outcome is what a frame came to.
type outcome uint8

const (
	flew outcome = iota
	scored
	crashed
)

// frame advances the round by one frame.
func (f *flight) frame(flap bool, rand *game.Rand) outcome {
	f.pillarX -= f.speed
	f.birdY += f.step
	f.step = f.fall.accelerate()
	if f.hasCrashed() {
		return crashed
	}
	if flap {
		f.fall = flappingFall()
	}
	if f.pillarX > pillarGoneX {
		return flew
	}
	f.pillarX, f.gapY = pillarStartX, 20+int16(rand.Below(32768)%100)
	if f.score != maxScore {
		f.score++
	}
	if f.atThisSpeed++; f.atThisSpeed == pointsPerSpeedUp {
		f.atThisSpeed = 0
		f.speed = min(f.speed+1, topSpeed)
	}
	return scored
}

func (f *flight) hasCrashed() bool {
	if f.birdY <= 0 || f.birdY >= groundY {
		return true
	}
	passing := f.pillarX >= passFromX && f.pillarX <= passToX
	return passing && (f.birdY <= f.gapY-safeAbove || f.birdY >= f.gapY+safeBelow)
}

// fall is the bird's downward speed, in tenths of a pixel a frame.
//
// The original adds 0.4 to a float32 and drops the fraction. Its sum lies a
// hair nearer zero than the true one while the bird rises, and again from the
// speed shortFrom, which costs a pixel whenever the true sum is whole.
type fall struct{ tenths, shortFrom int16 }

func restingFall() fall  { return fall{tenths: 0, shortFrom: 100} }
func flappingFall() fall { return fall{tenths: -60, shortFrom: 120} }

// accelerate adds a frame's gravity, and returns the speed in whole pixels.
func (f *fall) accelerate() int16 {
	f.tenths += 4
	switch {
	case f.tenths < 0:
		return -int16(uint8(-f.tenths-1) / 10)
	case f.tenths >= f.shortFrom:
		return int16(uint8(f.tenths-1) / 10)
	}
	return int16(uint8(f.tenths) / 10)
}
