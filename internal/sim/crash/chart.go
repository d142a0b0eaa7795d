package crash

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/sim/cpu"
	"github.com/pocketcade/pocketcade/internal/sim/crash/atlas"
)

// Chart works out what can be said of each crash that a firmware may have. The firmware is nil for a ready-made image.
// The result may go to other people, so it has no source text and no folder's name.
func Chart(firmware *build.Firmware) (a atlas.Atlas) {
	if firmware == nil {
		return a
	}
	w := newWreck(firmware, &cpu.Snapshot{})
	for _, function := range firmware.Symbols {
		if function.Kind != build.Code {
			continue
		}
		charted := atlas.Function{Start: function.Address, End: function.Address + function.Size}
		if !function.IsShared() && !strings.HasPrefix(function.Name, "__") {
			charted.Name = build.ShortName(function.Name)
		}
		a.Functions = append(a.Functions, charted)
		for _, at := range w.instructions(function) {
			to, calls := w.code.call(at)
			if calls || w.code.callsPointer(at) {
				a.Calls = append(a.Calls, w.chartCall(at))
			}
			if calls && to == firmware.Abort {
				a.Panics = append(a.Panics, w.chartPanics(frame{function: function, at: at})...)
			}
		}
	}
	return a
}

func (w wreck) chartCall(at int) atlas.Call {
	call := atlas.Call{At: at, ReturnsTo: w.code.next(at), Enters: atlas.Anywhere}
	if to, direct := w.code.call(at); direct {
		call.Enters = w.entered(to)
	}
	for _, place := range w.places([]frame{{at: at}}) {
		if place.Own && place.Line > 0 {
			call.Lines += withFunction(place) + "\n"
		}
	}
	return call
}

// chartPanics reports on each way into a trap: straight on, or by any jump that leads there.
func (w wreck) chartPanics(trap frame) []atlas.Panic {
	w.Firsts = nil
	panics := []atlas.Panic{{At: trap.at, Report: w.brief(w.panicked([]frame{trap}))}}
	for _, at := range w.instructions(trap.function) {
		to, leaves := w.code.jump(at)
		if !leaves {
			to, leaves = w.code.choice(at)
		}
		if !leaves || w.code.follow(to) != trap.at {
			continue
		}
		w.Firsts = []cpu.Jump{{From: at, To: to}}
		for to != trap.at {
			from := to
			to, _ = w.code.jump(from)
			w.Firsts = slices.Insert(w.Firsts, 0, cpu.Jump{From: from, To: to})
		}
		panics = append(panics, atlas.Panic{At: at, Report: w.brief(w.panicked([]frame{trap}))})
	}
	return panics
}

// brief is describe for a reader who may not have the source.
func (w wreck) brief(r report) string {
	places, exact := w.located(r.places)
	if len(places) == 0 {
		return fmt.Sprintf("%s, at a line that is not known", r.cause)
	}
	lines := []string{fmt.Sprintf("%s: %s in %s", fileAndLine(places[0]), r.cause, build.ShortName(places[0].Function))}
	if !exact && len(r.suspects) > 0 {
		lines = nil
		for _, s := range r.suspects {
			lines = append(lines, fmt.Sprintf("perhaps %s: %s", fileAndLine(s.Place), s.cause))
		}
	}
	for _, caller := range ownCallers(places) {
		lines = append(lines, "  called from "+withFunction(caller))
	}
	return strings.Join(lines, "\n")
}

func fileAndLine(p build.Place) string { return fmt.Sprintf("%s:%d", filepath.Base(p.File), p.Line) }

func withFunction(p build.Place) string {
	return fileAndLine(p) + ", in " + build.ShortName(p.Function)
}
