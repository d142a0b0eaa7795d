package tictactoe

import (
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/host/headless"
)

// counter counts the pixels that are sent to a panel.
type counter struct {
	*panel.Image
	pixels int
}

func (c *counter) Window(x0, x1 int16, y0, y1 uint8) {
	c.pixels += int(x1-x0) * int(y1-y0)
	c.Image.Window(x0, x1, y0, y1)
}

// Repainting all of it at once, or the starters' buttons whole, would take a slow bus more than a tick.
func TestChoosingTwoPlayersRepaintsTwoButtonsAndThenSomeLabels(t *testing.T) {
	g := New()
	m, err := headless.Start(g, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	m.Tick()
	sent := &counter{Image: &m.Image}
	m.Panel = sent
	before, chosen := &g.view.buttons[easy], &g.view.buttons[secondPlayer]
	m.Console.Touch(chosen.X+5, chosen.Y+5)
	const labels, tallyNames = 2 * len("CPU first") * 8 * 12, 2 * 5 * 8 * 12
	for tick, want := range []int{int(before.W*before.H+chosen.W*chosen.H) + tallyNames, labels, 0} {
		sent.pixels = 0
		m.Tick()
		if err := m.Verify(); err != nil {
			t.Fatal(err)
		}
		if sent.pixels != want {
			t.Errorf("%d ticks after the touch, %d pixels were sent, want %d", tick, sent.pixels, want)
		}
	}
}
