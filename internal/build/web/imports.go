package web

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// supplied is what runtime-tinygo.js has for a module, besides the functions of package browser.
var supplied = []string{"fd_write", "clock_time_get", "arc4random", "args_sizes_get", "args_get", "proc_exit", "__stdio_exit", "strlen"}

// checkImports refuses a module that the page could not start. The linker leaves a function of the C library as an import.
func checkImports(wasm []byte) error {
	const header, importSection, function = "\x00asm\x01\x00\x00\x00", 2, 0
	r := wasmReader{rest: bytes.TrimPrefix(wasm, []byte(header))}
	for len(r.rest) > 0 && r.number() != importSection {
		r.field()
	}
	r.number() // the section's size
	for left := r.number(); left > 0 && !r.short; left-- {
		from, name, kind := r.field(), r.field(), r.number()
		r.number() // a function's type
		if !r.short && (kind != function || from != "page" && !slices.Contains(supplied, name)) {
			return fmt.Errorf("TinyGo's build of this game needs %s, which a page does not have", name)
		}
	}
	if r.short {
		return errors.New("TinyGo wrote a module that cannot be read")
	}
	return nil
}

// wasmReader takes a module apart from the front.
type wasmReader struct {
	rest  []byte
	short bool // something was asked for that is not there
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
func (r *wasmReader) field() string {
	size := r.number()
	if size > uint64(len(r.rest)) {
		*r = wasmReader{short: true}
		return ""
	}
	field := string(r.rest[:size])
	r.rest = r.rest[size:]
	return field
}
