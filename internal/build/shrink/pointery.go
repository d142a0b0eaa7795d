package shrink

// keepPointerInY moves a pair of saved registers to Y, in a function that has no frame. The compiler
// sets Y aside all the same, and copies a pointer to Z each time that it is used. Y needs no copying.
func keepPointerInY(f *function) {
	saved, barred := f.saves(), set(0)
	var copies [32]int
	for _, in := range f.code {
		switch {
		case (in.inputs()|in.outputs())&pointerY != 0:
			return
		case in.form == call && !in.halts:
			barred |= in.target.owner.arguments
		case in.operands == none:
			barred |= in.inputs()
		case in.form == movw && in.d >= regX:
			copies[in.r]++
		}
	}
	var best uint8
	for r := uint8(2); r < 18; r += 2 {
		if pair(r)&(saved&^barred&^f.arguments) == pair(r) && copies[r] > 0 && (best == 0 || copies[r] > copies[best]) {
			best = r
		}
	}
	if best == 0 || (barred|f.arguments)&pointerY != 0 {
		return
	}
	for _, in := range f.code {
		if in.d&^1 == best {
			in.d += regY - best
		}
		if in.r&^1 == best {
			in.r += regY - best
		}
	}
}
