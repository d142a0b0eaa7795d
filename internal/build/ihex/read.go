package ihex

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// ReadFile reads the Intel HEX file at path.
func ReadFile(path string) (Image, error) {
	text, err := infile.Read(path, MaxFileSize)
	if errors.Is(err, infile.ErrTooLarge) {
		return nil, tooLarge(path)
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return Decode(path, text)
}

func tooLarge(name string) error {
	return fmt.Errorf("%s: larger than %d MiB, which is too much for any board's firmware", name, MaxFileSize>>20)
}

// Decode reads Intel HEX text. Its errors start with name and the line.
func Decode(name string, text []byte) (Image, error) {
	if len(text) > MaxFileSize {
		return nil, tooLarge(name)
	}
	if bytes.HasPrefix(text, []byte("\x7fELF")) {
		return nil, fmt.Errorf("%s: an ELF file, not Intel HEX; convert it with avr-objcopy -O ihex", name)
	}
	text = infile.Text(text)
	if line, err := infile.CheckText(text); err != nil {
		return nil, fmt.Errorf("%s:%d: not Intel HEX: %w", name, line, err)
	}
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}

	var d decoder
	number := 0
	for line := range bytes.Lines(text) {
		number++
		// Some tools end a text file with Ctrl-Z.
		if line = bytes.Trim(line, " \t\r\n\x1a"); len(line) == 0 {
			continue
		}
		if err := d.apply(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	switch {
	case len(d.flash) == 0:
		return nil, fmt.Errorf("%s: holds no program; build it again", name)
	case !d.ended:
		return nil, fmt.Errorf("%s:%d: no end record, so the file was cut short; copy or build it again", name, number)
	}
	return d.image(), nil
}

type decoder struct {
	flash     []byte
	given     []bool
	base      int
	segmented bool // offsets wrap within 64 KiB
	ended     bool
}

func (d *decoder) apply(line []byte) error {
	if d.ended {
		return errors.New("more follows the end record; to join two files, delete the last line of the first")
	}
	kind, offset, data, err := parseRecord(line)
	if err != nil {
		return err
	}
	switch {
	case kind == dataRecord:
		return d.store(offset, data)
	case kind == endRecord && len(data) == 0:
		d.ended = true
	case kind == segmentAddressRecord && len(data) == 2:
		d.base, d.segmented = word(data)<<4, true
	case kind == linearAddressRecord && len(data) == 2:
		d.base, d.segmented = min(word(data), 0x7FFE)<<16, false // still fits a 32-bit int
	case (kind == segmentStartRecord || kind == linearStartRecord) && len(data) == 4:
		// The chip's fuses decide where it starts.
	case kind > linearStartRecord:
		return fmt.Errorf("unknown record type %02X", kind)
	default:
		return fmt.Errorf("a record of type %02X cannot hold %d bytes", kind, len(data))
	}
	return nil
}

func parseRecord(line []byte) (kind byte, offset int, data []byte, err error) {
	const framing = 5 // length, address, type, checksum
	digits, ok := bytes.CutPrefix(line, []byte(":"))
	if !ok {
		return 0, 0, nil, errors.New("not Intel HEX: a line must start with ':'")
	}
	record, err := hex.AppendDecode(nil, digits)
	if bad, ok := errors.AsType[hex.InvalidByteError](err); ok {
		return 0, 0, nil, fmt.Errorf("%q is not a hex digit", byte(bad))
	}
	if err != nil || len(record) < framing {
		return 0, 0, nil, errors.New("the line is cut short; copy or build the file again")
	}
	data = record[framing-1 : len(record)-1]
	if len(data) != int(record[0]) {
		return 0, 0, nil, fmt.Errorf("the line says that it has %d bytes, but it has %d; copy or build the file again", record[0], len(data))
	}
	if sum(record) != 0 {
		return 0, 0, nil, errors.New("wrong checksum, so the file is damaged; copy or build it again")
	}
	return record[3], word(record[1:]), data, nil
}

func word(b []byte) int { return int(b[0])<<8 | int(b[1]) }

func (d *decoder) store(offset int, data []byte) error {
	for i, value := range data {
		address := d.base + offset + i
		if d.segmented {
			address = d.base + (offset+i)&0xFFFF
		}
		if address >= MaxAddress {
			return fmt.Errorf("address %#x is beyond any board's flash (%d KiB); the file is for another chip, or holds EEPROM or fuses too",
				address, MaxAddress>>10)
		}
		if more := address + 1 - len(d.flash); more > 0 {
			d.flash = append(d.flash, make([]byte, more)...)
			d.given = append(d.given, make([]bool, more)...)
		}
		if d.given[address] && d.flash[address] != value {
			return fmt.Errorf("address %#x already has another value; two programs overlap", address)
		}
		d.flash[address], d.given[address] = value, true
	}
	return nil
}

func (d *decoder) image() Image {
	var image Image
	for start := 0; start < len(d.flash); start++ {
		end := start
		for end < len(d.flash) && d.given[end] {
			end++
		}
		if end > start {
			image = append(image, Segment{start, d.flash[start:end:end]})
		}
		start = end
	}
	return image
}
