//go:build !baremetal

package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// The painter walks a scene's items once for each cell, and more items make more cells. So a
// crowded scene is cut into squares, and each square has a short list of the items that touch it.
const (
	// crowdSize is more items than fit a board. A smaller scene is painted just as a board paints it, and uses no heap.
	crowdSize  = 512
	squareSize = 8
)

// crowd has the lists for one frame.
type crowd struct {
	all     shortlist
	rows    [Height / squareSize]shortlist
	squares [Height / squareSize][Width / squareSize]shortlist
}

// shortlist is those of a longer list's nodes that touch an area, front to back. It is filled only
// as far as it is read, so nothing is spent on a square that is not repainted, or on what is covered.
type shortlist struct {
	nodes []*Node
	area  paint.Area
	from  *shortlist
	tried int // how many of from's nodes
}

// at returns nil after the last node.
func (l *shortlist) at(i int) *Node {
	for i == len(l.nodes) {
		if l.from == nil {
			return nil
		}
		n := l.from.at(l.tried)
		if n == nil {
			return nil
		}
		if l.tried++; n.shown.Overlaps(&l.area) {
			l.nodes = append(l.nodes, n)
		}
	}
	return l.nodes[i]
}

func (l *shortlist) reset(from *shortlist, x, y, width int16) {
	*l = shortlist{nodes: l.nodes[:0], from: from, area: paint.Clip(x, y, x+width, y+squareSize)}
}

// sortCrowd starts the lists afresh. It is called whenever the items' boxes may have changed.
func (s *Scene) sortCrowd() {
	if s.seal.items < crowdSize {
		s.seal.crowd = nil
		return
	}
	if s.seal.crowd == nil {
		s.seal.crowd = new(crowd)
	}
	c := s.seal.crowd
	c.all.nodes = c.all.nodes[:0]
	for n := s.front; n != nil; n = n.behind {
		c.all.nodes = append(c.all.nodes, n)
	}
	for row := range c.rows {
		y := int16(row) * squareSize
		c.rows[row].reset(&c.all, 0, y, Width)
		for column := range c.squares[row] {
			c.squares[row][column].reset(&c.rows[row], int16(column)*squareSize, y, squareSize)
		}
	}
}

func (s *Scene) crowded() bool { return s.seal.crowd != nil }

// paintCrowd describes a crowded scene's items, and reports whether they covered the cell.
func (s *Scene) paintCrowd(c *Canvas) bool {
	probe := c.core()
	column, row := probe.Tile(probe.Origin().X, probe.Origin().Y, squareSize, squareSize)
	square := &s.seal.crowd.squares[row][column]
	for i := 0; !probe.Covered(); i++ {
		n := square.at(i)
		if n == nil {
			return false
		}
		if probe.Enter(&n.shown) {
			n.item.Paint(c)
		}
	}
	return true
}
