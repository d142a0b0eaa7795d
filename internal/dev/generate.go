package dev

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// convertArt does the work of each go:generate line in a game's folder that runs "pocketcade art". It runs no other program.
func convertArt(root string, art func(dir string, args []string) error) error {
	return walk(root, func(file string, entry fs.DirEntry) error {
		if entry.IsDir() || !isCode(file) {
			return nil
		}
		text, err := os.ReadFile(file)
		if err != nil { // it is being saved, or else the compiler will complain
			return nil
		}
		for i, line := range strings.Split(string(infile.Text(text)), "\n") {
			args, isArt, err := artArguments(line, func(name string) string { return generateVariable(name, file, text) })
			if isArt && err == nil {
				err = art(filepath.Dir(file), args)
			}
			if err != nil {
				return errors.New(strings.ReplaceAll(fmt.Sprintf("%s:%d: %v", file, i+1, err), root+string(filepath.Separator), ""))
			}
		}
		return nil
	})
}

var (
	artLine = regexp.MustCompile(`^//go:generate[ \t]+(?:go[ \t]+(?:run|tool)[ \t]+)?(?:\S*/)?pocketcade(?:@\S+)?[ \t]+art(\s.*)?$`)
	word    = regexp.MustCompile(`"(?:\\.|[^"\\])*"|[^ \t\r]+`)
)

// artArguments splits a line as go generate does: at spaces, but not within double quotes, and then it fills in variables.
func artArguments(line string, variable func(name string) string) (args []string, isArt bool, err error) {
	match := artLine.FindStringSubmatch(line)
	if match == nil {
		return nil, false, nil
	}
	for _, arg := range word.FindAllString(match[1], -1) {
		if quoted := arg; quoted[0] == '"' {
			if arg, err = strconv.Unquote(quoted); err != nil {
				return nil, true, fmt.Errorf("%s is not a whole Go string: check its quotes and backslashes", quoted)
			}
		}
		args = append(args, os.Expand(arg, variable))
	}
	return args, true, nil
}

func generateVariable(name, file string, text []byte) string {
	switch name {
	case "DOLLAR":
		return "$"
	case "GOFILE":
		return filepath.Base(file)
	case "GOPACKAGE":
		if parsed, err := parser.ParseFile(token.NewFileSet(), file, text, parser.PackageClauseOnly); err == nil {
			return parsed.Name.Name
		}
	}
	return os.Getenv(name)
}
