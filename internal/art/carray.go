package art

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"text/scanner"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// sizeComment is how the versions of ImageConverter565 state an image's size.
var sizeComment = regexp.MustCompile(`(?i)(?:dimensions|image size)\s*:\s*(\d{1,5})\s*x\s*(\d{1,5})`)

// cArray reads the one array of RGB565 values in a C file.
type cArray struct {
	tokens   scanner.Scanner
	size     image.Point // zero unless a comment states it
	declared int         // the length in brackets, or 0
	values   []uint16
}

// decodeCArray reads what UTFT's ImageConverter565 writes. If the file states
// no size, it is taken to hold frames of the given size, one after another.
func decodeCArray(data []byte, frame image.Point) (image.Image, error) {
	text := infile.Text(data)
	if line, err := infile.CheckText(text); err != nil {
		return nil, lineError{line, err.Error()}
	}
	var a cArray
	a.tokens.Init(bytes.NewReader(text))
	a.tokens.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanComments
	a.tokens.Error = func(*scanner.Scanner, string) {} // comments need not be UTF-8, and strconv checks numbers
	if err := a.readDeclaration(); err != nil {
		return nil, err
	}
	if err := a.readValues(); err != nil {
		return nil, err
	}
	if err := a.checkLength(frame); err != nil {
		return nil, err
	}
	img := image.NewNRGBA(image.Rectangle{Max: a.size})
	for i, value := range a.values {
		img.SetNRGBA(i%a.size.X, i/a.size.X, from565(value))
	}
	return img, a.readRest()
}

func (a *cArray) next() rune {
	for {
		token := a.tokens.Scan()
		if token != scanner.Comment {
			return token
		}
		if a.values == nil {
			if match := sizeComment.FindStringSubmatch(a.tokens.TokenText()); match != nil {
				a.size = sizeOf(match[1], match[2])
			}
		}
	}
}

func (a *cArray) faultf(format string, args ...any) error {
	return lineError{max(a.tokens.Line, 1), fmt.Sprintf(format, args...)}
}

// readDeclaration stops after the opening brace.
func (a *cArray) readDeclaration() error {
	var before [2]rune
	var number string
	for {
		token := a.next()
		switch {
		case token == scanner.EOF:
			return errors.New("it holds no array like 'const unsigned short name[] PROGMEM = {0xFFFF, ...};'")
		case token == scanner.Int:
			number = a.tokens.TokenText()
		case token == ']' && before == [2]rune{'[', scanner.Int}:
			length, _ := strconv.ParseInt(number, 0, 32)
			a.declared = int(length)
		case token == ';':
			a.declared = 0
		case token == '{' && before[1] == '=':
			return nil
		}
		before = [2]rune{before[1], token}
	}
}

// readValues stops at the closing brace.
func (a *cArray) readValues() error {
	const cutShort = "the file ends before the array's '}'"
	for token := a.next(); token != '}'; {
		if token == scanner.EOF {
			return a.faultf(cutShort)
		}
		text := a.tokens.TokenText()
		value, err := strconv.ParseUint(strings.ToLower(text), 0, 16)
		switch {
		case err != nil:
			return a.faultf("%.20q is not an RGB565 colour, 0x0000 to 0xFFFF", text)
		case len(a.values) == MaxPixels:
			return a.faultf("the array is longer than the limit of %d pixels", MaxPixels)
		}
		a.values = append(a.values, uint16(value))
		switch token = a.next(); token {
		case ',':
			token = a.next()
		case '}', scanner.EOF:
		default:
			return a.faultf("a comma is missing before %.20q", a.tokens.TokenText())
		}
	}
	return nil
}

func (a *cArray) checkLength(frame image.Point) error {
	count := len(a.values)
	if count == 0 {
		return a.faultf("the array is empty")
	}
	if a.declared != 0 && a.declared != count {
		return a.faultf("the array is declared with %d values, but has %d", a.declared, count)
	}
	if a.size == (image.Point{}) {
		if frame == (image.Point{}) {
			return fmt.Errorf("no comment gives the size of its %d pixels; give it with --frame WxH", count)
		}
		a.size = image.Pt(frame.X, max(count/frame.X/frame.Y, 1)*frame.Y)
	}
	if int64(a.size.X)*int64(a.size.Y) != int64(count) {
		return a.faultf("the array has %d values, which is not %s pixels", count, sizeText(a.size))
	}
	return nil
}

func (a *cArray) readRest() error {
	for token := a.next(); token != scanner.EOF; token = a.next() {
		if token == '{' {
			return a.faultf("a second array starts here; put each in a file of its own")
		}
	}
	return nil
}
