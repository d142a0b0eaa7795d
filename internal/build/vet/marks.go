package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

// attemptedMark matches a comment that is meant as a mark, whether or not TinyGo takes it for one.
var attemptedMark = regexp.MustCompile(`^/[/*]\s*go\s*:\s*section\b`)

// mark is a //go:section comment that TinyGo obeys.
type mark struct {
	comment   *ast.Comment
	section   string
	variables []*ast.Ident
}

func inFlash(section string) bool {
	return section == ".progmem" || strings.HasPrefix(section, ".progmem.")
}

// marksIn follows TinyGo's rule: a mark is in the comment directly above a var that has one line of names.
func marksIn(file *ast.File) (marks []mark) {
	for _, declaration := range file.Decls {
		variables, ok := declaration.(*ast.GenDecl)
		if !ok || variables.Tok != token.VAR || len(variables.Specs) != 1 || variables.Doc == nil {
			continue
		}
		for _, comment := range variables.Doc.List {
			if words := strings.Fields(comment.Text); len(words) == 2 && words[0] == "//go:section" {
				marks = append(marks, mark{comment, words[1], variables.Specs[0].(*ast.ValueSpec).Names})
			}
		}
	}
	return marks
}

const adviceMark = "To keep a table in flash, put //go:section .progmem.NAME, with no space after the slashes, " +
	"on the line directly above a package-level var of its own."

// ownMarks returns the section of each variable that the author marked, and reports the marks that do nothing.
func (p *program) ownMarks(report *Report) map[types.Object]string {
	sections := map[types.Object]string{}
	for _, own := range p.own {
		for _, file := range own.Syntax {
			obeyed := map[*ast.Comment]bool{}
			for _, m := range marksIn(file) {
				obeyed[m.comment] = inFlash(m.section)
				if strings.Contains(m.section, `"`) {
					report.Refusals = append(report.Refusals, p.finding(m.comment.Pos(), "a section's name cannot hold a quotation mark", adviceMark))
				}
				for _, name := range m.variables {
					sections[p.info.Defs[name]] = m.section
				}
			}
			for _, group := range file.Comments {
				for _, comment := range group.List {
					if attemptedMark.MatchString(comment.Text) && !obeyed[comment] {
						report.Warnings = append(report.Warnings, p.finding(comment.Pos(), "this //go:section line has no effect, so its table is in RAM", adviceMark))
					}
				}
			}
		}
	}
	return sections
}
