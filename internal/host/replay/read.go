package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// ReadFile reads the replay at path. It never holds the file's text in memory.
func ReadFile(path string) (*Replay, error) {
	file, err := infile.Open(path, MaxBytes)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	return read(path, file)
}

// Parse reads a replay from a file's contents. Its errors start with name and the line.
func Parse(name string, data []byte) (*Replay, error) {
	if len(data) > MaxBytes {
		return nil, unreadable(name, infile.ErrTooLarge)
	}
	return read(name, bytes.NewReader(data))
}

func unreadable(name string, err error) error {
	switch {
	case errors.Is(err, infile.ErrFolder):
		return fmt.Errorf("%s is a folder: name a replay file", name)
	case errors.Is(err, infile.ErrTooLarge):
		return fmt.Errorf("%s is larger than %d MiB, the limit for a replay", name, MaxBytes>>20)
	}
	return fmt.Errorf("cannot read the replay %s: %w", name, err)
}

func read(name string, file io.Reader) (*Replay, error) {
	var p parser
	lines, lastUsed := newLines(infile.TextReader(file)), 1
	for !lines.ended {
		words, err := lines.next()
		if err != nil && !errors.Is(err, infile.ErrNotText) {
			return nil, unreadable(name, err)
		}
		if len(words) != 0 {
			lastUsed, err = lines.number, p.line(words)
			if words[0] == "game" {
				p.replay.GameLine = lines.number
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, lines.number, err)
		}
	}
	if err := p.finish(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, lastUsed, err)
	}
	return &p.replay, nil
}
