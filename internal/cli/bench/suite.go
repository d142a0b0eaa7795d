package bench

import (
	"context"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// FillProgram is what a Suite calls the program in FillFolder of the source.
const (
	FillProgram = "fill"
	FillFolder  = "internal/cli/bench/fill"
)

// Suite measures the shipped games.
type Suite struct {
	Source fs.FS
	// Link builds a shipped game or FillProgram, whether or not it fits.
	Link func(name string, r rig.Rig) (*build.Firmware, error)
	// Profile makes every run keep a profile.
	Profile bool
}

// NewSuite returns a suite that builds firmware from the tree.
func NewSuite(ctx context.Context, tree source.Tree) (*Suite, error) {
	dir, err := tree.Unpack(ctx)
	link := func(name string, r rig.Rig) (*build.Firmware, error) {
		if name == FillProgram {
			return build.Link(ctx, build.Folder(filepath.Join(dir, FillFolder)), r, build.Options{})
		}
		return build.Link(ctx, build.Shipped(dir, name), r, build.Options{})
	}
	return &Suite{Source: tree.FS(), Link: link}, err
}

// input names what a game is measured on.
type input string

const (
	sample    input = "sample" // the one for the rig's controls
	fullSnake input = "full.replay"
	// The runner's reference trace 01: one press, and then the autoplay pin does the jumping.
	autoplay input = "autoplay"
	idle     input = "idle"
)

const (
	runnerTraceFrames = 831
	idleTicks         = 2
)

// job is a run to make.
type job struct {
	game  string
	rig   string // as rig.Find takes it
	input input
}

// Results are the figures for some games and rigs.
type Results struct {
	// Samples has a run for each game and rig.
	Samples []*Run
	Reached []Reached
}

// Reached is what a target's work takes.
type Reached struct {
	Target
	Figure float64
}

// Measure runs the games on those of the rigs that they are made for, and the
// targets that concern them. The fills concern all the games together.
func (s *Suite) Measure(ctx context.Context, games []catalog.Entry, rigs []rig.Rig) (Results, error) {
	var samples []job
	for _, game := range games {
		for _, r := range rigs {
			switch {
			case !game.RunsOn(r):
			case r.Has(rig.Autoplay) && r.Has(rig.Button):
				samples = append(samples, job{game.Name, r.Argument(), autoplay})
			default:
				samples = append(samples, job{game.Name, r.Argument(), sample})
			}
		}
	}
	targets := slices.DeleteFunc(allTargets(), func(t Target) bool {
		return !slices.ContainsFunc(samples, func(j job) bool {
			return j.rig == t.job.rig && (j.game == t.job.game || t.job.game == FillProgram && len(games) > 1)
		})
	})
	var jobs []job
	for _, target := range targets {
		jobs = append(jobs, target.job)
	}
	runs, err := s.runAll(ctx, append(jobs, samples...))
	if err != nil {
		return Results{}, err
	}
	var results Results
	for _, j := range samples {
		results.Samples = append(results.Samples, runs[j])
	}
	for _, target := range targets {
		results.Reached = append(results.Reached, Reached{target, target.figure(runs[target.job])})
	}
	return results, nil
}

func (s *Suite) runAll(ctx context.Context, jobs []job) (map[job]*Run, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	var lock sync.Mutex
	runs := map[job]*Run{}
	for i, j := range jobs {
		if slices.Contains(jobs[:i], j) {
			continue
		}
		group.Go(func() error {
			run, err := s.run(ctx, j)
			lock.Lock()
			defer lock.Unlock()
			runs[j] = run
			return err
		})
	}
	return runs, group.Wait()
}

func (s *Suite) run(ctx context.Context, j job) (*Run, error) {
	r, err := rig.Find(j.rig)
	if err != nil {
		return nil, err
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	firmware, err := s.Link(j.game, r)
	if err != nil {
		return nil, err
	}
	script, err := s.replay(j.game, r, j.input)
	if err != nil {
		return nil, err
	}
	return Trial{Firmware: firmware, Replay: script, Autoplay: j.input == autoplay, Profile: s.Profile}.Measure(ctx)
}

func (s *Suite) replay(game string, r rig.Rig, in input) (*replay.Replay, error) {
	switch in {
	case idle:
		return &replay.Replay{Game: game, Seed: 1, End: idleTicks}, nil
	case autoplay:
		return &replay.Replay{Game: game, Seed: 1, End: runnerTraceFrames, Events: replay.EventsOf(
			replay.Event{Tick: 1, Event: loop.Event{Kind: loop.EventPress, Key: loop.KeyA}},
			replay.Event{Tick: 1, Event: loop.Event{Kind: loop.EventRelease, Key: loop.KeyA}},
		)}, nil
	}
	name := "games/" + game + "/" + string(in)
	if in == sample {
		name = catalog.Entry{Name: game}.Sample(r)
	}
	text, err := fs.ReadFile(s.Source, name)
	if err != nil {
		return nil, err
	}
	return replay.Parse(name, text)
}
