// Package vet reads a game's source for what would act differently on a board
// and on the desktop. It says what to refuse, what to warn of, and what the
// build must do so that the rest works.
package vet

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/vet/overflow"
	"github.com/pocketcade/pocketcade/internal/engine/device"
)

// Finding is a remark about one line, with advice.
type Finding struct {
	At           token.Position
	What, Advice string
}

// Report is what was found in a game.
type Report struct {
	Refusals, Warnings []Finding
	Tables             Tables
	Text               Text
	Glyphs             Glyphs
	// Initialisers lists the lines to blame if the compiler could not make the package-level variables.
	Initialisers []Finding
	// Read is false for a game that does not compile or that calls C, whose tables and Info are not looked at.
	Read bool
	// Layouts is nil if the game lists none.
	Layouts []device.Layout
	// InfoUnknown says that only running the game can show whether its Info is valid.
	InfoUnknown bool
	Grids       Grids
}

// analyzers each look at one package at a time.
var analyzers = []struct {
	*analysis.Analyzer
	refuses bool
	advice  string
}{
	{recoverAnalyzer, true, "Test for the bad case before it happens, as in 'if i < len(row)', and remove the recover."},
	{overflow.Analyzer, false, overflow.Advice},
}

// Check reads the packages of a game.
func Check(listing []Package) (Report, error) {
	p := load(listing)
	report, err := p.analyze()
	if err != nil {
		return report, err
	}
	if report.Read = !p.broken; report.Read {
		p.buildSSA()
		p.checkTables(&report)
		p.checkInfo(&report)
		report.Grids = p.checkGrids()
	}
	p.checkText(&report)
	sortFindings(report.Refusals)
	sortFindings(report.Warnings)
	return report, nil
}

func (p *program) analyze() (report Report, err error) {
	for _, analyzer := range analyzers {
		graph, err := checker.Analyze([]*analysis.Analyzer{analyzer.Analyzer}, p.own, nil)
		if err != nil {
			return report, err
		}
		for _, action := range graph.Roots {
			if action.Err != nil {
				return report, action.Err
			}
			for _, diagnostic := range action.Diagnostics {
				finding := p.finding(diagnostic.Pos, diagnostic.Message, analyzer.advice)
				if analyzer.refuses {
					report.Refusals = append(report.Refusals, finding)
				} else {
					report.Warnings = append(report.Warnings, finding)
				}
			}
		}
	}
	return report, nil
}

func (p *program) finding(at token.Pos, what, advice string) Finding {
	return Finding{p.files.Position(at), what, advice}
}

func sortFindings(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(strings.Compare(a.At.Filename, b.At.Filename), cmp.Compare(a.At.Offset, b.At.Offset))
	})
}

// kitName is a function's name as "flash.Byte" or "charlcd.LoadGlyphs", or "" if it is not the kit's.
func kitName(function types.Object) string {
	if function == nil || function.Pkg() == nil {
		return ""
	}
	path, inKit := strings.CutPrefix(function.Pkg().Path(), source.Module+"/")
	if !inKit {
		return ""
	}
	return path + "." + function.Name()
}

var recoverAnalyzer = &analysis.Analyzer{
	Name: "recover",
	Doc:  "report recover, since a panic always halts a board",
	Run: func(pass *analysis.Pass) (any, error) {
		for _, file := range pass.Files {
			for node := range ast.Preorder(file) {
				if name, ok := node.(*ast.Ident); ok && pass.TypesInfo.Uses[name] == types.Universe.Lookup("recover") {
					pass.Reportf(name.Pos(), "calls recover, and a panic always halts a board")
				}
			}
		}
		return nil, nil //nolint:nilnil // an analyzer with no result returns this
	},
}
