package snake

const bytesPerRow = (boardSize + 7) / 8

// cellSet is a bitmap with a bit for each cell of the board. Nothing it does
// takes longer when it holds more.
type cellSet [boardSize]rowBits

// rowBits has column 0 in the lowest bit of its first byte.
type rowBits [bytesPerRow]uint8

func (r *rowBits) has(column uint8) bool { return r[column/8]&(1<<(column%8)) != 0 }

func (s *cellSet) has(c cell) bool { return s[c.row].has(c.column) }

func (s *cellSet) add(c cell) { s[c.row][c.column/8] |= 1 << (c.column % 8) }

func (s *cellSet) remove(c cell) { s[c.row][c.column/8] &^= 1 << (c.column % 8) }

// extent returns the corners of the least rectangle round a set that is not empty.
func (s *cellSet) extent() (first, last cell) {
	var columns rowBits
	first.row = boardSize
	for row := range uint8(boardSize) {
		if bits := &s[row]; bits[0]|bits[1]|bits[2] != 0 {
			first.row, last.row = min(first.row, row), row
			columns = rowBits{columns[0] | bits[0], columns[1] | bits[1], columns[2] | bits[2]}
		}
	}
	for !columns.has(first.column) {
		first.column++
	}
	for last.column = boardSize - 1; !columns.has(last.column); {
		last.column--
	}
	return first, last
}

// freeCell returns the cell that has n others before it, in reading order,
// among those in neither set. There must be one.
func freeCell(a, b *cellSet, n uint16) cell {
	var c cell
	for ; ; c.row++ {
		count := uint8(boardSize)
		for i := range uint8(bytesPerRow) {
			count -= ones(a[c.row][i] | b[c.row][i])
		}
		if n < uint16(count) {
			break
		}
		n -= uint16(count)
	}
	for ; ; c.column++ {
		if !a.has(c) && !b.has(c) {
			if n == 0 {
				return c
			}
			n--
		}
	}
}

// ones counts a byte's set bits: in pairs, then in fours, then all eight.
func ones(bits uint8) uint8 {
	bits -= bits >> 1 & 0x55
	bits = bits&0x33 + bits>>2&0x33
	return (bits + bits>>4) & 0x0f
}
