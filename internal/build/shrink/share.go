package shrink

import (
	"cmp"
	"slices"
	"sort"
)

const (
	longestShared = 40
	// nearby is the bytes over which the users of shared code can be counted on to reach it with a short call.
	nearby = 6000
)

// repeat is a sequence of instructions, and the first of them in each place that has it.
type repeat struct {
	starts []*instruction
	length int
	gain   int // in words
}

// token is equal for instructions that do the same.
type token struct {
	word, second uint16
	target       *instruction
}

func (in *instruction) token() token { return token{in.word(), in.k, in.target} }

func (in *instruction) span(length int) []*instruction { return in.owner.code[in.index:][:length] }

// shareRepeats keeps one copy of each sequence that is worth it, and calls that or jumps to it.
// Each use costs up to nine cycles, so it leaves alone what lies in too many loops.
func (p *program) shareRepeats(depth int) {
	var starts []*instruction
	for _, f := range p.compiled() {
		for _, in := range f.body() {
			if in.shareable(depth) && !in.guarded && !f.code[in.index-1].movesStack() {
				starts = append(starts, in)
			}
		}
	}
	repeats := findRepeats(starts, 0, depth)
	byGain := func(a, b repeat) int { return cmp.Compare(a.gain, b.gain) }
	slices.SortStableFunc(repeats, byGain)
	// A gain only falls as other repeats are taken, so it is enough to look again at the best.
	for len(repeats) > 0 {
		best := repeats[len(repeats)-1]
		repeats = repeats[:len(repeats)-1]
		switch now := best.weighed(); {
		case now.gain >= best.gain:
			p.share(now)
		case now.gain > 0:
			best.gain = now.gain
			i, _ := slices.BinarySearchFunc(repeats, best, byGain)
			repeats = slices.Insert(repeats, i, best)
		}
	}
	p.each(func(*function) {})
}

// shareable leaves in place all that a crash report goes by: the branches, and the calls of a panic.
func (in *instruction) shareable(depth int) bool {
	if in.timed || in.holds != nil || in.halts || in.depth >= depth || in.form == push {
		return false
	}
	return in.plain() || in.form == ret || in.form == call && !in.target.owner.shared
}

// movesStack reports what cannot run with one more return address on the stack, or must not be parted from the next instruction.
func (in *instruction) movesStack() bool {
	return in.usesStackPointer() || slices.Contains([]*form{readStatus, writeStatus, interrupts}, in.form)
}

// findRepeats takes places that agree in their first instructions, and returns the longer sequences that some of them agree in.
func findRepeats(starts []*instruction, agreed, depth int) (repeats []repeat) {
	var groups [][]*instruction
	number := map[token]int{}
	for _, start := range starts {
		in := start.owner.code[start.index+agreed]
		if !in.shareable(depth) || agreed > 0 && in.label {
			continue
		}
		if _, seen := number[in.token()]; !seen {
			number[in.token()], groups = len(groups), append(groups, nil)
		}
		groups[number[in.token()]] = append(groups[number[in.token()]], start)
	}
	for _, group := range groups {
		if len(group) < 2 {
			continue
		}
		r := repeat{starts: group, length: agreed + 1}
		sequence := group[0].span(r.length)
		last := sequence[agreed]
		usesStack := slices.ContainsFunc(sequence, func(in *instruction) bool { return in.form == pop || in.movesStack() })
		if r.gain = r.weighed().gain; r.gain > 0 && (last.form == ret || !usesStack) {
			repeats = append(repeats, r)
		}
		if last.plain() && r.length < longestShared {
			repeats = append(repeats, findRepeats(group, r.length, depth)...)
		}
	}
	return repeats
}

// weighed keeps the places that are still whole and would gain, and works out the gain.
func (r repeat) weighed() repeat {
	var whole []*instruction
	for _, start := range r.starts {
		overlaps := len(whole) > 0 && whole[len(whole)-1].owner == start.owner && whole[len(whole)-1].index+r.length > start.index
		if !overlaps && !slices.ContainsFunc(start.span(r.length), func(in *instruction) bool { return in.gone || in.leadsToShared() }) {
			whole = append(whole, start)
		}
	}
	if len(whole) < 2 {
		return repeat{}
	}
	words := func(start *instruction) (sum int) {
		for _, in := range start.span(r.length) {
			sum += in.words
		}
		return sum
	}
	weighed := repeat{length: r.length, gain: -words(whole[0])}
	if whole[0].span(r.length)[r.length-1].plain() {
		weighed.gain-- // for a return
	}
	near := densest(whole)
	for _, start := range whole {
		gain := words(start) - 1
		if !near.holds(start.at) {
			gain--
		}
		if gain > 0 {
			weighed.starts, weighed.gain = append(weighed.starts, start), weighed.gain+gain
		}
	}
	return weighed
}

func (in *instruction) leadsToShared() bool { return in.target != nil && in.target.owner.shared }

// densest returns the nearby stretch that holds the most of some instructions, which are in order.
func densest(places []*instruction) (best Span) {
	most := 0
	for i, first := range places {
		if n := sort.Search(len(places)-i, func(j int) bool { return places[i+j].at >= first.at+nearby }); n > most {
			most, best = n, Span{first.at, places[i+n-1].at + 1}
		}
	}
	return best
}

func (p *program) share(r repeat) {
	var body []*instruction
	for _, in := range r.starts[0].span(r.length) {
		copied := *in
		copied.origin = madeHere
		body = append(body, &copied)
	}
	way := call
	switch last := body[r.length-1]; last.form {
	case ret:
		way = jump
	case call:
		last.form = jump // so the callee returns straight to the user, and the stack is as it was
	default:
		body = append(body, made(ret, 0, 0, 0))
	}
	p.replaceWithShared(r, way, body)
}

// replaceWithShared adds a function among the places of a repeat, and leads each of them to it.
func (p *program) replaceWithShared(r repeat, way *form, body []*instruction) {
	shared := newFunction(body)
	shared.shared = true
	near := densest(r.starts)
	middle := (near.Start + near.End) / 2
	i := slices.IndexFunc(p.functions, func(f *function) bool { return !f.assembly && !f.shared && f.entry().at+f.end().at > 2*middle })
	if i < 0 {
		i = len(p.functions)
	}
	p.functions = slices.Insert(p.functions, i, shared)
	for _, start := range r.starts {
		for _, in := range start.span(r.length)[1:] {
			in.gone, start.origin = true, in.origin // a call's line is that of its last instruction
		}
		start.become(way, 0, 0, 0)
		start.target = shared.entry()
	}
}
