package aseprite

import "math"

// fields reads little-endian numbers in turn. Past the end it gives zeros, and sets short.
type fields struct {
	data  []byte
	short bool
}

func (f *fields) take(count int) []byte {
	if count < 0 || count > len(f.data) {
		f.data, f.short = nil, true
		return nil
	}
	taken := f.data[:count]
	f.data = f.data[count:]
	return taken
}

func (f *fields) number(size int) int {
	var n uint32
	for i, b := range f.take(size) {
		n |= uint32(b) << (8 * i)
	}
	return int(min(n, math.MaxInt32))
}

func (f *fields) skip(count int)        { f.take(count) }
func (f *fields) part(count int) fields { return fields{data: f.take(count)} }
func (f *fields) byte() int             { return f.number(1) }
func (f *fields) word() int             { return f.number(2) }
func (f *fields) signed() int           { return int(int16(f.word())) }
func (f *fields) long() int             { return f.number(4) }
func (f *fields) text() string          { return string(f.take(f.word())) }

// block reads a part that starts with its own length.
func (f *fields) block() fields { return f.part(f.long() - 4) }

func (f *fields) check() error {
	if f.short {
		return errCutShort
	}
	return nil
}
