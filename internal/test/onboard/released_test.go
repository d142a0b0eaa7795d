package onboard

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/runner"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/check"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func released(t *testing.T, name string) string {
	return filepath.Join(testenv.Root(t), "testdata", "a743d24", name)
}

// releasedRunner is the runner with the words that its prompt had in that release.
type releasedRunner struct{ *runner.Game }

func (g releasedRunner) Screen() game.Screen {
	screen := g.Game.Screen().(*charlcd.Screen)
	if strings.HasPrefix(string(screen.Cells[0][:]), "Push button") {
		screen.Print(0, 0, "Press Start")
	}
	return screen
}

func TestReleasedImagesAreAdjustedAndMatchTheDesktop(t *testing.T) {
	t.Parallel()
	for _, m := range []match{
		{game: "runner", rig: rig.UnoLCD, standIn: releasedRunner{runner.New()}},
		{game: "flappy", rig: rig.UnoTFT, build: build.Options{Settings: patch.Settings{Rotate: true, Invert: true}}},
	} {
		image, err := ihex.ReadFile(released(t, build.HexName(m.game, m.rig)))
		must(t, err)
		m.parts.Flash = image.Flat()
		if l := m.play(t, sample(t, m.game, m.rig)); l.best == 0 {
			t.Errorf("%s: no round was played", m.game)
		}
	}
}

func TestAReleasedGamesFolderBuildsForItsRigAndForNewOnes(t *testing.T) {
	t.Parallel()
	buildtest.NeedTinyGo(t)
	archive, err := zip.OpenReader(released(t, "oldgame.zip"))
	must(t, err)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, archive))
	must(t, archive.Close())

	firmware, err := build.ForRig(t.Context(), build.Folder(dir), rig.UnoLCD, build.Options{})
	must(t, err)
	board := simtest.Boot(t, rig.UnoLCD, sim.Options{Flash: firmware.Flash})
	must(t, board.RunFor(time.Second))
	cells := board.LCD().Cells
	if simtest.NoComplaints(t, board); !strings.Contains(string(cells[0][:]), "Press to fly") {
		t.Errorf("the LCD shows %q", cells)
	}

	// The kit of that release knows no stick.
	rigFile := filepath.Join(t.TempDir(), "stick.toml")
	must(t, os.WriteFile(rigFile, []byte("base = 'uno-ili9341'\nstick = { x = 'A0', y = 'A1' }"), 0o644))
	withStick, err := rig.Find(rigFile)
	must(t, err)
	kit := source.New(os.DirFS(testenv.Root(t))).Unpack
	firmware, err = build.ForRig(t.Context(), build.Folder(dir).WithKit(kit), withStick, build.Options{})
	must(t, err)
	desktop, err := check.InFolder(t.Context(), dir, t.TempDir(), kit)
	must(t, err)
	result, err := desktop.Run(t.Context(), firmware, check.Input{Seed: 1, Ticks: 100})
	must(t, err)
	if result.Failure != nil || !strings.Contains(firmware.Warnings, "Pocketcade's own kit is used") {
		t.Errorf("with a stick: %v, after %q", result.Failure, firmware.Warnings)
	}
}
