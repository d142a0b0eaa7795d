package art

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// MaxArrays is the most arrays that a C file may hold.
const MaxArrays = 1000

var (
	// sizeComment is how ImageConverter565 and image2cpp state an image's size.
	sizeComment  = regexp.MustCompile(`(?i)(?:(?:dimensions|image size)\s*:|^// '.*',)\s*(\d{1,5})\s*x\s*(\d{1,5})`)
	orderComment = regexp.MustCompile(`(?i)\b(?:(high byte first|big.endian)|low byte first|little.endian)\b`)
	byteType     = regexp.MustCompile(`(?i)^(?:prog_|g)?(?:u_?)?(?:char|byte|int8(?:_t)?|int_least8_t|8)$`)
)

// cScanner finds the arrays of numbers in a C file. It knows only as much C as image converters write.
type cScanner struct {
	tokens  scanner.Scanner
	size    image.Point // from the comments since the last array
	order   byteOrder   // from the last comment that gave one
	ofBytes bool        // the type of the declaration that is being read, which may have several arrays
	values  int         // in all the arrays so far
}

func scanCArrays(data []byte) (arrays []cArray, err error) {
	text := infile.Text(data)
	if line, err := infile.CheckText(text); err != nil {
		return nil, lineError{line, err.Error()}
	}
	var s cScanner
	s.tokens.Init(bytes.NewReader(text))
	s.tokens.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanComments
	s.tokens.Error = func(*scanner.Scanner, string) {} // strconv checks the numbers
	for a, found := s.nextArray(); found; a, found = s.nextArray() {
		if len(arrays) == MaxArrays {
			return nil, s.faultf("the file has more than the limit of %d arrays; split it up", MaxArrays)
		}
		if err := s.readValues(&a); err != nil {
			return nil, err
		}
		arrays = append(arrays, a)
	}
	if len(arrays) == 0 {
		return nil, errors.New("it holds no array like 'const unsigned short name[] PROGMEM = {0xFFFF, ...};'")
	}
	return arrays, nil
}

func (s *cScanner) faultf(format string, args ...any) error {
	return lineError{max(s.tokens.Line, 1), fmt.Sprintf(format, args...)}
}

// next passes over comments. It heeds those that come before an array's first value.
func (s *cScanner) next(heedComments bool) rune {
	token := s.tokens.Scan()
	for ; token == scanner.Comment; token = s.tokens.Scan() {
		if heedComments {
			s.heed(s.tokens.TokenText())
		}
	}
	return token
}

func (s *cScanner) heed(comment string) {
	if match := sizeComment.FindStringSubmatch(comment); match != nil {
		s.size = sizeOf(match[1], match[2])
	}
	if match := orderComment.FindStringSubmatch(comment); match != nil {
		if s.order = lowFirst; match[1] != "" {
			s.order = highFirst
		}
	}
}

// nextArray stops after an array's opening brace. It passes over the structs and lists of pointers that converters add.
func (s *cScanner) nextArray() (a cArray, found bool) {
	var before [2]rune
	var number string
	var isArray, isTemplate, isPointer bool
	for line := 0; ; {
		token := s.next(true)
		// A line such as "#define u8 char" is no part of the declaration after it.
		if token == '#' {
			line = s.tokens.Line
		}
		switch text := s.tokens.TokenText(); {
		case token == scanner.EOF:
			return a, false
		case s.tokens.Line == line:
			continue
		case token == scanner.Int:
			number = text
		case token == scanner.Ident && !isArray && byteType.MatchString(text):
			s.ofBytes = true
		case token == scanner.Ident && !isArray && !strings.EqualFold(text, "PROGMEM"):
			a.name = text
		case token == '*' && !isArray:
			isPointer = true
		case token == '<': // as in std::array<uint16_t, 4>
			isTemplate = true
		case token == '[' && !isArray:
			isArray, a.declared = true, 1
		case token == ']' && before == [2]rune{'[', scanner.Int}:
			length, _ := strconv.ParseInt(number, 0, 32)
			a.declared = int(min(int64(a.declared)*length, math.MaxInt32))
		case token == ']':
			a.declared = 0
		case token == '{' && before[1] == '=' && (isArray || isTemplate) && !isPointer:
			return a, true
		case token == ';':
			a, s.ofBytes, isArray, isTemplate, isPointer = cArray{}, false, false, false, false
		}
		before = [2]rune{before[1], token}
	}
}

// readValues stops at the closing brace. The rows of an array of arrays follow one another.
func (s *cScanner) readValues(a *cArray) error {
	for depth, wantValue := 1, true; depth > 0; {
		switch token := s.next(a.values == nil); {
		case token == scanner.EOF:
			return s.faultf("the file ends before the array's '}'")
		case token == '}':
			depth, wantValue = depth-1, false
		case !wantValue && token != ',':
			return s.faultf("a comma is missing before %.20q", s.tokens.TokenText())
		case !wantValue:
			wantValue = true
		case token == '{':
			depth++
		default:
			value, err := strconv.ParseUint(strings.ToLower(s.tokens.TokenText()), 0, 16)
			if err != nil {
				return s.faultf("%.20q is not an RGB565 colour, 0x0000 to 0xFFFF", s.tokens.TokenText())
			}
			if s.values++; s.values > MaxPixels {
				return s.faultf("the file has more than the limit of %d numbers", MaxPixels)
			}
			a.values, wantValue = append(a.values, uint16(value)), false
		}
	}
	a.ofBytes = s.ofBytes && !slices.ContainsFunc(a.values, func(value uint16) bool { return value > math.MaxUint8 })
	a.line, a.size, a.order, s.size = s.tokens.Line, s.size, s.order, image.Point{}
	return nil
}
