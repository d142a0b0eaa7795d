package onboard

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/frames"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/check"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// spareStack is the least stack that every image must leave unused, in bytes.
const spareStack = 64

// match is a game on a board and on the desktop, which must show the same thing on every tick.
type match struct {
	game  string
	rig   rig.Rig
	build build.Options
	parts sim.Options   // the EEPROM is given a calibration, and the game is built if there is no Flash
	saves record.Memory // what the desktop starts with, and so what the EEPROM must hold already
	// standIn, if not nil, is played on the desktop in place of the shipped game.
	standIn game.Game
}

type lockstep struct {
	match
	t       *testing.T
	board   *sim.Board
	desktop *headless.Machine
	checked *check.Board  // board, as it takes the desktop's input
	period  time.Duration // of the tick before, whose cost is known last
	best    uint32        // of the rounds played
}

func (m match) start(t *testing.T, seed uint32) *lockstep {
	t.Helper()
	entry, err := catalog.Find(m.game)
	must(t, err)
	g := cmp.Or(m.standIn, entry.New())
	layouts, err := loop.LayoutsOf(g)
	must(t, err)
	on, err := m.rig.Show(m.game, layouts)
	must(t, err)
	desktop, err := headless.StartOn(on, g, seed, m.saves)
	must(t, err)
	m.build.Settings.Seed = seed
	if m.parts.Flash == nil {
		m.parts.Flash = buildtest.Shipped(t, m.game, m.rig, m.build).Flash
	}
	m.parts.Flash, err = patch.Apply(m.parts.Flash, m.rig, m.build.Settings)
	must(t, err)
	play.Calibrate(m.rig, &m.parts)
	board, err := check.Start(m.rig, m.parts)
	must(t, err)
	return &lockstep{match: m, t: t, board: board.Board, checked: board, desktop: desktop}
}

func (m match) play(t *testing.T, r *replay.Replay) *lockstep {
	t.Helper()
	l := m.start(t, r.Seed)
	for tick := range r.End {
		l.tick(check.EventsAt(r, tick+1)...)
	}
	return l
}

func (l *lockstep) tick(events ...loop.Event) {
	l.t.Helper()
	for _, event := range events {
		l.desktop.Console.Apply(event)
	}
	l.period = time.Duration(l.desktop.Console.Info().TickMillis) * time.Millisecond
	l.desktop.Tick()
	if score, ended := l.desktop.Console.Round(); ended {
		l.best = max(l.best, score)
	}
	err := l.checked.Step(events...)
	if err == nil {
		err = l.compare()
	}
	if err != nil {
		l.t.Fatalf("tick %d: %v", l.desktop.Ticks, err)
	}
}

func (l *lockstep) compare() error {
	if free := l.board.Stack().Free; free < spareStack {
		return fmt.Errorf("only %d bytes of stack are unused, want %d", free, spareStack)
	}
	for _, cost := range l.board.TakeCosts() {
		if cost.Period != l.period {
			return fmt.Errorf("the simulator reads the period of the tick before as %v, want %v", cost.Period, l.period)
		}
		if err := l.wasteful(cost); err != nil {
			return fmt.Errorf("the tick before %w", err)
		}
	}
	return l.checked.Compare(frames.Of(l.desktop))
}

// wasteful holds the shipped games to more than check asks of anyone's.
func (m match) wasteful(cost sim.Cost) error {
	if cost.Pixels.Twice > 0 {
		return fmt.Errorf("wrote %d pixels twice", cost.Pixels.Twice)
	}
	if cost.Overran(cost.Period) && !cost.ChangesScreen() && !m.build.SlowBus {
		return fmt.Errorf("took %v to write %d pixels, and the period is %v", cost.Paint.Duration(), cost.Pixels.Written, cost.Period)
	}
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readReplay(t *testing.T, game, name string) *replay.Replay {
	t.Helper()
	r, err := replay.ReadFile(filepath.Join(testenv.Root(t), "games", game, name))
	must(t, err)
	return r
}

// sample is the game's own replay for the rig's controls.
func sample(t *testing.T, game string, r rig.Rig) *replay.Replay {
	t.Helper()
	return readReplay(t, game, path.Base(catalog.Entry{Name: game}.Sample(r)))
}

// parallel runs a subtest beside its siblings.
func parallel(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t)
	})
}
