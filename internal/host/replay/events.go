package replay

import (
	"encoding/binary"
	"iter"
	"slices"
	"sort"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
)

// Event is input that is applied before a tick runs. Ticks count from 1.
type Event struct {
	Tick uint32
	loop.Event
}

// Events is a list of events in order of their ticks. The zero value is empty.
// It is packed, so that an event takes less memory than its line in a file.
// Copies share their memory: to add to a copy, make it with Until.
type Events struct{ blocks []block }

// block is a stretch of events that can be unpacked without those before it. Each is a
// varint of its kind and the ticks since the one before, and then its key or its point.
type block struct {
	first, last uint32 // ticks
	packed      []byte
}

const (
	blockBytes   = 256
	longestEvent = binary.MaxVarintLen32 + 2*binary.MaxVarintLen16
	kindBits     = 2
)

// EventsOf packs events, which must be in order.
func EventsOf(events ...Event) (list Events) {
	for _, event := range events {
		list.Add(event.Tick, event.Event)
	}
	return list
}

// Add puts an event at the end. Its tick must not be before the last one's.
func (l *Events) Add(tick uint32, event loop.Event) {
	if n := len(l.blocks); n == 0 || len(l.blocks[n-1].packed) > blockBytes-longestEvent {
		l.blocks = append(l.blocks, block{tick, tick, make([]byte, 0, blockBytes)})
	}
	b := &l.blocks[len(l.blocks)-1]
	b.packed = binary.AppendUvarint(b.packed, uint64(tick-b.last)<<kindBits|uint64(event.Kind))
	b.last = tick
	switch event.Kind {
	case loop.EventPress, loop.EventRelease:
		b.packed = append(b.packed, byte(event.Key))
	case loop.EventTouch:
		b.packed = binary.AppendUvarint(b.packed, uint64(uint16(event.X)))
		b.packed = binary.AppendUvarint(b.packed, uint64(uint16(event.Y)))
	}
}

// cursor unpacks blocks, one event at a time.
type cursor struct {
	blocks []block
	packed []byte // what is left of the block before those
	event  Event
}

func (c *cursor) next() bool {
	if len(c.packed) == 0 {
		if len(c.blocks) == 0 {
			return false
		}
		c.event.Tick, c.packed, c.blocks = c.blocks[0].first, c.blocks[0].packed, c.blocks[1:]
	}
	head := c.number()
	c.event = Event{c.event.Tick + uint32(head>>kindBits), loop.Event{Kind: loop.EventKind(head % (1 << kindBits))}}
	switch c.event.Kind {
	case loop.EventPress, loop.EventRelease:
		c.event.Key, c.packed = loop.Key(c.packed[0]), c.packed[1:]
	case loop.EventTouch:
		c.event.X = int16(c.number())
		c.event.Y = int16(c.number())
	}
	return true
}

func (c *cursor) number() uint64 {
	n, size := binary.Uvarint(c.packed)
	c.packed = c.packed[size:]
	return n
}

// blocksBefore counts the blocks that end before a tick.
func (l Events) blocksBefore(tick uint32) int {
	return sort.Search(len(l.blocks), func(i int) bool { return l.blocks[i].last >= tick })
}

// Between goes through the events from one tick to another, including both.
func (l Events) Between(from, to uint32) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for c := (cursor{blocks: l.blocks[l.blocksBefore(from):]}); c.next() && c.event.Tick <= to; {
			if c.event.Tick >= from && !yield(c.event) {
				return
			}
		}
	}
}

// All goes through every event.
func (l Events) All() iter.Seq[Event] { return l.Between(0, MaxTick) }

// Until returns a list of its own, with the events up to and including a tick.
func (l Events) Until(tick uint32) Events {
	// Only a last block is ever added to, so the others can be shared.
	shared := min(l.blocksBefore(tick+1), max(len(l.blocks)-1, 0))
	kept := Events{slices.Clone(l.blocks[:shared])}
	for event := range (Events{l.blocks[shared:]}).Between(0, tick) {
		kept.Add(event.Tick, event.Event)
	}
	return kept
}

// Len counts the events.
func (l Events) Len() (count int) {
	for range l.All() {
		count++
	}
	return count
}

// Equal reports whether two lists have the same events.
func (l Events) Equal(other Events) bool {
	return slices.EqualFunc(l.blocks, other.blocks, func(a, b block) bool {
		return a.first == b.first && slices.Equal(a.packed, b.packed)
	})
}
