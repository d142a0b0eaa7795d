package snake

const startGrowing = 7

// body is the snake itself. A list of 400 cells would take 800 bytes; this
// takes about 200, and a step touches only its two ends.
type body struct {
	head, tail cell
	// growing is how many cells the coming steps add, or take if it is negative.
	growing int8
	// vacated holds the cells that the last step left: none, one, or two when shrinking.
	vacated      [2]cell
	vacatedCount uint8

	path  turnRing // leads from the tail to the head
	cells cellSet  // answers "is the snake here?" with no walk along it
}

func (b *body) reset(start cell) {
	*b = body{}
	b.head, b.tail, b.growing = start, start, startGrowing
	b.cells.add(start)
}

func (b *body) length() uint16 { return b.path.count + 1 }

// step moves the snake one cell, and reports whether it bit itself. The tail
// leaves before the head arrives, so the head may follow right behind it.
func (b *body) step(d direction) (bitten bool) {
	b.head = b.head.next(d)
	b.path.push(d)
	b.vacatedCount = 0
	switch {
	case b.growing > 0:
		b.growing--
	case b.growing < 0:
		b.growing++
		b.dropTail()
		b.dropTail()
	default:
		b.dropTail()
	}
	return !b.cells.add(b.head)
}

// dropTail takes the oldest cell away, unless that is the head.
func (b *body) dropTail() {
	if b.path.count == 0 {
		return
	}
	b.vacated[b.vacatedCount] = b.tail
	b.vacatedCount++
	b.cells.remove(b.tail)
	b.tail = b.tail.next(b.path.pop())
}

const ringSize = boardSize * boardSize

// turnRing is a queue of directions, packed four to a byte.
type turnRing struct {
	oldest, count uint16
	packed        [ringSize / 4]uint8
}

func (r *turnRing) push(d direction) {
	i := r.oldest + r.count
	if i >= ringSize {
		i -= ringSize
	}
	shift := uint8(i) % 4 * 2
	r.packed[i/4] = r.packed[i/4]&^(3<<shift) | uint8(d)<<shift
	r.count++
}

func (r *turnRing) pop() direction {
	i := r.oldest
	if r.oldest++; r.oldest == ringSize {
		r.oldest = 0
	}
	r.count--
	return direction(r.packed[i/4] >> (uint8(i) % 4 * 2) & 3)
}
