// Package desktop runs a game on a computer. It plays one with the player's saves, in a
// window or a terminal, and recorded if asked; or it runs a replay, which never touches the saves.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
	"github.com/pocketcade/pocketcade/internal/host/live"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/host/saves"
	"github.com/pocketcade/pocketcade/internal/host/ui"
)

// Options are the flags of the play command, and of a game's own program.
type Options struct {
	Show   ui.Options
	Seed   uint32 // 0 for a random one
	Record string // a file, or ""
	Rig    string // a name, a file, or ""
}

// The help for the flags that set Options.
const (
	SeedUsage   = "start the random generator at this `number`, for the same game again"
	RecordUsage = "write a replay to this `file` as you play"
)

// SetSeed parses the --seed flag.
func (o *Options) SetSeed(text string) error {
	seed, err := strconv.ParseUint(text, 10, 32)
	if err != nil || seed < 1 || seed > game.MaxSeed {
		return fmt.Errorf("a seed is 1 to %d", game.MaxSeed)
	}
	o.Seed = uint32(seed)
	return nil
}

// Args are the flags that give a game's own program these options.
func (o Options) Args() []string {
	args := o.Show.Args()
	if o.Seed != 0 {
		args = append(args, fmt.Sprint("--seed=", o.Seed))
	}
	if o.Record != "" {
		args = append(args, "--record="+o.Record)
	}
	if o.Rig != "" {
		args = append(args, "--rig="+o.Rig)
	}
	return args
}

// Play runs a game until the player quits. Call it once, from the main goroutine.
func Play(ctx context.Context, g game.Game, options Options, stderr io.Writer) (err error) {
	on, filter, err := asOnRig(g, options.Rig)
	if err != nil {
		return err
	}
	if err := errors.Join(gameinfo.Check(g.Info()), options.Show.Check()); err != nil {
		return err
	}
	if options.Seed == 0 {
		options.Seed = live.RandomSeed()
	}
	machine := live.Machine{Device: &on}
	if filter != nil {
		machine.Filter = filter.Apply
		fmt.Fprintln(stderr, filter.Describe())
	}
	// The warning is printed last, because until then the game may have the terminal.
	warning := make(chan string, 1)
	store := saves.Open(func(message string) {
		machine.WarnOfSaves()
		warning <- message
	})
	defer func() {
		if store.Close(); len(warning) > 0 {
			fmt.Fprintln(stderr, "pocketcade:", <-warning)
		}
	}()
	if options.Record == "" {
		machine.Shared = store
	} else {
		recorder, recordErr := replay.Record(options.Record, g.Info().Name, options.Seed, store.Snapshot())
		if recordErr != nil {
			return recordErr
		}
		machine.Recorder = recorder
		defer func() { err = errors.Join(err, finishRecording(recorder, options.Record, stderr)) }()
	}
	if err := machine.Start(g, options.Seed, store); err != nil {
		return err
	}
	return ui.Show(ctx, &machine, options.Show)
}

func finishRecording(recorder *replay.Recorder, path string, stderr io.Writer) error {
	if err := recorder.Close(); err != nil {
		return err
	}
	if recorder.Written() {
		fmt.Fprintln(stderr, "recorded", path)
	} else {
		fmt.Fprintf(stderr, "nothing was played, so %s is as it was\n", path)
	}
	return nil
}
