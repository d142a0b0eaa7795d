package art

import (
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// identifier makes "pipeCap" of "Pipe cap" or "PIPE_CAP".
func identifier(stem string) string { return identifierOr("image", stem) }

// identifierOr puts a prefix before a name that does not start with a letter.
func identifierOr(prefix, stem string) string {
	var name []rune
	for _, word := range strings.FieldsFunc(stem, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if word == strings.ToUpper(word) {
			word = strings.ToLower(word)
		}
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		name = append(name, letters...)
	}
	if len(name) == 0 || unicode.IsDigit(name[0]) {
		return prefix + string(name)
	}
	name[0] = unicode.ToLower(name[0])
	return string(name)
}

// PackageBeside returns the package of the Go files next to output, or "main" if there are none.
func PackageBeside(output string) string {
	dir := filepath.Dir(output)
	entries, _ := os.ReadDir(dir) // writing the output reports a bad folder
	for _, entry := range entries {
		name := entry.Name()
		if filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || name == filepath.Base(output) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.PackageClauseOnly)
		// A package main beside another is a generator that the build ignores.
		if err == nil && file.Name.Name != "main" {
			return file.Name.Name
		}
	}
	return "main"
}
