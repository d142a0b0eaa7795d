package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// ReadFile reads the replay at path.
func ReadFile(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: name a replay file", path)
	} else if err == nil && info.Size() > MaxBytes {
		return nil, tooLarge(path)
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1)) // a pipe has no size
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return Parse(path, data)
}

func cannotRead(path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot read the replay %s: %w", path, err)
}

func tooLarge(name string) error {
	return fmt.Errorf("%s is larger than %d MiB, the limit for a replay", name, MaxBytes>>20)
}

// Parse reads a replay from a file's contents. Its errors start with name and the line.
func Parse(name string, data []byte) (*Replay, error) {
	if len(data) > MaxBytes {
		return nil, tooLarge(name)
	}
	var p parser
	number, lastUsed := 0, 1
	for text := decodeText(data); text != ""; {
		var line string
		line, text = cutLine(text)
		number++
		var buffer [maxWords + 1]string
		words := splitWords(buffer[:0], line)
		if len(words) == 0 {
			continue
		}
		lastUsed = number
		if err := p.line(words); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
		if words[0] == "game" {
			p.replay.GameLine = number
		}
	}
	if err := p.finish(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, lastUsed, err)
	}
	return &p.replay, nil
}

// decodeText undoes what editors do: a byte order mark, and UTF-16 with or without one.
func decodeText(data []byte) string {
	start := data[:min(len(data), 2)]
	order := unicode.LittleEndian
	switch {
	case string(start) == "\xff\xfe" || bytes.IndexByte(start, 0) == 1:
	case string(start) == "\xfe\xff" || bytes.IndexByte(start, 0) == 0:
		order = unicode.BigEndian
	default:
		return strings.TrimPrefix(string(data), "\ufeff")
	}
	// The decoder has no errors: it puts U+FFFD for what it cannot read.
	text, _ := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	return string(text)
}

// cutLine takes LF, CRLF or CR as the end of a line.
func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return text, ""
	}
	if strings.HasPrefix(text[end:], "\r\n") {
		return text[:end], text[end+2:]
	}
	return text[:end], text[end+1:]
}

// splitWords fills words from line, in lower case and without the comment.
func splitWords(words []string, line string) []string {
	line, _, _ = strings.Cut(line, "#")
	for word := range strings.FieldsSeq(line) {
		if len(words) == cap(words) {
			break
		}
		words = append(words, strings.ToLower(word))
	}
	return words
}
