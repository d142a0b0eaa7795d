package runner

import "github.com/pocketcade/pocketcade/game"

const (
	columns = 16
	// The hero stays in one column while the terrain slides past him.
	heroColumn = 1
	// A jump that starts as a block reaches this column always clears it.
	lookoutColumn = 3

	framesPerPoint = 8
	maxDistance    = 1<<32 - 1
)

// cell is one place of the terrain. Blocks move half a cell a frame, so a
// block's front fills the right part of a cell, and its back the left part.
type cell uint8

const (
	empty cell = iota
	full
	rightPart
	leftPart
)

// lane is one row of the terrain.
type lane [columns]cell

// slide moves the lane half a cell left. A block is coming in from the right if feeding is set.
func (l *lane) slide(feeding bool) {
	neighbor := empty
	if feeding {
		neighbor = full
	}
	for fromRight := range uint8(columns) {
		column := columns - 1 - fromRight
		old := l[column]
		switch {
		case old|neighbor == empty: // the usual case, so it comes first
		case old == empty && neighbor == full:
			l[column] = rightPart
		case old == rightPart:
			l[column] = full
		case old == full && neighbor == empty:
			l[column] = leftPart
		case old == leftPart:
			l[column] = empty
		}
		neighbor = old
	}
}

// stretch is what comes in at the right edge.
type stretch uint8

const (
	gap stretch = iota
	lowerBlock
	upperBlock
)

// pose is what the hero is doing. Left alone, each pose leads to the next.
type pose uint8

const (
	runA pose = iota + 1
	runB
	takingOff
	rising
	flying1
	flying2
	flying3
	flying4
	falling
	landing
	onBlockA
	onBlockB
)

func (p pose) inUpperLane() bool { return p >= rising && p != landing }

func (p pose) inLowerLane() bool { return p <= rising || p == falling || p == landing }

// next is the pose that follows, given whether there is a block underfoot.
func (p pose) next(supported bool) pose {
	switch {
	case p == runB || p == landing:
		return runA
	case p >= flying1 && p <= flying3 && supported:
		return onBlockA
	case p >= onBlockA && !supported:
		return flying3
	case p == onBlockB:
		return onBlockA
	}
	return p + 1
}

// course is the whole state of the rules. A frame is slide, jump if the button
// was pressed, and then stride unless crashed.
type course struct {
	upper, lower lane
	coming       stretch
	framesLeft   uint8 // of what is coming
	hero         pose
	distance     uint32
	// warning says that a lower block is close. Jump as it turns true and you never crash.
	warning bool
}

// begin readies a zero course: the first block is one frame away.
func (c *course) begin() { c.hero, c.framesLeft = runA, 1 }

// restart begins a round. What is coming carries on from the last one.
func (c *course) restart() {
	c.upper, c.lower, c.hero, c.distance = lane{}, lane{}, runA, 0
}

// slide moves the terrain, and makes up more when a block or a gap ends.
func (c *course) slide(rand *game.Rand) {
	c.upper.slide(c.coming == upperBlock)
	c.lower.slide(c.coming == lowerBlock)
	if c.framesLeft--; c.framesLeft != 0 {
		return
	}
	next, shortest := gap, uint8(10)
	if c.coming == gap {
		next, shortest = lowerBlock, 2
		if rand.Below(3) == 0 {
			next = upperBlock
		}
	}
	c.coming, c.framesLeft = next, shortest+uint8(rand.Below(10))
}

// jump reports whether the hero took off, which he can do only from the ground.
func (c *course) jump() bool {
	if c.hero > runB {
		return false
	}
	c.hero = takingOff
	return true
}

func (c *course) crashed() bool {
	return c.hero.inUpperLane() && c.upper[heroColumn] != empty ||
		c.hero.inLowerLane() && c.lower[heroColumn] != empty
}

// stride ends a frame that the hero has survived.
func (c *course) stride() {
	c.hero = c.hero.next(c.lower[heroColumn] != empty)
	if c.distance != maxDistance {
		c.distance++
	}
	c.warning = c.lower[lookoutColumn] != empty
}

func (c *course) score() uint32 { return c.distance / framesPerPoint }

func (c *course) justScored() bool { return uint8(c.distance)%framesPerPoint == 0 }
