package replay

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// maxWordBytes is longer than any word that means something.
const maxWordBytes = 100

// lines splits text into lines of words. It keeps only the start of a line's
// first few words, so a line of any length takes no more memory than a short one.
type lines struct {
	text   *bufio.Reader
	number int // of the last line, from 1
	ended  bool

	afterCR bool
	kept    []byte // the last line's words, each followed by a space
	words   []string
}

func newLines(text io.Reader) *lines { return &lines{text: bufio.NewReader(text)} }

// next returns a line's words, in lower case and without the comment. A line ends in LF, CRLF or CR.
// The next call overwrites the words, so clone any that is kept. Garbage from each line would double the memory taken.
func (l *lines) next() ([]string, error) {
	l.number++
	l.kept, l.words = l.kept[:0], l.words[:0]
	if err := l.keepWords(); err != nil {
		return nil, err
	}
	for word := range strings.FieldsSeq(unsafe.String(unsafe.SliceData(l.kept), len(l.kept))) {
		l.words = append(l.words, word)
	}
	return l.words, nil
}

func (l *lines) keepWords() error {
	count, start, inComment := 0, 0, false // start is that of the word being read
	for {
		char, size, err := l.text.ReadRune()
		endsCRLF := l.afterCR && char == '\n'
		l.afterCR = char == '\r'
		switch {
		case errors.Is(err, io.EOF):
			l.ended = true
			return nil
		case err != nil:
			return err
		case char == 0 || char == utf8.RuneError && size == 1:
			return infile.ErrNotText
		case endsCRLF:
		case char == '\n' || char == '\r':
			return nil
		case inComment || char == '#':
			inComment = true
		case count > maxWords: // one too many is enough for the message
		case unicode.IsSpace(char):
			if len(l.kept) > start {
				l.kept = append(l.kept, ' ')
				count, start = count+1, len(l.kept)
			}
		case len(l.kept)-start < maxWordBytes:
			l.kept = utf8.AppendRune(l.kept, unicode.ToLower(char))
		default:
			// Zeros in front of a number mean nothing. Any other word is too long to be right, even when it is cut short.
			if word := l.kept[start:]; word[0] == '0' {
				l.kept = utf8.AppendRune(l.kept[:start+copy(word, word[1:])], unicode.ToLower(char))
			}
		}
	}
}
