package web

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const customSection, importSection, dataSection = 0, 2, 11

var errUnreadable = errors.New("the compiler wrote a module that cannot be read")

// supplied is what runtime-tinygo.js has for a module, besides the functions of package browser.
var supplied = []string{"fd_write", "clock_time_get", "arc4random", "proc_exit", "__stdio_exit"}

// checkImports refuses a module that the page could not start. The linker leaves a function of the C library as an import.
func checkImports(wasm []byte) error {
	const function = 0
	_, r, _ := cutSection(wasm, importSection)
	for left := r.number(); left > 0 && !r.short; left-- {
		from, name, kind := r.field(), r.field(), r.number()
		r.number() // a function's type
		if !r.short && (kind != function || string(from) != "page" && !slices.Contains(supplied, string(name))) {
			return fmt.Errorf("TinyGo's build of this game needs %s, which a page does not have", name)
		}
	}
	if r.short {
		return errUnreadable
	}
	return nil
}

// withoutNames drops the custom sections, which only a debugger reads.
func withoutNames(wasm []byte) []byte {
	for {
		before, _, after := cutSection(wasm, customSection)
		if before == nil {
			return wasm
		}
		wasm = slices.Concat(before, after)
	}
}

// joinData makes a module's data one piece. Go cuts it at every few zeros,
// and the addresses of 40,000 pieces pack far worse than the zeros do.
func joinData(wasm []byte) ([]byte, error) {
	const start, end, maxMemory = "\x00\x41", "\x0b", 1 << 28 // round a piece's address
	before, r, after := cutSection(wasm, dataSection)
	var memory []byte
	for left := r.number(); left > 0 && !r.short; left-- {
		r.expect(start)
		at := r.number()
		r.expect(end)
		piece := r.field()
		if at > maxMemory {
			return wasm, nil
		}
		memory = append(memory, make([]byte, max(0, int(at)+len(piece)-len(memory)))...)
		copy(memory[at:], piece)
	}
	if r.short {
		return nil, errUnreadable
	}
	joined := append(binary.AppendUvarint([]byte("\x01"+start+"\x00"+end), uint64(len(memory))), memory...)
	return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(joined))), joined, after), nil
}

// cutSection returns a section's content, which is empty if there is none, and what is around the section.
func cutSection(wasm []byte, id uint64) (before []byte, content wasmReader, after []byte) {
	r := wasmReader{rest: wasm}
	r.expect("\x00asm\x01\x00\x00\x00")
	for len(r.rest) > 0 {
		before = wasm[:len(wasm)-len(r.rest)]
		if found, section := r.number(), r.field(); found == id {
			return before, wasmReader{rest: section}, r.rest
		}
	}
	return nil, wasmReader{}, nil
}

// wasmReader takes a module apart from the front.
type wasmReader struct {
	rest  []byte
	short bool // something was asked for that is not there
}

func (r *wasmReader) expect(prefix string) {
	var found bool
	if r.rest, found = bytes.CutPrefix(r.rest, []byte(prefix)); !found {
		*r = wasmReader{short: true}
	}
}

func (r *wasmReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		*r = wasmReader{short: true}
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

// field reads a size, and then that many bytes.
func (r *wasmReader) field() []byte {
	size := r.number()
	if size > uint64(len(r.rest)) {
		*r = wasmReader{short: true}
		return nil
	}
	field := r.rest[:size]
	r.rest = r.rest[size:]
	return field
}
