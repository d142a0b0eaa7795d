// Package infile reads the files that people hand to the program: up to a
// limit, and as UTF-8 unless a byte order mark says otherwise.
package infile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Errors of Read and CheckText.
var (
	ErrTooLarge = errors.New("it is too large")
	ErrFolder   = errors.New("it is a folder")
	ErrNotText  = errors.New("this is not UTF-8 text; open the file in a text editor, and save it as UTF-8")
)

// Read returns the contents of a file or a pipe of at most limit bytes. A file
// past the limit is refused unread. Its errors leave the path to the caller's message.
func Read(path string, limit int64) ([]byte, error) {
	file, err := Open(path, limit)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	return data, nil
}

// Cause drops the operation and the path from an error of package os.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// Text returns a file's text without its byte order mark. If the mark says that
// the text is UTF-16, it is converted to UTF-8. Nothing else is changed, so
// pass the result to CheckText before trusting it.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // none of its decoders can fail
	return text
}

// CheckText returns ErrNotText, and the number of the first line at fault, if
// text is not UTF-8 or has a zero byte, as UTF-16 with no byte order mark does.
func CheckText(text []byte) (line int, err error) {
	for content := range bytes.Lines(text) {
		if line++; !utf8.Valid(content) || bytes.IndexByte(content, 0) >= 0 {
			return line, ErrNotText
		}
	}
	return 0, nil
}

// ReadText is Read, Text and CheckText together.
func ReadText(path string, limit int64) ([]byte, error) {
	data, err := Read(path, limit)
	if err != nil {
		return nil, err
	}
	text := Text(data)
	if line, err := CheckText(text); err != nil {
		return nil, fmt.Errorf("line %d: %w", line, err)
	}
	return text, nil
}
