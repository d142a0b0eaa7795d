package snake

// boardSize is the board's width and height in cells.
const boardSize = 20

// direction fits in two bits. They run clockwise.
type direction uint8

const (
	up direction = iota
	right
	down
	left
	directions
)

// turned returns the direction some quarter turns clockwise of d.
func (d direction) turned(quarters direction) direction { return (d + quarters) % directions }

// crosses reports whether two directions are at right angles.
func (d direction) crosses(other direction) bool { return (d^other)&1 != 0 }

// cell is a place on the board, counted from the top left.
type cell struct{ column, row uint8 }

// next returns a cell's neighbour. Past one edge lies the opposite one.
func (c cell) next(d direction) cell {
	switch d {
	case up:
		c.row = before(c.row)
	case right:
		c.column = after(c.column)
	case down:
		c.row = after(c.row)
	default:
		c.column = before(c.column)
	}
	return c
}

func before(n uint8) uint8 {
	if n == 0 {
		return boardSize - 1
	}
	return n - 1
}

func after(n uint8) uint8 {
	if n == boardSize-1 {
		return 0
	}
	return n + 1
}
