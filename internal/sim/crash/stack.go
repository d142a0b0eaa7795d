package crash

import (
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build"
)

// frame is a function that is under way.
type frame struct {
	function build.Symbol
	at       int // the instruction that it has come to
	size     int // in bytes of stack, with its return address
}

// frames follows the stack from an instruction, the innermost function first. There is no
// frame pointer, so it looks above each function's own bytes for an address that a call to it left.
func (w wreck) frames(at int) (frames []frame) {
	// The pointer wraps if a frame is larger than all that lies below it.
	for sp := int(int16(w.SP)) + 1; ; {
		function, named := w.firmware.FunctionAt(at)
		if !named {
			function = build.Symbol{} // assembly, which may have no name
		}
		size := w.firmware.FrameAt(at)
		frames = append(frames, frame{function, at, size + w.ReturnSize})
		found := false
		for sp += size; !found && sp+w.ReturnSize <= w.StackTop+1; {
			if at, found = w.caller(sp, function); found {
				sp += w.ReturnSize
			} else {
				sp++
			}
		}
		if !found {
			return frames
		}
	}
}

// caller returns the instruction that led to a function, if the stack holds its return address at sp.
func (w wreck) caller(sp int, callee build.Symbol) (at int, ok bool) {
	if sp < 0 || sp+w.ReturnSize > len(w.Data) {
		return 0, false
	}
	var back int
	for _, b := range w.Data[sp : sp+w.ReturnSize] {
		back = back<<8 | int(b)
	}
	back *= 2
	if _, isCode := w.firmware.FunctionAt(back - 2); !isCode {
		return 0, false
	}
	for _, at := range []int{back - 4, back - 2} {
		to, calls := w.code.call(at)
		if w.code.next(at) == back && (w.code.callsPointer(at) || calls && w.mayEnter(to, callee)) {
			return at, true
		}
	}
	return 0, false
}

// mayEnter reports whether a call may have led to a function. Those not in Go jump to one
// another, and an interrupt comes with no call, so the next call on the stack stands in for theirs.
func (w wreck) mayEnter(to int, callee build.Symbol) bool {
	return w.entered(to) == callee.Address || callee.Name == "" || strings.HasPrefix(callee.Name, "__")
}

// entered returns the function that a call leads to. Shared code may end with a jump to it.
func (w wreck) entered(to int) int {
	if first, _ := w.firmware.FunctionAt(to); first.IsShared() {
		to, _ = w.code.jump(w.lastInstruction(first))
	}
	return to
}

func (w wreck) lastInstruction(function build.Symbol) int {
	instructions := w.instructions(function)
	return instructions[len(instructions)-1]
}

// places are where frames are in the source, inlined calls included, as far out as the kit's own loop.
func (w wreck) places(frames []frame) (places []build.Place) {
	for _, f := range frames {
		places = append(places, w.firmware.Source(f.at)...)
	}
	if i := slices.IndexFunc(places, func(p build.Place) bool { return strings.HasSuffix(p.Function, "/run.Play") }); i >= 0 {
		return places[:i]
	}
	return places
}
