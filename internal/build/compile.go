package build

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/tinygo"
	"github.com/pocketcade/pocketcade/internal/build/vet"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// tooFar matches the linker's complaint about a func value that lies past 128 KiB.
var tooFar = regexp.MustCompile(`relocation R_AVR_\w+_(PM|GS) out of range`)

var adviceGoVersion = fmt.Sprintf("TinyGo does not support a Go that is newer than %s. To ask for that version, run 'go mod edit -go=%s.0 -toolchain=none' in the game's folder, "+
	"and 'go work edit -go=%[2]s.0' if it has a go.work.", tinygo.GoSeries, strings.TrimPrefix(tinygo.GoSeries, "go"))

// optimisation is TinyGo's -opt for a rig: s is faster, z is smaller.
func optimisation(r rig.Rig) string {
	if r.Display.Characters() {
		return "z"
	}
	return "s"
}

type compilation struct {
	tinygo  tinygo.Compiler
	program Program
	rig     rig.Rig
	options Options
	screen  device.Layout // the one that the game is shown in

	// What reading a game's own source has shown.
	report    vet.Report
	layout    layout
	printing  Printing
	workspace string // the GOWORK setting, if another kit stands in for the game's
}

func (c compilation) tags() []string {
	tags := Tags(c.rig)
	if c.rig.Board.OwnUSB() {
		tags = append(tags, "chip_32u4")
	}
	if c.options.SlowBus {
		tags = append(tags, "slowbus")
	}
	if c.layout.Mixed {
		tags = append(tags, "mixedflash")
	}
	if c.report.Grids.Still {
		tags = append(tags, "stillgrids")
	}
	if c.report.Grids.Plain {
		tags = append(tags, "plaingrids")
	}
	if c.leavesMovesToDisplay() {
		tags = append(tags, "sideways")
	}
	if c.keepsSomeGlyphs() {
		tags = append(tags, "someglyphs")
	}
	if c.report.InfoUnknown {
		tags = append(tags, "checkinfo")
	}
	return tags
}

// leavesMovesToDisplay reports whether to leave out the code that finds what differs in a moved map.
// A board with room keeps it, in case its display turns out not to scroll.
func (c compilation) leavesMovesToDisplay() bool {
	return c.report.Grids.Sideways && c.rig.Board.Flash < rig.Mega.Flash && c.screen.Width == device.Full.Width
}

// board is TinyGo's own target for the rig's board. Its target for a Leonardo has no serial port for println,
// so an ATmega32U4 is built as an Uno, whose instructions are the same, behind a start-up of its own.
func (c compilation) board() string {
	if c.rig.Board.MCU == rig.Mega.MCU {
		return "arduino-mega2560"
	}
	return "arduino-uno"
}

// link runs the compiler until the layout suits the program, which for most is once.
func (c compilation) link(ctx context.Context) (*Firmware, error) {
	for {
		firmware, err := c.run(ctx)
		switch {
		case err != nil && tooFar.MatchString(err.Error()) && !c.layout.Draft && c.layout.Near == nil:
			c.layout.Draft = true
		case err == nil && c.layout.Draft:
			c.layout.Draft, c.layout.Near = false, firmware.funcValueSections()
		case err == nil && firmware.needsPaths():
			c.layout.KeepPaths = true
		default:
			return firmware, err
		}
	}
}

func (c compilation) run(ctx context.Context) (*Firmware, error) {
	scratch, err := os.MkdirTemp("", "pocketcade-build-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	j, err := c.newJob(ctx, scratch)
	if err != nil {
		return nil, err
	}
	linked, moved, err := c.once(ctx, j)
	if err != nil {
		return nil, err
	}
	return fromELF(c.program, c.rig, linked, moved)
}

func (c compilation) compile(ctx context.Context, j job) (linked []byte, err error) {
	includePath, err := j.includePath(ctx)
	if err != nil {
		return nil, err
	}
	output := filepath.Join(j.scratch, linkedFile)
	cmd := c.command(ctx, j.dir, append([]string{"build", "-o", output}, j.arguments()...)...)
	cmd.Env = append(cmd.Env, includePath)
	cmd.Env = append(cmd.Env, "TMPDIR="+j.scratch, "TMP="+j.scratch) // a compiler that is cancelled does not tidy up
	if complaints, err := cmd.CombinedOutput(); err != nil {
		return nil, c.failure(err, complaints)
	}
	return os.ReadFile(output)
}

func (c compilation) command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := c.tinygo.Command(ctx, dir, args...)
	if c.program.shipped != "" {
		cmd.Env = append(cmd.Env, "GOWORK=off")
	} else if c.workspace != "" {
		cmd.Env = append(cmd.Env, c.workspace)
	}
	return cmd
}

func (c compilation) failure(err error, complaints []byte) error {
	if complaints = bytes.TrimSpace(complaints); len(complaints) == 0 {
		return fmt.Errorf("cannot build %s for %s: %w", c.program.Name(), c.rig.Name, err)
	}
	if bytes.Contains(complaints, []byte("requires go >= ")) {
		complaints = fmt.Appendf(complaints, "\n%s", adviceGoVersion)
	}
	return fmt.Errorf("cannot build %s for %s:\n%s", c.program.Name(), c.rig.Name, complaints)
}
