package board

import (
	"slices"
	"time"

	"github.com/pocketcade/pocketcade/internal/sim/cpu"
	"github.com/pocketcade/pocketcade/internal/sim/part/tft"
	"github.com/pocketcade/pocketcade/internal/sim/wire"
)

// Cost is what one tick took, from its first mark to that of the next.
type Cost struct {
	Period   time.Duration // what it was meant to take; only Pocketcade's firmware has one
	Length   wire.Cycle
	Awake    wire.Cycle // interrupts and input sampling included
	Paint    wire.Cycle // from the first mark to the second
	Pixels   tft.Counts
	Glass    int // the pixels that the game is shown on
	LCDBytes int
}

// Overran reports whether the tick's painting alone outlasted a period.
func (c Cost) Overran(period time.Duration) bool { return c.Paint > wire.Cycles(period) }

// ChangesScreen reports whether the tick wrote a quarter of the pixels or more. Only such a tick may overrun.
func (c Cost) ChangesScreen() bool { return c.Pixels.Written >= c.Glass/4 }

// meter is the running tick's accounts.
type meter struct {
	ticks                   int
	startedAt, asleepBefore wire.Cycle
	paint                   wire.Cycle
	clockAtStart            uint16
	lcdBytesBefore          int
	costs                   []Cost
	profile                 []uint64
}

func (b *Board) measure(mark Mark) {
	now := b.chip.Now()
	if mark == PaintEnds {
		b.paint = now - b.startedAt
	}
	if mark != TickStarts {
		return
	}
	cost := Cost{Period: b.endPeriod(), Length: now - b.startedAt, Paint: b.paint}
	glass := b.rig.Display.Glass()
	cost.Glass = int(glass.Width) * int(glass.Height)
	cost.Awake = cost.Length - (b.chip.Asleep() - b.asleepBefore)
	switch {
	case b.panel != nil:
		cost.Pixels = b.panel.TakeCounts()
	case b.oled != nil:
		cost.Pixels = b.takeOLEDCounts()
	default:
		cost.LCDBytes, b.lcdBytesBefore = b.lcd.Written-b.lcdBytesBefore, b.lcd.Written
	}
	if b.ticks > 0 && b.paint > 0 { // a program that only ever writes the first mark must not fill memory
		b.costs = append(b.costs, cost)
	}
	b.ticks++
	b.startedAt, b.asleepBefore, b.paint = now, b.chip.Asleep(), 0
}

// Ticks returns how many ticks the firmware has started.
func (b *Board) Ticks() int { return b.ticks }

// Painted is the Paint of the running tick's cost, once the firmware has written the second mark.
func (b *Board) Painted() wire.Cycle { return b.paint }

// TakeCosts returns the ticks finished since the last call. A tick is finished when the next starts.
func (b *Board) TakeCosts() []Cost {
	defer func() { b.costs = nil }()
	return b.costs
}

// startProfile charges the entry to an interrupt to its vector.
func (b *Board) startProfile() {
	b.profile = make([]uint64, b.rig.Board.Flash/2)
	b.chip.Trace = func(step cpu.Step) {
		word := step.Address / 2
		if step.Vector != 0 {
			word = 2 * step.Vector
		}
		b.profile[word] += uint64(step.Cycles)
	}
}

// TakeProfile returns the awake cycles spent at each 2-byte word of flash since the last call. It needs Config.Profile.
func (b *Board) TakeProfile() []uint64 {
	defer clear(b.profile)
	return slices.Clone(b.profile)
}
