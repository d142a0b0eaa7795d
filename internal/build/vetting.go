package build

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/vet"
	"github.com/pocketcade/pocketcade/internal/engine/device"
)

// vet refuses what would act differently on a board, and lays out the tables so that the rest works.
func (c *compilation) vet(packages []listedPackage) (err error) {
	var listing []vet.Package
	for _, p := range packages {
		p.Library = !p.Standard && !textless.MatchString(p.ImportPath)
		listing = append(listing, p.Package)
	}
	if c.report, err = vet.Check(listing); err != nil {
		return err
	}
	tables, refusals := c.report.Tables, c.report.Refusals
	c.layout.InRAM, c.layout.InFlash = tables.InRAM, tables.InFlash
	if len(tables.RAMAsFlash) > 0 || len(tables.InRAM) > 0 { // the kit's tables may share a section with the game's
		c.layout.Mixed, c.layout.ArtLast = true, c.rig.Board.UsableFlash() <= artReach
	}
	if len(refusals) > 0 {
		return refuse(c.program.Name(), c.rig.Name, problemsOf(refusals))
	}
	switch {
	case c.report.Layouts != nil:
		return c.chooseScreen(c.report.Layouts)
	case slices.ContainsFunc(packages, drawsPixels):
		return c.chooseScreen([]device.Layout{device.Full})
	}
	return c.chooseScreen(device.Standard)
}

// drawsPixels reports whether a package is the author's, or a shipped game, and uses a scene.
func drawsPixels(p listedPackage) bool {
	return (p.Own || strings.HasPrefix(p.ImportPath, source.Module+"/games/")) && slices.Contains(p.Imports, source.Module+"/scene")
}

// chooseScreen takes the layout that suits the rig's display.
func (c *compilation) chooseScreen(layouts []device.Layout) error {
	shown, err := c.rig.Show(c.program.Name(), layouts)
	c.screen = shown.Layout()
	return err
}

func problemsOf(findings []vet.Finding) (problems []problem) {
	for _, finding := range findings {
		problems = append(problems, problem{position{finding.At.Filename, finding.At.Line}, finding.What, finding.Advice})
	}
	return problems
}

func listWarnings(findings []vet.Finding) string {
	warnings := problemsOf(findings)
	for i := range warnings {
		warnings[i].what = "warning: " + warnings[i].what
	}
	return listProblems(warnings)
}

// checkInitialisers refuses variables that the compiler left for the board to make, if the board cannot either.
// It has no heap for them, and cannot fill a table in flash.
func (f *Firmware) checkInitialisers(suspects []vet.Finding) error {
	allocates := slices.ContainsFunc(f.references, func(r reference) bool {
		return r.missing == "runtime.alloc" && f.onlyInitialisersReach(r.from, map[int]bool{})
	})
	unfilled := slices.ContainsFunc(f.Symbols, func(s Symbol) bool {
		return s.Kind == Art && len(bytes.Trim(f.Flash[s.Address:][:s.Size], "\x00")) == 0
	})
	if !allocates && (!unfilled || !slices.ContainsFunc(f.Symbols, isInitAll)) {
		return nil
	}
	return refuse(f.Name, f.Rig.Name, problemsOf(suspects))
}

// isInitAll knows the function that holds whatever initialisers are left to the board.
func isInitAll(s Symbol) bool { return s.Name == "runtime.initAll" }

func (f *Firmware) onlyInitialisersReach(address int, visited map[int]bool) bool {
	function, found := f.FunctionAt(address)
	if !found || isInitAll(function) || visited[function.Address] {
		return found
	}
	visited[function.Address] = true
	callers := slices.DeleteFunc(slices.Clone(f.references), func(r reference) bool { return r.to != function.Address || r.missing != "" })
	return len(callers) > 0 && !slices.ContainsFunc(callers, func(r reference) bool { return !f.onlyInitialisersReach(r.from, visited) })
}

// HaltsAtStart refuses a game that crashed before its first tick. The kit's check of
// an Info is in no call of the game's, so that method's line is given too.
func (f *Firmware) HaltsAtStart(crash error) error {
	problems := []problem{{what: "it halts before its first tick", advice: crash.Error()}}
	declared := f.debugInfo().declared
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		if strings.HasSuffix(name, ").Info") && f.program.owns(declared[name]) && strings.Contains(crash.Error(), "Info method") {
			problems = append(problems, problem{at: declared[name], what: "this Info method returns something that is not valid"})
		}
	}
	return refuse(f.Name, f.Rig.Name, problems)
}
