package replay

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// ReadFile reads the replay at path.
func ReadFile(path string) (*Replay, error) {
	data, err := infile.Read(path, MaxBytes)
	switch {
	case errors.Is(err, infile.ErrFolder):
		return nil, fmt.Errorf("%s is a folder: name a replay file", path)
	case errors.Is(err, infile.ErrTooLarge):
		return nil, tooLarge(path)
	case err != nil:
		return nil, fmt.Errorf("cannot read the replay %s: %w", path, err)
	}
	return Parse(path, data)
}

func tooLarge(name string) error {
	return fmt.Errorf("%s is larger than %d MiB, the limit for a replay", name, MaxBytes>>20)
}

// Parse reads a replay from a file's contents. Its errors start with name and the line.
func Parse(name string, data []byte) (*Replay, error) {
	if len(data) > MaxBytes {
		return nil, tooLarge(name)
	}
	data = infile.Text(data)
	if line, err := infile.CheckText(data); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, line, err)
	}
	var p parser
	number, lastUsed := 0, 1
	for text := string(data); text != ""; {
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
