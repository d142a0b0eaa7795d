package saves

import (
	"errors"
	"hash/crc32"
	"strconv"

	"github.com/pocketcade/pocketcade/internal/engine/message"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// medium is where the text is kept. A suffix names a copy beside the save
// itself, whose suffix is "".
type medium interface {
	name(suffix string) string
	// read finds nothing if nothing was ever saved, and returns errTooLarge past maxBytes.
	read() (text []byte, found bool, err error)
	// decode understands what read returned.
	decode(stored []byte) (record.Memory, error)
	// write is all or nothing.
	write(suffix string, text []byte) error
	// lock keeps other copies from writing.
	lock() (unlock func(), err error)
}

var errTooLarge = message.Errorf("it is larger than %d MiB, the limit for a save; move it away", maxBytes>>20)

// damagedError is a save that can be fetched but not understood.
type damagedError struct {
	name  string
	text  []byte
	cause error
}

func (e *damagedError) Error() string { return message.Sprintf("%s is damaged (%v)", e.name, e.cause) }

// copySuffix depends on the text, so that one damaged save never replaces the copy of another.
func (e *damagedError) copySuffix() string {
	const ninthDigit = 1 << 32 // keeps the zeros in front
	return "-damaged-" + strconv.FormatUint(ninthDigit|uint64(crc32.ChecksumIEEE(e.text)), 16)[1:]
}

func read(m medium) (record.Memory, error) {
	text, found, err := m.read()
	if err != nil {
		return nil, message.Errorf("cannot read %s: %w", m.name(""), err)
	} else if !found {
		return record.Memory{}, nil
	}
	saves, err := m.decode(text)
	if _, newer := errors.AsType[newerError](err); newer {
		return nil, message.Errorf("cannot read %s: %w", m.name(""), err)
	} else if err != nil {
		return nil, &damagedError{m.name(""), text, err}
	}
	return saves, nil
}

func write(m medium, saves record.Memory) error {
	text, err := encode(saves)
	if err != nil {
		return message.Errorf("cannot write %s: %w", m.name(""), err)
	}
	return m.write("", text)
}
