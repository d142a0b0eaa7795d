// Package message is fmt for the code that reaches a page, where fmt itself, with the
// reflect and os that it brings, would be a third of the whole file.
package message

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"
)

// failure is an error that may wrap another.
type failure struct {
	text  string
	cause error
}

func (f *failure) Error() string { return f.text }
func (f *failure) Unwrap() error { return f.cause }

// plainError is fmt.Errorf for the verbs that plainText knows. With %w it wraps the first error in args.
func plainError(format string, args []any) error {
	text := plainText(format, args)
	for _, arg := range args {
		if cause, ok := arg.(error); ok && strings.Contains(format, "%w") {
			return &failure{text, cause}
		}
	}
	return errors.New(text)
}

// plainText is fmt.Sprintf for %s, %d, %v, %w, and %q with a precision.
func plainText(format string, args []any) (text string) {
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%")
		at, precision := 0, 0
		for ; after[at] < 'a'; at++ {
			if after[at] != '.' {
				precision = 10*precision + int(after[at]-'0')
			}
		}
		value := plainValue(arg)
		if after[at] == 'q' {
			value = quote(value, precision)
		}
		text, format = text+before+value, after[at+1:]
	}
	return text + format
}

func plainValue(value any) string {
	var number int64
	switch value := value.(type) {
	case string:
		return value
	case error:
		return value.Error()
	case interface{ String() string }:
		return value.String()
	case int:
		number = int64(value)
	case int16:
		number = int64(value)
	case int32:
		number = int64(value)
	case int64:
		number = value
	case uint8:
		number = int64(value)
	case uint16:
		number = int64(value)
	case uint32:
		number = int64(value)
	default:
		return "(a value that a page cannot show)"
	}
	return strconv.FormatInt(number, 10)
}

// quote shows at most limit characters. It has no table of what is printable, so it escapes only what ASCII says is not.
func quote(text string, limit int) string {
	const hex = "0123456789abcdef"
	quoted := `"`
	for ; text != "" && limit > 0; limit-- {
		char, size := utf8.DecodeRuneInString(text)
		switch {
		case char == '"' || char == '\\':
			quoted += `\` + text[:1]
		case size == 1 && (char < ' ' || char > '~'):
			quoted += `\x` + hex[text[0]>>4:][:1] + hex[text[0]&15:][:1]
		default:
			quoted += text[:size]
		}
		text = text[size:]
	}
	return quoted + `"`
}
