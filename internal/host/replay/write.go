package replay

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// Bytes returns the replay as a file.
func (r *Replay) Bytes() []byte {
	var file bytes.Buffer
	_ = r.Write(&file) // a buffer takes everything
	return file.Bytes()
}

// Write writes the replay as a file, a line at a time. Give it a writer with a buffer.
func (r *Replay) Write(w io.Writer) error {
	text := appendHeader(nil, r.Game, r.Seed, r.Saves)
	for event := range r.Events.All() {
		if _, err := w.Write(appendEvent(text, event.Tick, event.Event)); err != nil {
			return err
		}
		text = text[:0]
	}
	_, err := w.Write(appendEnd(text, r.End))
	return err
}

func appendHeader(text []byte, name string, seed uint32, saves record.Memory) []byte {
	text = fmt.Appendf(text, "pocketcade replay %d\ngame %s\nseed %d\n", Version, name, seed)
	for _, owner := range slices.Sorted(maps.Keys(saves)) {
		if stored := saves[owner]; stored != (record.Record{}) {
			text = fmt.Appendf(text, "save %s %x\n", owner, encodeRecord(stored))
		}
	}
	return text
}

func appendEvent(text []byte, tick uint32, event loop.Event) []byte {
	switch event.Kind {
	case loop.EventPress:
		return appendKeys(text, tick, " press ", event.Key)
	case loop.EventRelease:
		return appendKeys(text, tick, " release ", event.Key)
	case loop.EventTouch:
		// The console moves a point off the screen to its edge, too.
		text = append(appendTick(text, tick), " touch "...)
		text = strconv.AppendInt(text, int64(max(0, min(event.X, panel.Width-1))), 10)
		text = strconv.AppendInt(append(text, ' '), int64(max(0, min(event.Y, panel.Height-1))), 10)
		return append(text, '\n')
	default:
		return append(appendTick(text, tick), " lift\n"...)
	}
}

func appendKeys(text []byte, tick uint32, verb string, keys loop.Key) []byte {
	for bit, name := range keyNames {
		if keys&(1<<bit) != 0 {
			text = append(appendTick(text, tick), verb...)
			text = append(append(text, name...), '\n')
		}
	}
	return text
}

func appendEnd(text []byte, tick uint32) []byte { return append(appendTick(text, tick), " end\n"...) }

func appendTick(text []byte, tick uint32) []byte { return strconv.AppendUint(text, uint64(tick), 10) }
