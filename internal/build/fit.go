package build

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

const (
	// leastStack is less than the kit alone needs to tick and paint under an interrupt.
	leastStack = 128
	// artReach is how far the instruction that reads art can see.
	artReach     = 64 << 10
	largestShown = 4

	adviceRAM   = "Use smaller arrays and types (an int takes 4 bytes), and keep tables in flash: 'pocketcade art' does so for pictures. Strings and constant tables are in RAM too."
	adviceStack = "Large local variables, and functions that call themselves, take the most stack."
)

// checkFit refuses what is sure not to fit. How deep the stack really goes is for CheckStack.
func (f *Firmware) checkFit() error {
	board := f.Rig.Board
	var problems []problem
	if over := len(f.Flash) - board.UsableFlash(); over > 0 {
		what := fmt.Sprintf("it needs %d bytes of flash, and an %s has %d: %d too many", len(f.Flash), board.Name, board.UsableFlash(), over)
		advice := "Use smaller art or fewer colours, and int16 or uint8 in place of int. 'pocketcade build --sizes' lists where the bytes go."
		problems = append(append(problems, problem{what: what, advice: advice}), f.largest(Code, Art, Data)...)
	} else if f.artEnd > artReach {
		what := fmt.Sprintf("its art ends at byte %d of flash, and only the first %d can be read", f.artEnd, artReach)
		problems = append(append(problems, problem{what: what, advice: "Use smaller art, or fewer colours."}), f.largest(Art)...)
	}
	if f.Stack() < leastStack {
		what := fmt.Sprintf("its variables need %d bytes of RAM, and an %s has %d", f.StaticRAM, board.Name, board.RAM)
		if f.Stack() >= 0 {
			what += fmt.Sprintf(": that leaves %d for the stack, which needs at least %d", f.Stack(), leastStack)
		}
		problems = append(append(problems, problem{what: what, advice: adviceRAM}), f.largest(Data, Zeroed)...)
	} else {
		problems = append(problems, f.AsLinked().checkFrames(f.Stack())...)
	}
	return f.refuseMisfit(problems, leastStack)
}

// CheckStack refuses firmware whose stack was measured to need more bytes than its variables leave.
func (f *Firmware) CheckStack(needed int) error {
	if needed <= f.Stack() {
		return nil
	}
	return f.refuseStack(fmt.Sprintf("its stack would overflow: it needs %d bytes, with an interrupt at its deepest point, and has %d: %d too few",
		needed, f.Stack(), needed-f.Stack()), needed)
}

// StackOverflowed refuses firmware whose stack ran out before its depth was known.
func (f *Firmware) StackOverflowed() error {
	return f.refuseStack(fmt.Sprintf("its stack overflows: it needs more than the %d bytes that it has", f.Stack()), rig.Mega.RAM)
}

func (f *Firmware) refuseStack(what string, needed int) error {
	board := f.Rig.Board
	problems := []problem{
		{what: what, advice: adviceRAM},
		{what: fmt.Sprintf("its variables take the other %d of an %s's %d bytes of RAM", f.StaticRAM, board.Name, board.RAM), advice: adviceStack},
	}
	return f.refuseMisfit(append(problems, f.largest(Data, Zeroed)...), needed)
}

func (f *Firmware) refuseMisfit(problems []problem, stack int) error {
	fitsAMega := len(f.Flash) <= rig.Mega.UsableFlash() && f.artEnd <= artReach && f.StaticRAM+stack <= rig.Mega.RAM
	if len(problems) > 0 && f.Rig.Board.MCU != rig.Mega.MCU && fitsAMega {
		problems = append(problems, problem{advice: "Or use a Mega, which has four times the RAM and eight times the flash."})
	}
	return refuse(f.Name, f.Rig.Name, problems)
}

// largest lists the largest symbols of some kinds.
func (f *Firmware) largest(kinds ...Kind) []problem {
	symbols := slices.DeleteFunc(slices.Clone(f.Symbols), func(s Symbol) bool { return !slices.Contains(kinds, s.Kind) })
	slices.SortStableFunc(symbols, func(a, b Symbol) int { return cmp.Compare(b.Size, a.Size) })
	var problems []problem
	for _, symbol := range symbols[:min(largestShown, len(symbols))] {
		if symbol.Size*20 >= symbols[0].Size { // the rest would be noise
			problems = append(problems, f.costOf(symbol))
		}
	}
	return problems
}

// costOf says what a symbol takes, at the line where the game declares it or, if it has no name, uses it.
func (f *Firmware) costOf(symbol Symbol) problem {
	cost := problem{what: fmt.Sprintf("%s takes %d bytes", ShortName(symbol.Name), symbol.Size)}
	lines := []position{f.debugInfo().declared[symbol.Name]}
	if strings.Contains(symbol.Name, "$alloc") {
		cost.what = fmt.Sprintf("a value that package %s makes at start-up takes %d bytes", packageOf(symbol.Name), symbol.Size)
		for _, r := range f.references {
			if offset := r.to - dataSpace - symbol.Address; offset >= 0 && offset < symbol.Size {
				lines = append(lines, f.debugInfo().trail(r.from)...)
			}
		}
	}
	if i := slices.IndexFunc(lines, f.program.owns); i >= 0 {
		cost.at = lines[i]
	}
	return cost
}

func (f *Firmware) checkFrames(stack int) []problem {
	var problems []problem
	for _, symbol := range f.Symbols {
		if symbol.Kind != Code {
			continue
		}
		size := frameSize(f.Flash[symbol.Address:][:symbol.Size])
		if size <= stack {
			continue
		}
		for _, name := range f.ownFunctionsIn(symbol) {
			problems = append(problems, problem{
				at:     f.debugInfo().declared[name],
				what:   fmt.Sprintf("%s runs in a stack frame of %d bytes, and the variables leave %d", ShortName(name), size, stack),
				advice: "Use smaller local arrays, there and in what it calls, and pass pointers to large values rather than copies.",
			})
		}
	}
	return problems
}

// ownFunctionsIn names the game's functions that were inlined into one of the
// kit's, and so share its frame. If there are none, it names the function itself.
func (f *Firmware) ownFunctionsIn(function Symbol) []string {
	info := f.debugInfo()
	var names []string
	for _, in := range info.instances {
		within := in.start >= function.Address && in.start < function.Address+function.Size
		if within && f.program.owns(info.declared[in.name]) && !f.program.owns(in.calledAt) {
			names = append(names, in.name)
		}
	}
	if len(names) == 0 {
		return []string{function.Name}
	}
	return names
}

// frameSize reads from a function's opening instructions how much stack it
// takes: it pushes registers, copies SP to Y, and subtracts its locals from Y.
func frameSize(code []byte) int {
	size := 0
	for ; len(code) >= 2; code = code[2:] {
		op := int(binary.LittleEndian.Uint16(code))
		constant := op>>4&0xF0 | op&0x0F
		switch {
		case op&0xFE0F == 0x920F: // push
			size++
		case op == 0xB7CD, op == 0xB7DE: // in r28, SPL; in r29, SPH
		case op&0xFF30 == 0x9720: // sbiw r28
			return size + (op>>2&0x30 | op&0x0F)
		case op&0xF0F0 == 0x50C0: // subi r28
			size += constant
		case op&0xF0F0 == 0x40D0: // sbci r29
			return size + constant<<8
		default:
			return size
		}
	}
	return size
}
