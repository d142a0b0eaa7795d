package shrink

import "slices"

type program struct {
	Image
	functions []*function // in the order that they will lie in
	linked    map[int]*instruction
	// pointed is the code that each pointer to code leads to.
	pointed map[*Pointer]*instruction
	// packed says that the start-up unpacks the variables' first values.
	packed bool
	// droppedSaves lists where the pushes lay that were taken out.
	droppedSaves []int
}

// function is a compiled function, a stretch of assembly, or code that several functions share.
type function struct {
	code   []*instruction // between two edges
	linked Span
	// assembly follows no rules that are known here, and keeps every instruction as it is.
	assembly bool
	shared   bool
	// exposed says that it has callers which cannot be read: pointers, or assembly.
	exposed bool

	arguments set // what it may read before writing
	results   set // what a caller may read of what it has written
	clobbers  set // what it, or what it calls, may leave changed
}

func newFunction(body []*instruction) *function {
	f := &function{code: slices.Concat([]*instruction{{form: edge, origin: madeHere}}, body, []*instruction{{form: edge, origin: madeHere}})}
	for i, in := range f.code {
		in.owner, in.index = f, i
	}
	return f
}

func (f *function) entry() *instruction  { return f.code[0] }
func (f *function) end() *instruction    { return f.code[len(f.code)-1] }
func (f *function) body() []*instruction { return f.code[1 : len(f.code)-1] }

// compiled lists the functions that may be rewritten.
func (p *program) compiled() []*function {
	return slices.DeleteFunc(slices.Clone(p.functions), func(f *function) bool { return f.assembly || f.shared })
}

// tidy drops the instructions that are gone, and renews what the rest know of their places.
func (f *function) tidy() {
	for _, in := range f.code {
		for in.target != nil && in.target.gone {
			in.target = in.target.next()
		}
	}
	f.code = slices.DeleteFunc(f.code, func(in *instruction) bool { return in.gone })
	for i, in := range f.code {
		in.owner, in.index, in.label = f, i, false
		in.guarded = i > 0 && f.code[i-1].is(skips)
	}
	for _, in := range f.code {
		if in.target != nil && in.target.owner == f {
			in.target.label = true
		}
		if in.guarded && in != f.end() {
			in.next().label = true
		}
	}
}

// follows returns the next instruction if both are free, and it is reached only from this one.
func (in *instruction) follows() (*instruction, bool) {
	if !in.free() {
		return nil, false
	}
	next := in.next()
	return next, next.free() && !next.label
}
