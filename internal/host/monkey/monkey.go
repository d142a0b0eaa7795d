// Package monkey makes seeded random input, for soak tests.
package monkey

import (
	"math/rand/v2"

	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Inputs says what a monkey has to play with.
type Inputs struct {
	controls device.Controls
	stream   uint64
}

// The desktop's inputs, a TFT rig's and the LCD rig's.
var (
	Everything = Inputs{^device.Controls(0), 0}
	TouchOnly  = Inputs{device.Touch, 1}
	ButtonOnly = Inputs{device.A, 2}
)

// On returns the inputs that a rig has. They may still need a controls.Filter, for keys that cannot be held together.
func On(r rig.Rig) Inputs {
	switch controls := r.Controls(); controls {
	case device.Touch:
		return TouchOnly
	case device.A:
		return ButtonOnly
	default:
		return Inputs{controls, 3}
	}
}

// paces are the mean ticks between two actions: from mashing, through a pace
// that keeps a bird flying, to walking away.
var paces = [...]int{1, 2, 4, 8, 8, 16, 60}

// Monkey plays in spells, each with its own pace and its own favourite input.
type Monkey struct {
	rand   *rand.Rand
	inputs Inputs
	events []loop.Event

	spellLeft int
	pace      int
	touchOdds int // in 4

	down     loop.Key
	touching bool
	x, y     int
}

// New returns a monkey. The same seed gives the same input.
func New(seed uint32, inputs Inputs) *Monkey {
	return &Monkey{rand: rand.New(rand.NewPCG(uint64(seed), inputs.stream)), inputs: inputs}
}

// Replay returns that many ticks of a monkey's input, for a game with the same seed.
func Replay(name string, seed, ticks uint32, inputs Inputs) *replay.Replay {
	r, m := &replay.Replay{Game: name, Seed: seed, End: ticks}, New(seed, inputs)
	for tick := range ticks {
		for _, event := range m.Next() {
			r.Events.Add(tick+1, event)
		}
	}
	return r
}

// Next returns the next tick's events, in a slice that it uses again.
func (m *Monkey) Next() []loop.Event {
	m.events = m.events[:0]
	if m.spellLeft == 0 {
		m.spellLeft = 20 + m.rand.IntN(300)
		m.pace, m.touchOdds = paces[m.rand.IntN(len(paces))], m.rand.IntN(5)
	}
	m.spellLeft--
	if m.oneIn(m.pace) {
		m.act()
		for m.oneIn(8) {
			m.act()
		}
	}
	if m.oneIn(2) {
		m.letGo()
	}
	return m.events
}

func (m *Monkey) oneIn(n int) bool { return m.rand.IntN(n) == 0 }

func (m *Monkey) act() {
	switch {
	case m.inputs == ButtonOnly:
		m.press(loop.KeyA)
	case m.inputs == TouchOnly || m.inputs.controls&device.Touch != 0 && m.rand.IntN(4) < m.touchOdds:
		m.touch()
	case m.inputs == Everything && m.oneIn(150):
		m.press(loop.KeyBack)
	case m.oneIn(60):
		m.press(loop.KeyPause)
	case m.oneIn(3):
		m.press(loop.KeyA)
	default:
		m.press(loop.KeyB << m.rand.IntN(5))
	}
}

func (m *Monkey) press(key loop.Key) {
	if m.inputs.controls&device.Controls(key) == 0 {
		return
	}
	m.release(key)
	m.down |= key
	m.events = append(m.events, loop.Event{Kind: loop.EventPress, Key: key})
}

func (m *Monkey) release(key loop.Key) {
	if m.down&key != 0 {
		m.down &^= key
		m.events = append(m.events, loop.Event{Kind: loop.EventRelease, Key: key})
	}
}

func (m *Monkey) touch() {
	const swipe = 60
	if m.touching && m.oneIn(2) {
		m.x, m.y = m.x+m.rand.IntN(2*swipe)-swipe, m.y+m.rand.IntN(2*swipe)-swipe
	} else {
		m.lift()
		// Reaching past the edges makes the edges and corners likelier.
		const past = 8
		m.x, m.y = m.rand.IntN(panel.Width+2*past)-past, m.rand.IntN(panel.Height+2*past)-past
	}
	m.touching, m.x, m.y = true, max(0, min(m.x, panel.Width-1)), max(0, min(m.y, panel.Height-1))
	m.events = append(m.events, loop.Event{Kind: loop.EventTouch, X: int16(m.x), Y: int16(m.y)})
}

func (m *Monkey) lift() {
	if m.touching {
		m.touching = false
		m.events = append(m.events, loop.Event{Kind: loop.EventLift})
	}
}

func (m *Monkey) letGo() {
	for key := loop.KeyA; key != 0; key <<= 1 {
		m.release(key)
	}
	m.lift()
}
