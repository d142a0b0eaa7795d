package build

import (
	"encoding/binary"

	"github.com/pocketcade/pocketcade/internal/build/elfout"
)

// DebugELF returns an ELF file whose bytes, symbols and lines are those of Flash.
func (f *Firmware) DebugELF() []byte {
	if f.linked == nil && len(f.movedSource) == 0 {
		return f.ELF
	}
	const flagsAt = 36
	program := elfout.Program{
		Name: f.Name, Flags: binary.LittleEndian.Uint32(f.ELF[flagsAt:]), Flash: f.Flash,
		RAMStart: f.marks["_sdata"], RAMSize: f.StaticRAM,
	}
	var last elfout.Line
	for _, s := range f.Symbols {
		if s.Kind >= Data {
			s.Address += dataSpace
		}
		program.Symbols = append(program.Symbols, elfout.Symbol{Name: s.Name, Address: s.Address, Size: s.Size, Function: s.Kind == Code})
		for at := s.Address; s.Kind == Code && at < s.Address+s.Size; at += 2 {
			if place := f.Source(at)[0]; place.File != last.File || place.Line != last.Line {
				last = elfout.Line{Address: at, File: place.File, Line: place.Line}
				program.Lines = append(program.Lines, last)
			}
		}
	}
	program.Symbols = append(program.Symbols, elfout.Symbol{Name: "abort", Address: f.Abort, Function: true})
	return program.Bytes()
}
