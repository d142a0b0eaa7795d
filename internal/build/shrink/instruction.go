package shrink

// The conditions of branches, as their words hold them.
const (
	ifCarry, ifEqual, ifMinus = 0, 1, 2
	opposite                  = 0x400
)

const (
	longJump, longCall = 0x940C, 0x940E
	// madeHere is the origin of an instruction that the linked image did not have.
	madeHere = -1
)

type instruction struct {
	*form
	d, r   uint8
	k      uint16
	target *instruction
	// holds is set if k is part of an address that will move, and so is no known number.
	holds *Pointer
	// origin is the address that it was linked at, and at is the one that it gets. words is its length.
	origin, at, words int

	owner *function
	index int // in the owner's code
	depth int // how many loops it may run inside
	live  set // what may be read after it

	timed   bool // its cycles matter
	guarded bool // the instruction before may skip it
	label   bool // something leads here but the instruction before
	halts   bool // it is a call that never returns
	gone    bool
}

// decode reads the instruction at an address, and returns where it leads if it steers. It returns nil for an invalid one.
func decode(word, second uint16, at int) (in *instruction, to int) {
	in = &instruction{origin: at, words: 1}
	if word&0xFE0C == longJump {
		in.form, in.words = jump, 2
		if word&0xFE0E == longCall {
			in.form = call
		}
		return in, 2 * (int(word>>3&0x3E|word&1)<<16 | int(second))
	}
	for _, f := range forms {
		if word&f.mask == f.bits {
			in.form = f
			break
		}
	}
	if in.form == nil {
		return nil, 0
	}
	d := uint8(word >> 4 & 31)
	switch in.operands {
	case none:
		in.k = word &^ in.mask
	case oneRegister:
		in.d, in.k = d, word&^in.mask&^0x1F0
	case twoRegisters:
		in.d, in.r = d, uint8(word>>5&16|word&15)
	case constant:
		in.d, in.k = d|firstUpper, word>>4&0xF0|word&15
	case twoPairs:
		in.d, in.r = d&15*2, uint8(word&15*2)
	case pairConstant:
		in.d, in.k = 24+d&3*2, word>>2&0x30|word&15
	case displaced:
		in.d, in.k = d, word>>8&0x20|word>>7&0x18|word&7
	case direct:
		in.d, in.k, in.words = d, second, 2
	case steering:
		if to = at + 2 + 2*int(int16(word<<4)>>4); in.form == branch {
			in.k, to = word&(opposite|7), at+2+2*int(int16(word<<6)>>9)
		}
	}
	return in, to
}

// word is the first word of an instruction that does not steer.
func (in *instruction) word() uint16 {
	d, r, k := uint16(in.d), uint16(in.r), in.k
	switch in.operands {
	case twoRegisters:
		return in.bits | d<<4 | r&16<<5 | r&15
	case constant:
		return in.bits | d&15<<4 | k&0xF0<<4 | k&15
	case twoPairs:
		return in.bits | d/2<<4 | r/2
	case pairConstant:
		return in.bits | (d-24)/2<<4 | k&0x30<<2 | k&15
	case displaced:
		return in.bits | d<<4 | k&0x20<<8 | k&0x18<<7 | k&7
	case direct:
		return in.bits | d<<4
	}
	return in.bits | d<<4 | k
}

// encodable reports whether the form can name the instruction's registers.
func (in *instruction) encodable() bool {
	switch in.operands {
	case constant:
		return in.d >= firstUpper
	case twoPairs:
		return in.d%2 == 0 && in.r%2 == 0
	case pairConstant:
		return in.d >= 24 && in.d%2 == 0
	}
	return in.writes&one(in.d) == 0 || in.form == mul // a pointer that moves cannot also be the data
}

// become makes it another instruction of one word, in the same place.
func (in *instruction) become(f *form, d, r uint8, k uint16) {
	in.form, in.d, in.r, in.k, in.words, in.target = f, d, r, k, 1, nil
}

func (in *instruction) becomeJump(to *instruction) {
	in.become(jump, 0, 0, 0)
	in.target = to
}

func made(f *form, d, r uint8, k uint16) *instruction {
	return &instruction{form: f, d: d, r: r, k: k, words: 1, origin: madeHere}
}

func (in *instruction) is(t traits) bool { return in.traits&t != 0 }

// free reports whether it may be changed or taken out.
func (in *instruction) free() bool {
	return !in.timed && !in.guarded && !in.gone && in.holds == nil && in.form != edge
}

// plain reports whether the next instruction always follows, with nothing run between.
func (in *instruction) plain() bool {
	return in.operands != steering && !in.is(skips) && !in.ends() && in.form != callPointer && in.form != edge
}

// ends reports whether the next instruction never follows.
func (in *instruction) ends() bool {
	return in.form == jump || in.form == ret || in.form == reti || in.form == jumpPointer || in.halts
}

// clears reports an eor of a register with itself, which does not depend on its value.
func (in *instruction) clears() bool { return in.form == eor && in.d == in.r }

// tests reports an and of a register with itself, which only sets flags.
func (in *instruction) tests() bool { return in.form == and && in.d == in.r }

func (in *instruction) operand(register uint8) set {
	if in.operands == twoPairs || in.operands == pairConstant {
		return pair(register)
	}
	return one(register)
}

// inputs is what the instruction itself reads. A call's function reads more.
func (in *instruction) inputs() set {
	s := in.reads
	switch {
	case in.clears():
		return 0
	case in.form == branch:
		return flagC << (in.k & 7)
	case in.bits == 0x0200: // muls
		s |= one(uint8(firstUpper+in.k>>4)) | one(uint8(firstUpper+in.k&15))
	case in.operands == twoRegisters, in.operands == twoPairs:
		s |= in.operand(in.r)
	}
	if in.is(readsD) {
		s |= in.operand(in.d)
	}
	return s
}

// outputs is what the instruction itself writes.
func (in *instruction) outputs() set {
	if in.is(writesD) && !in.tests() && (in.form != sbiw || in.k != 0) {
		return in.writes | in.operand(in.d)
	}
	return in.writes
}

// next is the instruction after it, which a function's last edge lacks.
func (in *instruction) next() *instruction { return in.owner.code[in.index+1] }

// successors are the instructions of its function that may run next. Either may be nil.
func (in *instruction) successors() [2]*instruction {
	var after [2]*instruction
	if !in.ends() && in.index+1 < len(in.owner.code) {
		after[0] = in.next()
	}
	switch {
	case in.form == jump, in.form == branch:
		after[1] = in.target
	case in.is(skips):
		after[1] = in.next().next()
	}
	return after
}
