package infile

import (
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Open is Read for a file that is too large to hold in memory. A pipe has no size,
// so reading one gives ErrTooLarge when it passes the limit.
func Open(path string, limit int64) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Cause(err)
	}
	info, err := file.Stat()
	switch {
	case err != nil:
	case info.IsDir():
		err = ErrFolder
	case info.Size() > limit:
		err = ErrTooLarge
	default:
		return &limited{file, limit}, nil
	}
	_ = file.Close()
	return nil, Cause(err)
}

type limited struct {
	io.ReadCloser
	left int64
}

func (l *limited) Read(into []byte) (int, error) {
	count, err := l.ReadCloser.Read(into)
	if l.left -= int64(count); l.left < 0 {
		return 0, ErrTooLarge
	}
	return count, Cause(err)
}

// TextReader is Text for a file that is read piece by piece.
func TextReader(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}
