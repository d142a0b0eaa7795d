package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// NoTile is what an empty cell of a Map holds. What is behind the map shows there.
const NoTile uint8 = paint.NoTile

// Cells is a table of tile numbers that stays in flash. "pocketcade art" makes
// one from a map file. The zero value has no cells.
type Cells struct{ core paint.Cells }

// NewCells is called by the source that "pocketcade art" writes.
func NewCells(data []byte) Cells { return Cells{paint.NewCells(data)} }

// Size returns the numbers of columns and rows.
func (c Cells) Size() (columns, rows int16) { return c.core.Size() }

// Map is a level made of tiles, each a frame of one picture, with its top left
// corner at X, Y. Its cells stay in flash, so it may be far larger than the
// screen: up to 16,000 pixels each way.
type Map struct {
	Node
	X, Y int16
	// Tiles has frames of at most 255 pixels each way.
	Tiles Picture
	// Cells holds each tile's frame. Call Reset when you give the map other
	// cells, or the last level's changes will show in the new one.
	Cells Cells
	// Edits is room for the cells that Set changes, one Edit for each; give it a slice of an array. A
	// map that never changes needs none. Call Reset before you give the map a different slice.
	Edits []Edit

	edited                  uint16 // how many of Edits are in use
	editedTop, editedBottom int16  // no row outside these has an edit
	was                     mapLook
	changed                 uint8 // how many of patches are in use
	patches                 [mapPatches]patch[int16]
}

type mapLook struct {
	x, y  int16
	tiles Picture
	cells Cells
}

// Cell returns a cell's tile, which is NoTile for one that is empty or outside the map.
//
//go:noinline
func (m *Map) Cell(column, row int16) uint8 {
	key, inside := m.key(column, row)
	if !inside {
		return NoTile
	}
	if m.edited != 0 {
		if _, edit := m.findEdit(key); edit != nil {
			return edit.tile
		}
	}
	return m.Cells.core.Tile(column, row)
}

// CellAt returns the cell that contains a point, in the same coordinates as the map's X and Y. It
// may be outside the map, where Cell gives NoTile, so m.Cell(m.CellAt(x, y)) is the tile at any
// point.
func (m *Map) CellAt(x, y int16) (column, row int16) { return cellAt(m.Tiles, x-m.X, y-m.Y) }

// Hit finds a cell under an item's box that holds one of the given tiles, or any tile if none is
// given. It tries the top row first, from the left. It compares boxes and not pixels, and works off
// the screen too. A hidden item hits nothing, but a hidden map can be hit. The two must be in the
// same Camera, or in none.
func (m *Map) Hit(item Item, tiles ...uint8) (column, row int16, ok bool) {
	return hit(m, item, tiles)
}

// Bounds implements Item.
func (m *Map) Bounds() Rect {
	width, height := m.Tiles.Size()
	columns, rows := m.Cells.Size()
	return Rect{m.X, m.Y, width * columns, height * rows}
}

// Paint implements Item.
func (m *Map) Paint(c *Canvas) {
	if !comparesMoves {
		m.paintTile(c)
		return
	}
	columns, rows := m.Cells.Size()
	paintTiles(c, m, m.Tiles, m.X, m.Y, columns, rows)
}

// Changes implements Item.
func (m *Map) Changes(d *Damage) {
	if !comparesMoves {
		m.changesInPlace(d)
		return
	}
	was := &m.was
	// A game's own type may embed a map and paint more, which then moves too.
	_, alone := m.item.(*Map)
	moved := m.X != was.x || m.Y != was.y
	if m.Tiles != was.tiles || m.Cells != was.cells || moved && (!alone || !m.visible()) {
		m.checkSize()
		d.All()
	} else {
		if moved {
			columns, rows := m.Cells.Size()
			reportMove(d, m, m.Tiles, columns, rows, was.x, was.y, m.X, m.Y)
			reportPatches(d, m.patches[:m.changed], m.Tiles, was.x, was.y)
		}
		reportPatches(d, m.patches[:m.changed], m.Tiles, m.X, m.Y)
	}
	*was, m.changed = mapLook{m.X, m.Y, m.Tiles, m.Cells}, 0
}
