// Package shrink rewrites a linked AVR program so that it takes less flash. The
// compiler's code is wasteful, and the linker shortens nothing.
//
// Each rewrite has a file. Assembly, and code whose cycles matter, is moved but never changed.
package shrink

import (
	"errors"
)

// pointerReach is how far a func value reaches. A larger program has an order of functions that must be kept.
const pointerReach = 128 << 10

// Span is the addresses from Start up to End, in bytes.
type Span struct{ Start, End int }

func (s Span) holds(address int) bool { return s.Start <= address && address < s.End }

// Image is a linked program. What lies before its code stays there, and what lies after it moves up to it.
type Image struct {
	Flash []byte
	Code  Span
	// Compiled lists, in order, the functions that keep to the compiler's rules for calls. The rest of Code is assembly.
	Compiled []Span
	Pointers []Pointer // those to flash
	RAM      Span
	// Floor is the lowest address that what follows the code may move to.
	Floor int
	// Abort is what a panic calls.
	Abort int
	// Values is where the variables' first values start, and CopyLoop is the start-up's loop that reads them.
	Values, CopyLoop int
	// Room is the flash that the board has, and ReturnSize the bytes of its return addresses.
	Room, ReturnSize int
}

// rewrites are run in this order. Each gets fresh knowledge of what is live, and uses it for one kind of change.
var rewrites = []func(*function){
	keepPointerInY, useKnownValues, dropDead, skipDecidedTests, spareZ,
	useKnownValues, dropDead, skipDecidedTests, computeInPlace,
	useKnownValues, dropDead, skipDecidedTests, dropRetests, testBySkipping,
	useKnownValues, dropDead, computeInPlace, joinPairs, dropRetests, copyKnownPairs, compareBySkipping, testBySkipping, dropDead,
}

// Shrink returns a program that does what the image does. It returns an error for one that it does not wholly understand.
func Shrink(image Image) (*Result, error) {
	if len(image.Flash) > pointerReach {
		return nil, errors.New("it is larger than a func value reaches")
	}
	p, err := read(image)
	if err != nil {
		return nil, err
	}
	for _, f := range p.compiled() {
		p.markTimed(f)
	}
	p.findAssemblyArguments()
	p.each(straightenJumps)
	for _, rewrite := range rewrites {
		p.findLive()
		p.each(rewrite, dropUnreachable, straightenJumps)
	}
	p.unpackAtStart()
	p.findLive()
	p.findDepths()
	p.pointAtVariables(innerLoop)
	p.dropNeedlessSaves()
	p.orderFunctions()
	// Speed is given up, from the outer loops inwards, only by a program that would not fit otherwise.
	for depth := innerLoop; ; depth++ {
		result, err := p.squeeze(depth)
		if err != nil || len(result.Flash) <= image.Room || depth > deepest {
			return result, err
		}
	}
}

// squeeze runs the rewrites that cost cycles, on the code that lies in fewer loops than depth.
func (p *program) squeeze(depth int) (*Result, error) {
	for _, step := range []func(int){p.sharePrologues, p.shareRepeats, func(int) { p.orderFunctions() }, p.branchViaJumps} {
		if _, err := p.layOut(); err != nil {
			return nil, err
		}
		step(depth)
	}
	return p.write()
}

func (p *program) each(rewrites ...func(*function)) {
	for _, f := range p.compiled() {
		for _, rewrite := range rewrites {
			rewrite(f)
			f.tidy()
		}
	}
}
