package shrink

import (
	"math/rand/v2"
	"slices"
)

const (
	ramStart, variablesSize = 0x100, 200
	strobePort              = 0x05
	loopCounter             = 2
)

// author writes a random program that keeps to the compiler's rules for calls, with many of its habits.
type author struct {
	*rand.Rand
	code     []*instruction
	pointers []*instruction // pairs of loads of a function's address, which is their target
	callees  []*function
	trap     *instruction
	phrases  []uint64 // few, so that sequences repeat
	inLoop   bool
}

var (
	saved  = []uint8{loopCounter, 12, 13, 14, 15, 16, 17}
	values = []uint8{12, 13, 16, 17, 18, 19, 24, 25, 26, 27, 30, 31}
)

func pick[T any](a *author, among ...T) T { return among[a.IntN(len(among))] }

func (a *author) register() uint8 { return pick(a, values...) }
func (a *author) upper() uint8    { return pick(a, values[2:]...) }
func (a *author) number() uint16 {
	return pick[uint16](a, 0, 0, 1, 1, 2, 0x40, 0xFF, uint16(a.IntN(256)))
}
func (a *author) address() uint16 { return uint16(ramStart + a.IntN(100)) }

func (a *author) emit(f *form, d, r uint8, k uint16) *instruction {
	in := made(f, d, r, k)
	if f.operands == direct || f == call {
		in.words = 2
	}
	a.code = append(a.code, in)
	return in
}

func (a *author) word(word uint16) {
	in, _ := decode(word, 0, 0)
	a.code = append(a.code, in)
}

// label takes no room, and is for a target.
func (a *author) label(in *instruction) { a.code = append(a.code, in) }

func (a *author) load(low uint8, value uint16) (*instruction, *instruction) {
	return a.emit(ldi, low, 0, value&0xFF), a.emit(ldi, low+1, 0, value>>8)
}

// unless goes past what it is given on a condition, by a branch over a jump if that may be long.
func (a *author) unless(condition uint16, long bool, body func()) {
	past := &instruction{form: edge}
	if long {
		a.farBranch(condition, past)
	} else {
		a.emit(branch, 0, 0, condition).target = past
	}
	body()
	a.label(past)
}

func (a *author) farBranch(condition uint16, to *instruction) {
	over := &instruction{form: edge}
	a.emit(branch, 0, 0, condition^opposite).target = over
	a.emit(jump, 0, 0, 0).target = to
	a.label(over)
}

func (a *author) condition() uint16 {
	return pick[uint16](a, ifEqual, ifEqual, uint16(a.IntN(7))) | pick[uint16](a, 0, opposite)
}

// setFlags follows each call, since no flag outlives one.
func (a *author) setFlags() {
	a.emit(cp, a.register(), a.register(), 0)
	a.word(0xFA00 | uint16(a.register())<<4) // bst
}

func (a *author) simple() {
	d, pairs := a.register(), []uint8{12, 16, 18, 24, 26, 30}
	switch a.IntN(9) {
	case 0, 1:
		a.emit(pick(a, mov, mov, add, adc, sub, sbc, and, or, eor, cp, cpc), d, pick(a, d, a.register(), a.register(), zeroRegister), 0)
	case 2, 3:
		a.emit(pick(a, ldi, ldi, ldi, andi, ori, subi, sbci, cpi), a.upper(), 0, a.number())
	case 4:
		a.emit(movw, pick(a, pairs...), pick(a, pairs...), 0)
	case 5: // com, neg, swap, inc, asr, lsr, ror, dec, bld and bst
		a.word(pick[uint16](a, 0x9400, 0x9401, 0x9402, 0x9403, 0x9405, 0x9406, 0x9407, 0x940A, 0xF803, 0xFA01) | uint16(d)<<4)
	case 6:
		a.emit(pick(a, adiw, sbiw), pick(a, pairs[3:]...), 0, a.number()%64)
	default:
		a.emit(pick(a, lds, sts), d, 0, a.address())
	}
}

func (a *author) phrase() {
	outer := a.Rand
	a.Rand = rand.New(rand.NewPCG(pick(a, a.phrases...), 0))
	defer func() { a.Rand = outer }()
	for range 2 + a.IntN(6) {
		a.simple()
	}
}

func (a *author) onPairs() {
	low, other := pick[uint8](a, 18, 24, 26, 30), pick[uint8](a, 12, 16, 24)
	switch a.IntN(6) {
	case 0:
		a.load(low, a.number())
	case 1:
		a.emit(mov, low, other, 0)
		a.emit(mov, low+1, other+1, 0)
	case 2:
		a.emit(cp, low, zeroRegister, 0)
		a.emit(cpc, low+1, zeroRegister, 0)
	case 3:
		a.emit(subi, low, 0, a.number())
		a.emit(sbci, low+1, 0, a.number())
	case 4:
		a.emit(mul, low, other, 0)
		a.emit(mov, a.register(), pick[uint8](a, 0, 1), 0)
		a.emit(eor, zeroRegister, zeroRegister, 0)
	case 5:
		for range 5 {
			a.emit(pick(a, lds, sts), pick(a, values[:8]...), 0, a.address())
		}
	}
}

func (a *author) statement(depth int) {
	block := func() {
		for range 1 + a.IntN(4) {
			a.statement(depth + 1)
		}
	}
	switch choice := a.IntN(20); {
	case choice < 2:
		a.phrase()
	case choice < 5:
		a.onPairs()
	case choice < 7: // r14 and r15 hold a pointer throughout
		if pointer := pick[uint8](a, regX, regZ, regZ); a.emit(movw, pointer, 14, 0).d == regX {
			a.emit(pick(a, loadX, storeX), a.register(), 0, 0)
		} else {
			a.emit(pick(a, loadZ, storeZ), a.register(), 0, uint16(a.IntN(64)))
		}
	case choice == 7:
		a.unless(a.condition(), false, a.simple)
	case choice == 8:
		a.emit(pick(a, sbrc, sbrs), a.register(), 0, uint16(a.IntN(8)))
		a.simple()
	case choice == 9 && depth < 3: // a condition is made a number, and tested again
		r := a.upper()
		a.emit(ldi, r, 0, 1)
		a.unless(a.condition(), false, func() { a.emit(mov, r, zeroRegister, 0) })
		fallthrough
	case choice == 10 && depth < 3:
		r := a.upper()
		if last := a.code[max(0, len(a.code)-2)]; last.form == mov && last.d >= firstUpper {
			r = last.d
		}
		a.emit(andi, r, 0, pick[uint16](a, 1, 1, 8, 3))
		a.emit(cpi, r, 0, 0)
		a.unless(a.condition(), true, func() { a.setFlags(); block() })
		a.setFlags()
	case choice == 11 && depth < 2 && !a.inLoop:
		a.loop(block)
	case choice == 12 && len(a.callees) > 0 && !a.inLoop:
		a.phrase()
		a.callOne()
	case choice == 13: // a strobe, with what would be dead or redundant anywhere else
		a.word(0xB800 | uint16(a.register())<<4 | strobePort)
		a.unless(ifCarry, true, func() { a.emit(mov, 18, 18, 0) })
		a.phrase()
		a.word(0xB800 | uint16(a.register())<<4 | strobePort)
	case choice == 14:
		a.emit(cpi, a.upper(), 0, 0xA7)
		a.farBranch(ifEqual, a.trap)
	default:
		a.simple()
	}
}

func (a *author) loop(body func()) {
	top := &instruction{form: edge}
	a.emit(ldi, 18, 0, 3)
	a.emit(mov, loopCounter, 18, 0)
	a.label(top)
	a.inLoop = true
	body()
	a.inLoop = false
	a.emit(dec, loopCounter, 0, 0)
	a.farBranch(ifEqual|opposite, top)
}

func (a *author) callOne() {
	if callee := pick(a, a.callees...).entry(); a.IntN(5) > 0 {
		a.emit(call, 0, 0, 0).target = callee
	} else {
		low, _ := a.load(regZ, 0)
		low.target, a.pointers = callee, append(a.pointers, low)
		a.emit(callPointer, 0, 0, 0)
		a.load(regZ, 0) // an address is no result
	}
	a.setFlags()
}

func (a *author) finish() *function {
	defer func() { a.code = nil }()
	return newFunction(a.code)
}

func (a *author) function(abort *instruction) *function {
	a.trap = &instruction{form: edge}
	for _, r := range saved {
		a.emit(push, r, 0, 0)
	}
	a.load(regZ, a.address())
	a.emit(movw, 14, regZ, 0)
	a.emit(lds, 12, 0, a.address())
	a.emit(lds, 13, 0, a.address())
	a.emit(movw, 16, 24, 0)
	a.setFlags()
	for range 5 + a.IntN(60) {
		a.statement(0)
	}
	for _, r := range slices.Backward(saved) {
		a.emit(pop, r, 0, 0)
	}
	a.emit(ret, 0, 0, 0)
	a.label(a.trap)
	a.emit(call, 0, 0, 0).target = abort
	return a.finish()
}

// startUp copies the first values, calls each function, and halts. It returns its loop and its load of their address.
func (a *author) startUp(functions []*function) (f *function, loop, source *instruction) {
	copied := &instruction{form: edge}
	a.load(regX, ramStart)
	a.load(regY, ramStart+variablesSize)
	source, _ = a.load(regZ, 0)
	loop = a.emit(cp, regX, regY, 0)
	a.emit(cpc, regX+1, regY+1, 0)
	a.emit(branch, 0, 0, ifEqual).target = copied
	a.emit(flashNext, 0, 0, 0)
	a.emit(storeNext, 0, 0, 0)
	a.emit(jump, 0, 0, 0).target = loop
	a.label(copied)
	for i, f := range functions {
		a.emit(call, 0, 0, 0).target = f.entry()
		a.emit(sts, 24, 0, uint16(ramStart+170+i))
	}
	a.halt()
	return a.finish(), loop, source
}

func (a *author) halt() {
	a.emit(interrupts, 0, 0, 0x80)
	self := a.emit(jump, 0, 0, 0)
	self.target = self
}

func randomImage(random *rand.Rand) Image {
	a := &author{Rand: random, phrases: []uint64{random.Uint64(), random.Uint64(), random.Uint64(), random.Uint64()}}
	a.halt()
	abort := a.finish()
	var functions []*function
	for range 3 + a.IntN(14) {
		a.callees = functions[:min(len(functions), 5)]
		functions = append(functions, a.function(abort.entry()))
	}
	start, loop, source := a.startUp(functions[len(functions)/2:])

	p := program{Image: Image{Code: Span{Start: 4}}, functions: append([]*function{abort, start}, functions...)}
	image := Image{Code: Span{4, p.place()}, RAM: Span{ramStart, ramStart + 2048}, Room: pick(a, 0, 1<<15), ReturnSize: pick(a, 2, 3)}
	image.Abort, image.Values, image.CopyLoop = abort.entry().at, image.Code.End, loop.at
	image.Pointers = []Pointer{{0, start.entry().at, Vector}}
	point := func(low *instruction, to, value int, kind uint32) {
		low.k, low.next().k = uint16(value&0xFF), uint16(value>>8)
		image.Pointers = append(image.Pointers, Pointer{low.at, to, kind}, Pointer{low.at + 2, to, kind + 1})
	}
	point(source, image.Values, image.Values, 6)
	for _, low := range a.pointers {
		point(low, low.target.at, low.target.at/2, 12)
	}
	image.Flash = (&instruction{form: jump, words: 2, target: start.entry()}).encode(nil)
	for _, f := range p.functions {
		for _, in := range f.code {
			image.Flash = in.encode(image.Flash)
		}
	}
	for _, f := range functions {
		image.Compiled = append(image.Compiled, Span{f.entry().at, f.end().at})
	}
	for range variablesSize {
		image.Flash = append(image.Flash, pick(a, 0, 0, 0, byte(a.IntN(256))))
	}
	return image
}
