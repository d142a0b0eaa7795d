package shrink

import "slices"

// Result is a program that has been shrunk, and the way between its addresses and the linked ones.
type Result struct {
	Flash []byte
	// Shared is where the code lies that was taken out of several functions.
	Shared []Span

	linkedCode Span
	codeEnd    int
	saved      int         // how far what follows the code has moved
	origins    []int       // of each word of code
	moved      map[int]int // the new address of each function, and of each instruction of assembly
	ends       map[int]int // the same for their ends
	before     []int       // see pack; nil if the values are not packed

	droppedSaves []int
}

func (p *program) write() (*Result, error) {
	end, err := p.layOut()
	if err != nil {
		return nil, err
	}
	r := &Result{linkedCode: p.Code, codeEnd: end, saved: p.Code.End - max(end, p.Floor), moved: map[int]int{}, ends: map[int]int{}}
	r.droppedSaves = p.droppedSaves
	linked := slices.Clone(p.Flash)
	for i := range p.Pointers {
		if err := Repoint(linked, p.moved(&p.Pointers[i], r.saved)); err != nil {
			return nil, err
		}
	}
	r.Flash = slices.Clone(linked[:p.Code.Start])
	for _, f := range p.functions {
		if f.shared {
			r.Shared = append(r.Shared, Span{f.entry().at, f.end().at})
		} else {
			r.moved[f.linked.Start], r.ends[f.linked.End] = f.entry().at, f.end().at
		}
		for _, in := range f.code {
			if in.holds != nil {
				in.k = p.moved(in.holds, r.saved).value() & 0xFF
			}
			if f.assembly && in.origin != madeHere {
				r.moved[in.origin], r.ends[in.origin+2*in.words] = in.at, in.at+2*in.words
			}
			r.Flash = in.encode(r.Flash)
			for range in.words {
				r.origins = append(r.origins, in.origin)
			}
		}
	}
	values := linked[p.Values:]
	if p.packed {
		values, r.before = pack(values)
	}
	r.Flash = slices.Concat(r.Flash, make([]byte, max(0, p.Floor-end)), linked[p.Code.End:p.Values], values)
	return r, nil
}

// Origin returns the linked address of the instruction at an address. Shared code has none.
func (r *Result) Origin(address int) (linked int, ok bool) {
	if address < r.linkedCode.Start || address >= r.codeEnd {
		return 0, false
	}
	linked = r.origins[(address-r.linkedCode.Start)/2]
	return linked, linked != madeHere
}

// StackSpared returns how many bytes some linked code pushed that it no longer does.
func (r *Result) StackSpared(linked Span) (bytes int) {
	for _, address := range r.droppedSaves {
		if linked.holds(address) {
			bytes++
		}
	}
	return bytes
}

// Moved returns where a function, a label in assembly or some data has gone.
func (r *Result) Moved(linked Span) Span {
	switch {
	case linked.Start < r.linkedCode.Start:
		return linked
	case linked.Start >= r.linkedCode.End:
		return Span{linked.Start - r.saved, linked.End - r.saved}
	case linked.Start == linked.End:
		return Span{r.moved[linked.Start], r.moved[linked.Start]}
	}
	return Span{r.moved[linked.Start], max(r.moved[linked.Start], r.ends[linked.End])}
}

// Stored returns the flash that some of the variables' first values take. They are counted from the first of all.
func (r *Result) Stored(values Span) int {
	if r.before == nil {
		return values.End - values.Start
	}
	return r.before[values.End] - r.before[values.Start]
}
