package bench

import (
	"context"
	"io/fs"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/builder"
	"github.com/pocketcade/pocketcade/internal/console"
	"github.com/pocketcade/pocketcade/internal/kit"
	"github.com/pocketcade/pocketcade/internal/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
)

// FillProgram is what a Suite calls the program in FillFolder of the kit.
const (
	FillProgram = "fill"
	FillFolder  = "internal/bench/fill"
)

// Suite measures the shipped games.
type Suite struct {
	Kit       fs.FS
	Simulator sim.Simulator
	// Link builds a shipped game or FillProgram, whether or not it fits.
	Link func(name string, r rig.Rig) (*builder.Firmware, error)
	// Profile makes every run keep a profile.
	Profile bool

	runs map[runKey]*Run
}

// NewSuite builds the simulator, if need be, and returns a suite that builds firmware from the kit.
func NewSuite(ctx context.Context, source kit.Kit, profile bool) (*Suite, error) {
	simulator, err := sim.Build(ctx, source)
	if err != nil {
		return nil, err
	}
	dir, err := source.Unpack(ctx)
	link := func(name string, r rig.Rig) (*builder.Firmware, error) {
		if name == FillProgram {
			return builder.Link(ctx, builder.Folder(filepath.Join(dir, FillFolder)), r, false)
		}
		return builder.Link(ctx, builder.Shipped(dir, name), r, false)
	}
	return &Suite{Kit: source.FS(), Simulator: simulator, Link: link, Profile: profile}, err
}

type runKey struct {
	game, rig string
	input     input
}

// input names what a game is measured on.
type input string

const (
	sample    input = "sample.replay"
	fullSnake input = "full.replay"
	// The runner's reference trace 01: one press, and then the autoplay pin does the jumping.
	autoplay input = "autoplay"
	idle     input = "idle"
)

const (
	runnerTraceFrames = 831
	idleTicks         = 2
)

// Sample measures a shipped game on its sample replay, or on uno-lcd, playing itself.
func (s *Suite) Sample(ctx context.Context, game string, r rig.Rig) (*Run, error) {
	if r.Display == rig.LCD1602 {
		return s.run(ctx, game, r, autoplay)
	}
	return s.run(ctx, game, r, sample)
}

func (s *Suite) run(ctx context.Context, game string, r rig.Rig, in input) (*Run, error) {
	key := runKey{game, r.Name, in}
	if run, ok := s.runs[key]; ok {
		return run, nil
	}
	firmware, err := s.Link(game, r)
	if err != nil {
		return nil, err
	}
	script, err := s.replay(game, in)
	if err != nil {
		return nil, err
	}
	run, err := Trial{Firmware: firmware, Replay: script, Autoplay: in == autoplay, Profile: s.Profile}.Measure(ctx, s.Simulator)
	if err != nil {
		return nil, err
	}
	if s.runs == nil {
		s.runs = map[runKey]*Run{}
	}
	s.runs[key] = run
	return run, nil
}

func (s *Suite) replay(game string, in input) (*replay.Replay, error) {
	switch in {
	case idle:
		return &replay.Replay{Game: game, Seed: 1, End: idleTicks}, nil
	case autoplay:
		return &replay.Replay{Game: game, Seed: 1, End: runnerTraceFrames, Events: []replay.Event{
			{Tick: 1, Event: console.Event{Kind: console.EventPress, Key: console.KeyA}},
			{Tick: 1, Event: console.Event{Kind: console.EventRelease, Key: console.KeyA}},
		}}, nil
	}
	name := "games/" + game + "/" + string(in)
	text, err := fs.ReadFile(s.Kit, name)
	if err != nil {
		return nil, err
	}
	return replay.Parse(name, text)
}
