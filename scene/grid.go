package scene

import "unsafe"

// Grid is a table of tiles, each a frame of one picture, with its top left
// corner at X, Y. Only the tiles that Set changes are repainted, and when it
// moves, only the places that look different.
type Grid struct {
	Node
	X, Y          int16
	Columns, Rows uint8
	// Tiles has frames of at most 255 pixels each way.
	Tiles Picture
	// Cells holds each tile's frame, row by row; give it a slice of an array.
	// Tiles past its end show frame 0, so a plain background needs none.
	// Once the grid is in a scene, change cells only through Set.
	Cells []uint8

	was     gridLook
	changed uint8 // how many of patches are in use
	patches [gridPatches]patch[uint8]
}

type gridLook struct {
	x, y          int16
	columns, rows uint8
	tiles         Picture
	cells         *uint8
	cellCount     uint16
}

func (g *Grid) cell(column, row uint8) *uint8 {
	index := uint16(row)*uint16(g.Columns) + uint16(column)
	if column >= g.Columns || row >= g.Rows || int(index) >= len(g.Cells) {
		return nil
	}
	return &g.Cells[index]
}

// Get returns a tile's frame, or 0 for a tile that Cells does not hold.
func (g *Grid) Get(column, row uint8) uint8 {
	if cell := g.cell(column, row); cell != nil {
		return *cell
	}
	return 0
}

// Set changes a tile's frame, if Cells holds that tile.
func (g *Grid) Set(column, row, frame uint8) {
	cell := g.cell(column, row)
	if cell == nil || *cell == frame {
		return
	}
	if *cell = frame; gridPatches == 0 {
		g.was.cells = nil // so the whole grid is repainted
	} else {
		g.changed = notePatch(g.patches[:], g.changed, column, row)
	}
}

//go:noinline
func (g *Grid) stretch(column, row, limit int16) (tile uint8, end int16) {
	start := uint16(uint8(row)) * uint16(g.Columns)
	at, held := start+uint16(column), uint16(min(len(g.Cells), int(start+uint16(limit))))
	if at >= held {
		return 0, limit
	}
	cells := unsafe.Pointer(unsafe.SliceData(g.Cells)) // a checked index is 32 bits wide, and takes three times as long
	tile = *(*uint8)(unsafe.Add(cells, at))
	for at++; at < held && *(*uint8)(unsafe.Add(cells, at)) == tile; {
		at++
	}
	return tile, int16(at - start)
}

// Cell is like Get, but takes the int16 numbers that CellAt and Hit return. It gives NoTile outside
// the grid.
func (g *Grid) Cell(column, row int16) uint8 {
	if uint16(column) >= uint16(g.Columns) || uint16(row) >= uint16(g.Rows) {
		return NoTile
	}
	return g.Get(uint8(column), uint8(row))
}

// CellAt returns the cell that contains a point, as Map.CellAt does. It may be outside the grid.
func (g *Grid) CellAt(x, y int16) (column, row int16) { return cellAt(g.Tiles, x-g.X, y-g.Y) }

// Hit finds a cell under an item's box that holds one of the given frames, as Map.Hit does.
func (g *Grid) Hit(item Item, frames ...uint8) (column, row int16, ok bool) {
	return hit(g, item, frames)
}

// Bounds implements Item.
func (g *Grid) Bounds() Rect {
	width, height := g.Tiles.Size()
	return Rect{g.X, g.Y, width * int16(g.Columns), height * int16(g.Rows)}
}

// Paint implements Item.
func (g *Grid) Paint(c *Canvas) {
	if gridsMove {
		paintTiles(c, g, g.Tiles, g.X, g.Y, int16(g.Columns), int16(g.Rows))
		return
	}
	width, height := g.Tiles.Size()
	if width == 0 || width > 255 {
		return
	}
	bottom := c.core().ClearDownTo()
	column, row := c.core().Tile(g.X, g.Y, uint8(width), uint8(height))
	c.Picture(g.Tiles, g.Get(column, row), g.X+width*int16(column), g.Y+height*int16(row))
	if gridPatches == 0 { // every tile is frame 0
		c.core().ExtendDown(bottom, 0)
	}
}

// Changes implements Item.
func (g *Grid) Changes(d *Damage) {
	was, now := &g.was, gridLook{g.X, g.Y, g.Columns, g.Rows, g.Tiles, g.cell(0, 0), uint16(len(g.Cells))}
	if now == *was && (gridPatches == 0 || g.changed == 0) {
		return
	}
	// A game's own type may embed a grid and paint more, which then moves too.
	_, alone := g.item.(*Grid)
	moved := now.x != was.x || now.y != was.y
	unmoved := now
	unmoved.x, unmoved.y = was.x, was.y
	if gridPatches == 0 && !gridsMove || unmoved != *was || moved && (!gridsMove || !comparesMoves || !alone || !g.visible()) {
		d.All()
	} else {
		if gridsMove && comparesMoves && moved {
			reportMove(d, g, g.Tiles, int16(g.Columns), int16(g.Rows), was.x, was.y, g.X, g.Y)
			reportPatches(d, g.patches[:g.changed], g.Tiles, was.x, was.y)
		}
		reportPatches(d, g.patches[:g.changed], g.Tiles, g.X, g.Y)
	}
	*was, g.changed = now, 0
}
