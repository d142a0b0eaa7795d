// Package atlas names the place of a crash where the firmware's source and debug
// information are not at hand. Package crash works out each answer beforehand.
package atlas

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/cpu"
)

// Atlas describes a firmware's code, by addresses in bytes. That of a ready-made image is empty.
type Atlas struct {
	Functions []Function
	Calls     []Call
	// Panics are at the jumps that lead only to a panic, and at the calls that make one.
	Panics []Panic
}

// Function is a stretch of code. Its Name is empty unless it is in Go.
type Function struct {
	Start, End int
	Name       string
}

// Anywhere is where a call through a pointer may lead.
const Anywhere = -1

// Call is an instruction that calls a function.
type Call struct {
	At, ReturnsTo, Enters int
	// Lines are the author's own that made it, the innermost first, each on a line of the text.
	Lines string
}

// Panic is the report on a panic that came by way of an instruction.
type Panic struct {
	At     int
	Report string
}

const callersShown = 4

// Explain returns the message for firmware that crashed or got stuck, or any other error's own.
func (a Atlas) Explain(err error) string {
	var snapshot *cpu.Snapshot
	var at int
	if fault, ok := errors.AsType[*cpu.Fault](err); ok {
		snapshot, at = fault.Snapshot, fault.Address
	} else if stuck, ok := errors.AsType[*sim.Stuck](err); ok {
		snapshot, at = stuck.Snapshot, stuck.Snapshot.PC
	} else {
		return err.Error()
	}
	calls, lines := a.calls(snapshot, at), []string{err.Error()}
	if trap := slices.IndexFunc(calls, func(c Call) bool { return a.panicAt(c.At) != "" }); trap >= 0 {
		lines, calls = append(lines, a.panicBy(snapshot.Firsts, calls[trap])), calls[trap+1:]
	} else if name := a.functionAt(at).Name; name != "" {
		lines = append(lines, "It was in "+name+".")
	}
	limit := len(lines) + callersShown
	for _, call := range calls {
		for caller := range strings.Lines(call.Lines) {
			if line := fmt.Sprint("  called from ", strings.TrimSpace(caller)); len(lines) < limit && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return strings.Join(lines, "\n")
}

// panicBy goes by the earliest jump that was bound for a panic. With none, the code ran straight into the trap.
func (a Atlas) panicBy(firsts []cpu.Jump, trap Call) string {
	for _, jump := range slices.Backward(firsts) {
		if report := a.panicAt(jump.From); report != "" {
			return report
		}
	}
	return a.panicAt(trap.At)
}

func (a Atlas) panicAt(at int) string {
	if i := slices.IndexFunc(a.Panics, func(p Panic) bool { return p.At == at }); i >= 0 {
		return a.Panics[i].Report
	}
	return ""
}

func (a Atlas) functionAt(at int) Function {
	if i := slices.IndexFunc(a.Functions, func(f Function) bool { return f.Start <= at && at < f.End }); i >= 0 {
		return a.Functions[i]
	}
	return Function{}
}

// calls returns those that led to an instruction, the innermost first, by their return addresses on the stack.
func (a Atlas) calls(s *cpu.Snapshot, at int) (calls []Call) {
	callee := a.functionAt(at)
	// The pointer wraps if a frame is larger than all that lies below it.
	for sp := max(0, int(int16(s.SP))+1); sp+s.ReturnSize <= min(s.StackTop+1, len(s.Data)); sp++ {
		var back int
		for _, b := range s.Data[sp : sp+s.ReturnSize] {
			back = back<<8 | int(b)
		}
		i := slices.IndexFunc(a.Calls, func(c Call) bool { return c.ReturnsTo == 2*back })
		if i >= 0 && (callee.Name == "" || a.Calls[i].Enters == callee.Start || a.Calls[i].Enters == Anywhere) {
			calls, callee = append(calls, a.Calls[i]), a.functionAt(a.Calls[i].At)
			sp += s.ReturnSize - 1
		}
	}
	return calls
}
