package saves

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"

	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// medium is where the text is kept. A suffix names a copy beside the save
// itself, whose suffix is "".
type medium interface {
	name(suffix string) string
	// read returns fs.ErrNotExist if nothing was ever saved, and errTooLarge past maxBytes.
	read() ([]byte, error)
	// write is all or nothing.
	write(suffix string, text []byte) error
	// lock keeps other copies from writing.
	lock() (unlock func(), err error)
}

var errTooLarge = fmt.Errorf("it is larger than %d MiB, the limit for a save; move it away", maxBytes>>20)

// damagedError is a save that can be fetched but not understood.
type damagedError struct {
	name  string
	text  []byte
	cause error
}

func (e *damagedError) Error() string { return fmt.Sprintf("%s is damaged (%v)", e.name, e.cause) }

// copySuffix depends on the text, so that one damaged save never replaces the copy of another.
func (e *damagedError) copySuffix() string {
	return fmt.Sprintf("-damaged-%08x", crc32.ChecksumIEEE(e.text))
}

func read(m medium) (record.Memory, error) {
	text, err := m.read()
	if errors.Is(err, fs.ErrNotExist) {
		return record.Memory{}, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", m.name(""), err)
	}
	saves, err := decode(text)
	if errors.Is(err, errNewer) {
		return nil, fmt.Errorf("cannot read %s: %w", m.name(""), err)
	} else if err != nil {
		return nil, &damagedError{m.name(""), text, err}
	}
	return saves, nil
}

func write(m medium, saves record.Memory) error {
	text, err := encode(saves)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", m.name(""), err)
	}
	return m.write("", text)
}
