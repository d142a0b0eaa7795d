package replay

import (
	"bytes"
	"cmp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func TestPackedEventsBehaveLikeAPlainList(t *testing.T) {
	events := rapid.Custom(func(t *rapid.T) Event {
		tick, key := rapid.OneOf(rapid.Uint32Max(9), rapid.Uint32Max(MaxTick)).Draw(t, "tick"), loop.Key(rapid.Byte().Draw(t, "key"))
		return Event{tick, rapid.SampledFrom([]loop.Event{
			press(key), {Kind: loop.EventRelease, Key: key}, {Kind: loop.EventLift},
			touch(rapid.Int16().Draw(t, "x"), rapid.Int16().Draw(t, "y")),
		}).Draw(t, "kind")}
	})
	rapid.Check(t, func(t *rapid.T) {
		plain := slices.Repeat(rapid.SliceOfN(events, 1, 30).Draw(t, "events"), rapid.IntRange(1, 60).Draw(t, "times"))
		slices.SortStableFunc(plain, func(a, b Event) int { return cmp.Compare(a.Tick, b.Tick) })
		packed, tick := EventsOf(plain...), rapid.SampledFrom(plain).Draw(t, "cut").Tick
		upTo := slices.DeleteFunc(slices.Clone(plain), func(e Event) bool { return e.Tick > tick })
		at := slices.DeleteFunc(slices.Clone(upTo), func(e Event) bool { return e.Tick < tick })
		if got := slices.Collect(packed.Between(tick, tick)); !slices.Equal(got, at) {
			t.Fatalf("tick %d has %v, want %v", tick, got, at)
		}
		cut := packed.Until(tick)
		if !cut.Equal(EventsOf(upTo...)) || cut.Equal(packed) != (len(upTo) == len(plain)) {
			t.Fatalf("up to tick %d there are %d events, want %d", tick, cut.Len(), len(upTo))
		}
		if cut.Add(tick, touch(1, 2)); !slices.Equal(slices.Collect(packed.All()), plain) {
			t.Fatal("the events changed")
		}
	})
}

// largeReplays returns files of about a size that would each be the worst for some way of reading them.
func largeReplays(size int) map[string][]byte {
	files := map[string][]byte{}
	for name, parts := range map[string][3]string{
		"lifts":       {"", "1 lift\n", ""},
		"presses":     {"", "1 press a\n", ""},
		"touches":     {"", "1 touch 200 200\n", ""},
		"blank lines": {"", "\n", ""},
		"one comment": {"#", "x ", "\n"},
		"one gap":     {"1", " ", "lift\n"},
		"one number":  {"", "0", "1 lift\n"},
	} {
		files[name] = []byte(head + parts[0] + strings.Repeat(parts[1], size/len(parts[1])) + parts[2] + "1 end\n")
	}
	return files
}

// heapWatcher is a file that notes the most memory that is in use while it is read.
type heapWatcher struct {
	*bytes.Reader
	before, most int64
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func (w *heapWatcher) Read(into []byte) (int, error) {
	if w.Len() < len(into) {
		w.most = max(w.most, liveHeap()-w.before)
	}
	return w.Reader.Read(into)
}

// memoryToRead returns the bytes in use as the end of the file is read, for each byte of it.
func memoryToRead(t testing.TB, file []byte) float64 {
	watcher := &heapWatcher{Reader: bytes.NewReader(file), before: liveHeap()}
	_, err := read("f", watcher)
	expect.NoError(t, err)
	return float64(watcher.most) / float64(len(file))
}

func TestAReplayTakesLessThanHalfOfItsFileInMemory(t *testing.T) {
	for name, file := range largeReplays(1 << 20) {
		if share := memoryToRead(t, file); share > 0.5 {
			t.Errorf("%s: %.2f bytes of memory for each byte of the file", name, share)
		}
	}
}

func BenchmarkLargestReplay(b *testing.B) {
	for name, file := range largeReplays(63 << 20) {
		b.Run(name, func(b *testing.B) {
			var share float64
			for b.Loop() {
				share = memoryToRead(b, file)
			}
			b.ReportMetric(share*float64(len(file))/1e6, "MB-held")
		})
	}
}
