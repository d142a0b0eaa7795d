package build

import (
	"bytes"
	"cmp"
	"debug/elf"
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/pocketcade/pocketcade/internal/build/shrink"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// dataSpace is where an AVR's ELF file puts address 0 of RAM.
const dataSpace = 0x800000

// Firmware is a linked program.
type Firmware struct {
	Name      string
	Rig       rig.Rig
	Layout    device.Layout // the one that the game is shown in
	Flash     []byte        // the image, from address 0
	ELF       []byte        // as linked, with no settings made
	StaticRAM int           // bytes of variables, constants and strings
	Symbols   []Symbol      // those in flash by address, then those in RAM
	Warnings  string        // lines about what may act differently on the board, with advice
	MadeText  string        // lines that make text as it runs, which may explain a difference from the desktop
	Printing  Printing
	Abort     int // the address that every panic calls

	program       Program
	movedSource   map[string]string // where each folder that ELF names is now, if it was compiled elsewhere
	artStart      int
	artEnd        int // the address after the last Art symbol
	codeStart     int
	references    []reference
	linkerSymbols []elf.Symbol
	debugInfo     func() *debugInfo
	marks         map[string]int // the linker's symbols

	// Once it is shrunk, the references and the debug information still have the addresses of linked.
	linked *Firmware
	moves  *shrink.Result
}

// Kind says where a symbol lives.
type Kind uint8

// The kinds of symbol.
const (
	Code   Kind = iota // in flash
	Art                // data that stays in flash
	Data               // in RAM, and in flash for its first value
	Zeroed             // in RAM only
)

// Symbol is a function or a variable. What was inlined counts towards its caller.
type Symbol struct {
	Name    string
	Kind    Kind
	Address int // in bytes, within flash or RAM
	Size    int
	Stored  int // its bytes of flash, which for a variable are fewer once zeros are packed
}

// Stack is the RAM that StaticRAM leaves, all of which is the stack's.
func (f *Firmware) Stack() int { return f.Rig.Board.RAM - f.StaticRAM }

// IsSelfTest reports whether the program is the wiring check, and so no game.
func (f *Firmware) IsSelfTest() bool { return f.program.shipped == SelfTest }

// FunctionAt returns the function that holds a byte address of flash.
func (f *Firmware) FunctionAt(address int) (Symbol, bool) {
	after := sort.Search(len(f.Symbols), func(i int) bool { return f.Symbols[i].Kind >= Data || f.Symbols[i].Address > address })
	if after == 0 {
		return Symbol{}, false
	}
	symbol := f.Symbols[after-1]
	return symbol, symbol.Kind == Code && address < symbol.Address+symbol.Size
}

// fromELF measures a program that the compiler made.
func fromELF(program Program, r rig.Rig, linked []byte, movedSource map[string]string) (*Firmware, error) {
	name := program.Name()
	file, err := elf.NewFile(bytes.NewReader(linked))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f := &Firmware{Name: name, Rig: r, ELF: linked, program: program, movedSource: movedSource}
	f.debugInfo = sync.OnceValue(func() *debugInfo { return f.readDebugInfo(file) })
	for _, segment := range file.Progs {
		if segment.Type != elf.PT_LOAD || segment.Filesz == 0 || segment.Paddr >= dataSpace {
			continue
		}
		start, end := int(segment.Paddr), int(segment.Paddr+segment.Filesz)
		f.Flash = append(f.Flash, make([]byte, max(0, end-len(f.Flash)))...)
		if _, err := segment.ReadAt(f.Flash[start:end], 0); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	symbols, err := file.Symbols()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if f.references, err = readReferences(file, symbols); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f.linkerSymbols = symbols
	marks := map[string]int{}
	for _, symbol := range symbols {
		marks[symbol.Name] = int(symbol.Value)
	}
	f.StaticRAM, f.artStart, f.artEnd = marks["_ebss"]-marks["_sdata"], marks["_sprogmem"], marks["_eprogmem"]
	for _, symbol := range symbols {
		if symbol.Size > 0 && symbol.Section != elf.SHN_UNDEF && symbol.Section < elf.SHN_LORESERVE && int(symbol.Value) < marks["_ebss"] {
			f.Symbols = append(f.Symbols, f.describe(symbol, marks["_sbss"]))
		}
	}
	f.Abort, f.codeStart = marks["abort"], marks["_ignore_interrupt"]
	f.marks = marks
	sortSymbols(f.Symbols)
	// Identical functions share an address.
	f.Symbols = slices.CompactFunc(f.Symbols, func(a, b Symbol) bool { return a.Kind == b.Kind && a.Address == b.Address })
	return f, nil
}

func sortSymbols(symbols []Symbol) {
	slices.SortStableFunc(symbols, func(a, b Symbol) int {
		return cmp.Or(cmp.Compare(a.Kind/Data, b.Kind/Data), cmp.Compare(a.Address, b.Address))
	})
}

func (f *Firmware) describe(symbol elf.Symbol, zeroedFrom int) Symbol {
	name, _, _ := strings.Cut(symbol.Name, ".llvm.")
	s := Symbol{Name: name, Address: int(symbol.Value), Size: int(symbol.Size), Stored: int(symbol.Size)}
	switch {
	case s.Address >= zeroedFrom:
		s.Kind, s.Stored = Zeroed, 0
	case s.Address >= dataSpace:
		s.Kind = Data
	case s.Address >= f.artStart && s.Address < f.artEnd:
		s.Kind = Art
	}
	s.Address %= dataSpace
	return s
}
