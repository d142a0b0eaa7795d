package shrink

import "slices"

// dropNeedlessSaves stops a function saving a register that none of its callers goes on to read.
// It comes after every rewrite that counts on a call leaving those registers alone.
func (p *program) dropNeedlessSaves() {
	wanted := p.wantedByCallers()
	p.each(func(f *function) {
		if slices.ContainsFunc(f.code, (*instruction).usesStackPointer) {
			return // it may find its arguments by their distance past the saves
		}
		for _, save := range f.prologue() {
			if one(save.d)&wanted[f] == 0 && f.dropSave(save) {
				p.droppedSaves = append(p.droppedSaves, save.origin)
			}
		}
	})
}

// wantedByCallers returns the registers that each function must hand back as it found them.
func (p *program) wantedByCallers() map[*function]set {
	compiled, wanted := p.compiled(), map[*function]set{}
	for _, f := range compiled {
		if f.exposed {
			wanted[f] = savedRegisters
		}
	}
	for changed := true; changed; {
		changed = false
		for _, f := range compiled {
			unsaved := wanted[f] &^ f.saves()
			for _, in := range f.code {
				if in.form == call && (in.live|unsaved)&^wanted[in.target.owner] != 0 {
					wanted[in.target.owner] |= in.live | unsaved
					changed = true
				}
			}
		}
	}
	return wanted
}

func (f *function) saves() (saved set) {
	for _, in := range f.prologue() {
		saved |= one(in.d)
	}
	return saved
}

// dropSave takes out a push and its pops, and reports whether it could.
func (f *function) dropSave(save *instruction) bool {
	moves := slices.DeleteFunc(slices.Clone(f.code), func(in *instruction) bool { return in.form != push && in.form != pop || in.d != save.d })
	if slices.ContainsFunc(moves, func(in *instruction) bool { return !in.free() || in.form == push && in != save }) {
		return false
	}
	for _, in := range moves {
		in.gone = true
	}
	return true
}

func (in *instruction) usesStackPointer() bool {
	return slices.Contains([]*form{readStackL, readStackH, writeStackL, writeStackH}, in.form)
}
