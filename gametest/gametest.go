// Package gametest plays a game in a test, with no window and no waiting.
//
//	p := gametest.Start(t, New(), 1)
//	p.Tap(game.A)
//	p.Tick(100)
//	if !p.Shows("GAME OVER") {
//		t.Errorf("the screen says %q", p.Texts())
//	}
//	p.Golden("game-over")
//
// The game runs on the same loop and painter as on a board, with a save that
// is only in memory. A test also fails if the picture ever differs from a full
// repaint, which happens when an item of your own forgets to report a change.
// That is checked on each of the first 1,000 ticks, on every 16th after them,
// whenever the test looks at the picture, and at its end.
//
// A tick and its painting allocate nothing here. A board has no heap, so use Allocations to check
// that your game allocates nothing either, as the example of Tick does.
package gametest

import (
	"fmt"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/music"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/replay"
)

// A full repaint costs as much as many ticks, and a stray pixel seldom goes away by itself.
const (
	alwaysVerifiedTicks = 1000
	verifyEvery         = 16
)

// Player plays a game for a test. It gives the input, and reports what is shown and heard.
type Player struct {
	t       testing.TB
	machine *headless.Machine
	rounds  []Round
	sounds  []music.Sound
	failed  bool
}

// Round is a round that the game has ended.
type Round struct {
	Tick  int // the tick that decided it, counting from 1
	Score uint32
}

// Save is what is kept for a game between runs.
type Save struct {
	Game  string // the game's name; "" is the game being started
	Best  uint32
	Slots [game.Slots]uint16
}

// Start switches a game on and paints its first screen. The seed is 1 to
// game.MaxSeed, and the save is empty unless one is given. An Example has no t
// and passes nil; a failure then panics.
func Start(t testing.TB, g game.Game, seed uint32, saves ...Save) *Player {
	if t != nil {
		t.Helper()
	}
	p := &Player{t: t}
	if seed < 1 || seed > game.MaxSeed {
		p.must(fmt.Errorf("seed %d must be from 1 to %d", seed, game.MaxSeed))
	}
	memory := record.Memory{}
	for _, s := range saves {
		if s.Game == "" {
			s.Game = g.Info().Name
		}
		memory[s.Game] = record.Record{Best: s.Best, Slots: s.Slots}
	}
	on, g := p.place(g)
	machine, err := headless.StartOn(on, g, seed, memory)
	p.must(err)
	p.attach(machine)
	return p
}

// Replay starts a game and plays a replay file to its end. Make one with
// "pocketcade play . --record FILE", or type it.
func Replay(t testing.TB, g game.Game, path string) *Player {
	if t != nil {
		t.Helper()
	}
	p := &Player{t: t}
	r, err := replay.ReadFile(path)
	p.must(err)
	on, g := p.place(g)
	machine, err := headless.StartReplayOn(on, g, r)
	p.must(err)
	p.attach(machine)
	for machine.Ticks < r.End {
		for event := range r.At(machine.Ticks + 1) {
			if event.Kind == loop.EventTouch {
				p.needTouch()
			}
		}
		p.must(machine.Checked(func() { machine.Step(r) }))
		p.must(p.afterTick())
	}
	return p
}

func (p *Player) attach(machine *headless.Machine) {
	const room = 1024 // so that noting a round allocates nothing
	p.machine, p.rounds = machine, make([]Round, 0, room)
	p.must(machine.Verify())
	if p.t != nil {
		p.t.Cleanup(func() {
			// After a panic the game may be halfway through a tick.
			if !p.failed && !p.t.Failed() {
				p.must(machine.Verify())
			}
		})
	}
}

// Tick runs n ticks.
func (p *Player) Tick(n int) {
	if err := p.run(n); err != nil {
		if p.t != nil {
			p.t.Helper()
		}
		p.must(err)
	}
}

func (p *Player) run(ticks int) error {
	for range ticks {
		if err := p.machine.Checked(func() { p.machine.Tick() }); err != nil {
			return err
		}
		if err := p.afterTick(); err != nil {
			return err
		}
	}
	return nil
}

func (p *Player) afterTick() error {
	p.sounds, _ = p.machine.Console.Listen()
	if score, ended := p.machine.Console.Round(); ended {
		p.rounds = append(p.rounds, Round{Tick: p.Ticks(), Score: score})
	}
	if tick := p.machine.Ticks; tick <= alwaysVerifiedTicks || tick%verifyEvery == 0 {
		return p.machine.Verify()
	}
	return nil
}

func (p *Player) must(err error) {
	if err == nil {
		return
	}
	p.failed = true
	if p.t == nil {
		panic(err)
	}
	p.t.Helper()
	p.t.Fatal(err)
}

// Ticks is how many ticks have run.
func (p *Player) Ticks() int { return int(p.machine.Ticks) }

// Rounds returns the rounds that have ended, oldest first.
func (p *Player) Rounds() []Round { return p.rounds[:len(p.rounds):len(p.rounds)] }

// Save returns the running game's save. Pass it to Start to test what happens when the game is
// switched on again.
func (p *Player) Save() Save {
	name := p.Info().Name
	stored := p.machine.Saves[name]
	return Save{Game: name, Best: stored.Best, Slots: stored.Slots}
}

// Best is the running game's saved best score.
func (p *Player) Best() uint32 { return p.Save().Best }

// Info describes the running game, which changes when a menu launches another.
func (p *Player) Info() game.Info { return p.machine.Console.Info() }

// Tone is the pitch in hertz of the Kit.Tone that sounds until the next tick, or 0. To hear the
// tune as well, use Sounds.
func (p *Player) Tone() uint16 { return p.machine.Console.Tone() }

// Signal is the level of the game's output pin.
func (p *Player) Signal() bool { return p.machine.Console.Signal() }

// Paused reports whether the pause screen is up.
func (p *Player) Paused() bool { return p.machine.Console.Paused() }
