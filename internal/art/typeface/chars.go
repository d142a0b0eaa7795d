package typeface

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

const maxTextBytes = 4 << 20

// ASCII returns the printable ASCII characters.
func ASCII() (chars []rune) {
	for char := ' '; char <= '~'; char++ {
		chars = append(chars, char)
	}
	return chars
}

// Choose returns a space and the characters of text and of each source, in rising order.
// A source is a text file, a Go file, whose strings count, or a folder of Go files.
func Choose(text string, sources []string) ([]rune, error) {
	if !utf8.ValidString(text) {
		return nil, errors.New("the characters are not in UTF-8; put them in a file, and give it to --chars-from")
	}
	set := charSet{' ': true}
	set.add(text)
	for _, source := range sources {
		if err := set.addSource(source); err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
	}
	if len(set) > MaxChars {
		return nil, errTooLarge
	}
	return slices.Sorted(maps.Keys(set)), nil
}

type charSet map[rune]bool

func (s charSet) add(text string) {
	for _, char := range text {
		if !unicode.IsControl(char) && char != utf8.RuneError && char != '\ufeff' {
			s[char] = true
		}
	}
}

func (s charSet) addSource(path string) error {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return s.addFile(path)
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return infile.Cause(err)
	}
	found := false
	for _, entry := range entries {
		if name := entry.Name(); filepath.Ext(name) == ".go" && name[0] != '.' && !strings.HasSuffix(name, "_test.go") {
			if err := s.addFile(filepath.Join(path, name)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			found = true
		}
	}
	if !found {
		return errors.New("the folder has no Go file; name the text file itself")
	}
	return nil
}

func (s charSet) addFile(path string) error {
	text, err := infile.ReadText(path, maxTextBytes)
	if errors.Is(err, infile.ErrTooLarge) {
		return fmt.Errorf("it is larger than %d MiB, the limit for a text", maxTextBytes>>20)
	} else if err != nil {
		return err
	}
	if filepath.Ext(path) == ".go" {
		return s.addLiterals(text)
	}
	s.add(string(text))
	return nil
}

func (s charSet) addLiterals(source []byte) error {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return fmt.Errorf("line %w", err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if literal, ok := node.(*ast.BasicLit); ok && (literal.Kind == token.STRING || literal.Kind == token.CHAR) {
			text, _ := strconv.Unquote(literal.Value) // the parser has checked it
			s.add(text)
		}
		_, isImport := node.(*ast.ImportSpec)
		return !isImport
	})
	return nil
}
