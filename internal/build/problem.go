package build

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// problemsShown keeps a refusal to about a screenful.
const problemsShown = 10

// position is a line of source. Its zero value is nowhere.
type position struct {
	file string
	line int
}

// String is relative to the working folder where it can be, as Go's own messages are.
func (p position) String() string {
	file := p.file
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, file); err == nil && filepath.IsLocal(relative) {
			file = relative
		}
	}
	return fmt.Sprintf("%s:%d", file, p.line)
}

// problem is something that a board cannot do, and how to avoid it.
type problem struct {
	at           position
	what, advice string
}

// refuse returns an error that lists the problems, or nil if there are none.
func refuse(program, rigName string, problems []problem) error {
	if len(problems) == 0 {
		return nil
	}
	return fmt.Errorf("%s cannot run on %s:\n%s", program, rigName, listProblems(problems))
}

// listProblems gives a line to each problem, and then one to each piece of advice.
func listProblems(problems []problem) string {
	var lines, advice []string
	for _, p := range problems {
		line := p.what
		if p.at.file != "" {
			line = p.at.String() + ": " + line
		}
		if line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
		if p.advice != "" && len(lines) <= problemsShown && !slices.Contains(advice, p.advice) {
			advice = append(advice, p.advice)
		}
	}
	if more := len(lines) - problemsShown; more > 0 {
		lines = append(lines[:problemsShown], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(append(lines, advice...), "\n")
}
