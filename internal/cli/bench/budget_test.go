package bench

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/docpage"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// knownMisses are the targets that docs/performance.md explains as missed.
var knownMisses = []string{
	"Flappy tick, median on mega-tft", "Flappy tick, median on uno-tft", "Runner tick, median on uno-tft",
	"Tic-tac-toe: start screen to board on uno-tft", "Tic-tac-toe flash on uno-tft",
	"Snake step, worst to a full board on uno-tft", "Snake: change of screen, worst on uno-tft",
}

func measureAll(t *testing.T) Results {
	t.Helper()
	root := testenv.Root(t)
	built := map[[2]string]*build.Firmware{}
	for _, r := range rig.All() {
		for _, game := range catalog.All() {
			if game.RunsOn(r) {
				built[[2]string{game.Name, r.Name}] = buildtest.Shipped(t, game.Name, r, build.Options{})
			}
		}
	}
	for _, r := range []rig.Rig{rig.MegaTFT, rig.UnoTFT, rig.UnoILI9341} {
		built[[2]string{FillProgram, r.Name}] = buildtest.Folder(t, filepath.Join(root, FillFolder), r, build.Options{})
	}
	suite := Suite{Source: os.DirFS(root), Link: func(name string, r rig.Rig) (*build.Firmware, error) {
		return built[[2]string{name, r.Name}], nil
	}}
	results, err := suite.Measure(t.Context(), catalog.All(), rig.All())
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestNothingIsSlowerOrLargerThanItsBudget(t *testing.T) {
	results := measureAll(t)
	measured := budgets{Runs: runRows(results.Samples), Menu: sizesOf(buildtest.Oversize(t, "menu", rig.UnoTFT))}
	measured.Sprite = sizesOf(buildtest.Folder(t, filepath.Join(testenv.Root(t), "examples", "sprite"), rig.UnoTFT, build.Options{}))
	for _, reached := range results.Reached {
		name := reached.Work + " on " + reached.job.rig
		if missed := reached.Figure > reached.Goal; missed != slices.Contains(knownMisses, name) || reached.Figure <= 0 {
			t.Errorf("%s: %v, and the target is %v", name, reached.Figure, reached.Goal)
		}
		measured.Targets = append(measured.Targets, targetRow{reached.Work, reached.job.rig, reached.Unit, reached.Figure})
	}

	for _, difference := range compare(measured, readBudgets(t)) {
		if docpage.Updating() {
			t.Log(difference.text)
		} else if difference.fails {
			t.Errorf("%s\nIf that is meant, run this package's tests with -update.", difference.text)
		}
	}
	if docpage.Updating() {
		writeBudgets(t, measured)
		holdPageTo(t, measured) // the page's own test may have run already
	}
}
