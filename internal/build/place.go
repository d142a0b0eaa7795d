package build

import (
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/build/shrink"
)

// Place is a place in a program's source. The compiler loses some, and then Line is 0.
type Place struct {
	File         string
	Line, Column int
	Function     string
	// Own says that the game's author wrote it, and that it is not in the kit or in TinyGo.
	Own bool
}

// String is the file and the line, as Go's own messages give them.
func (p Place) String() string { return position{p.File, p.Line}.String() }

// Source returns the places that led to an address of code, the innermost first: its
// own, then each call that was inlined. The last is in the function that has the address.
func (f *Firmware) Source(address int) []Place {
	var places []Place
	if linked, ok := f.linkedAddress(address); ok {
		places = f.debugInfo().places(linked)
	}
	for i, place := range places {
		places[i].Own = f.program.wrote(position{place.File, place.Line})
	}
	if symbol, found := f.FunctionAt(address); found && len(places) == 0 {
		return []Place{{Function: symbol.Name}}
	}
	return places
}

// Declaration returns where a function starts.
func (f *Firmware) Declaration(function string) Place {
	at := f.debugInfo().declared[function]
	return Place{File: at.file, Line: at.line, Function: function, Own: f.program.wrote(at)}
}

// wrote is owns, but for a shipped game, whose folder is the whole source tree.
func (p Program) wrote(at position) bool {
	if p.shipped != "" {
		p.dir = filepath.Join(p.dir, "games")
	}
	return p.owns(at)
}

// FrameAt returns the bytes of stack that a function has taken when it has run the instruction at an address.
func (f *Firmware) FrameAt(address int) int {
	address, known := f.linkedAddress(address)
	function, found := f.AsLinked().FunctionAt(address)
	if !known || !found {
		return 0
	}
	size := frameSize(f.AsLinked().Flash[function.Address : address+2])
	if f.linked != nil {
		size -= f.moves.StackSpared(shrink.Span{Start: function.Address, End: address + 2})
	}
	return size
}
