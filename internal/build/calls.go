package build

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const (
	adviceHeap = "Keep such things in the game's struct or a package-level variable, as arrays of a fixed size. " +
		"A heap is memory that is handed out while a program runs, and these things need one: make, append, a map, joining or converting strings, a closure that is kept, " +
		"a local variable over 256 bytes, and a local variable whose address is kept or goes through an interface. " + adviceText
	adviceFloat   = "Use integers: keep a position in 1/16ths of a pixel in an int16, for example."
	adviceReflect = "Compare pointers to your own types, or a field of your own. In a type assertion, name a concrete type and not an interface."
)

var (
	floatRoutine = regexp.MustCompile(`^__\w*[sd]f`)
	// An official TinyGo has these, and the one that setup builds does not. A game must not depend on which it meets.
	float64Routine = regexp.MustCompile(`^__(\w+df(\d|[sd]i|sf2)|float\w+df)$`)
	// typeReader matches the functions that read the type descriptions which the linker script leaves out.
	typeReader = regexp.MustCompile(`^runtime\.(interfaceEqual|reflectValueEqual|typeImplementsMethodSet|hashmapInterface\w+)$|^\(?\*?(internal/reflectlite|reflect)\.`)
)

// checkCalls refuses a program that calls what a board does not have.
func (f *Firmware) checkCalls() error {
	var problems []problem
	report := func(address int, what, advice string) {
		for _, at := range f.blame(address) {
			problems = append(problems, problem{at, what, advice})
		}
	}
	for _, in := range f.debugInfo().instances {
		if typeReader.MatchString(in.name) && len(f.Flash) <= debugReach {
			report(in.start, "compares or inspects interface values, which needs reflection", adviceReflect)
		}
	}
	for _, symbol := range f.Symbols {
		if symbol.Kind == Code && typeReader.MatchString(symbol.Name) {
			report(symbol.Address, "compares or inspects interface values, which needs reflection", adviceReflect)
		}
	}
	reflected := len(problems)
	for _, r := range f.references {
		switch callee, _ := f.FunctionAt(r.to); {
		case r.missing == "" && callee.Address == r.to && float64Routine.MatchString(callee.Name):
			report(r.from, "uses floating point, which a board lacks", adviceFloat)
		case r.missing == "":
		case r.missing == "runtime.alloc" || r.missing == "runtime.realloc":
			report(r.from, "allocates on the heap, and a board has none", adviceHeap)
		case floatRoutine.MatchString(r.missing):
			report(r.from, "uses floating point, which a board lacks", adviceFloat)
		default:
			report(r.from, "needs "+r.missing+", which a board lacks", desktopOnly)
		}
	}
	// Reflection brings in a heap and floats of its own, which are not the line's fault.
	causes := problems[:reflected:reflected]
	for _, p := range problems[reflected:] {
		if !slices.ContainsFunc(causes[:reflected], func(cause problem) bool { return cause.at == p.at }) {
			causes = append(causes, p)
		}
	}
	slices.SortStableFunc(causes, func(a, b problem) int {
		return cmp.Or(strings.Compare(a.at.file, b.at.file), cmp.Compare(a.at.line, b.at.line))
	})
	return refuse(f.Name, f.Rig.Name, causes)
}

// blame returns the game's own lines that lead to an address of code, following
// calls backwards. If there are none, it returns the line at the address.
func (f *Firmware) blame(address int) []position {
	info := f.debugInfo()
	var blamed []position
	visited := map[int]bool{}
	for queue := []int{address}; len(queue) > 0; queue = queue[1:] {
		function, found := f.FunctionAt(queue[0])
		lines := append(info.trail(queue[0]), info.declared[function.Name])
		if i := slices.IndexFunc(lines, f.program.owns); i >= 0 {
			blamed = append(blamed, lines[i])
		} else if found && !visited[function.Address] {
			visited[function.Address] = true
			for _, r := range f.references {
				if r.to == function.Address && r.missing == "" {
					queue = append(queue, r.from)
				}
			}
		}
	}
	if len(blamed) == 0 {
		return append(info.trail(address), position{})[:1]
	}
	return blamed
}
