package scene

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
)

// CrowdSize is for the tests outside the package.
const CrowdSize = crowdSize

// countedBox counts each time that the scene checks it or paints it.
type countedBox struct {
	Box
	steps *int
}

func (b *countedBox) node() *Node {
	*b.steps++
	return &b.Node
}

func (b *countedBox) Paint(c *Canvas) {
	*b.steps++
	b.Box.Paint(c)
}

// boxCrowd is a game of many small boxes, all of which move.
type boxCrowd struct {
	scene   Scene
	camera  Camera
	holder  *Scene
	boxes   []countedBox
	painter paint.Painter
	picture panel.Image
	steps   int
}

func newBoxCrowd(count int, inCamera bool) *boxCrowd {
	g, random := &boxCrowd{boxes: make([]countedBox, count)}, rand.New(rand.NewPCG(1, 2))
	if g.holder = &g.scene; inCamera {
		g.holder = &g.camera.items
		g.scene.Add(&g.camera)
		g.camera.Clear()
	}
	for i := range g.boxes {
		at := Rect{int16(random.IntN(Width)), int16(random.IntN(Height)), 2, 2}
		g.boxes[i] = countedBox{Box{Rect: at, Color: Color(i)}, &g.steps}
		g.holder.Add(&g.boxes[i])
	}
	return g
}

// Describe counts a cell as a walk of the whole list that it is painted from.
func (g *boxCrowd) Describe(probe *paint.Probe) {
	corner := *probe
	g.scene.Paint((*Canvas)(probe))
	if !g.holder.crowded() {
		g.steps += len(g.boxes)
		return
	}
	column, row := corner.Tile(0, 0, squareSize, squareSize)
	g.steps += len(g.holder.seal.crowd.squares[row][column].nodes)
}

func (g *boxCrowd) frame() {
	for i := range g.boxes {
		g.boxes[i].X ^= 1
		Meet(&g.boxes[i], &g.boxes[0])
	}
	g.scene.Changes((*Damage)(&g.painter.Damage))
	g.painter.Paint(g, &g.picture)
	if c := g.holder.seal.crowd; c != nil {
		for row := range c.rows {
			g.steps += c.rows[row].tried
			for _, square := range &c.squares[row] {
				g.steps += square.tried
			}
		}
	}
}

func TestWorkGrowsInStepWithTheNumberOfItems(t *testing.T) {
	for _, inCamera := range []bool{false, true} {
		stepsFor := func(count int) int {
			g := newBoxCrowd(count, inCamera)
			for range 3 {
				g.frame()
			}
			return g.steps
		}
		// Walking every item for each cell, or for each Add, would take thousands of steps an item.
		const mostStepsAnItem = 600
		for _, count := range []int{1000, 4000, 16000} {
			if steps := stepsFor(count); steps > mostStepsAnItem*count {
				t.Errorf("in a camera: %v. Adding %d boxes and painting three frames took %d steps a box", inCamera, count, steps/count)
			}
		}
	}
}

// BenchmarkCrowd adds the boxes, and then moves and paints them all for 30 frames.
func BenchmarkCrowd(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				g := newBoxCrowd(count, false)
				for range 30 {
					g.frame()
				}
			}
		})
	}
}
