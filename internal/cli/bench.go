package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/bench"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
)

type benchFlags struct {
	rig     rigFlag
	replay  string
	profile bool
}

func newBenchCommand(tree source.Tree) *cobra.Command {
	var flags benchFlags
	cmd := &cobra.Command{
		Use:   "bench [GAME]",
		Short: "Measure cycles, pixels, flash, RAM and stack on the simulated boards",
		Long: "Measure the shipped games against the original C++ sketches, or measure the folder of your own game.\n" +
			"Your game is played with the file that --replay names, or else with its sample.replay, or else with random input.",
		Example:           "  pocketcade bench\n  pocketcade bench flappy --rig mega-tft --profile\n  pocketcade bench . --replay run.replay",
		Args:              atMostOneArgument,
		ValidArgsFunction: completeFirmware,
		RunE:              func(cmd *cobra.Command, args []string) error { return runBench(cmd, tree, args, flags) },
	}
	flags.rig.addTo(cmd, "measure only this rig")
	cmd.Flags().StringVar(&flags.replay, "replay", "", "the replay file to play while GAME is measured")
	cmd.Flags().BoolVar(&flags.profile, "profile", false, "list the functions that take the most time")
	return cmd
}

func runBench(cmd *cobra.Command, tree source.Tree, args []string, flags benchFlags) error {
	rigs := rig.All()
	if flags.rig != "" {
		r, err := flags.rig.find(cmd)
		if err != nil {
			return err
		}
		rigs = []rig.Rig{r}
	}
	games := catalog.All()
	if len(args) == 0 && flags.replay != "" {
		return errors.New("--replay needs a game: name the one that the replay was recorded in")
	}
	if len(args) == 1 {
		entry, err := catalog.Find(args[0])
		if err != nil || flags.replay != "" || !slices.ContainsFunc(rigs, entry.RunsOn) {
			return benchProgram(cmd, tree, args[0], rigs, flags)
		}
		games = []catalog.Entry{entry}
	}
	return benchShipped(cmd, tree, games, rigs, flags)
}

func benchShipped(cmd *cobra.Command, tree source.Tree, games []catalog.Entry, rigs []rig.Rig, flags benchFlags) error {
	ctx, out := cmd.Context(), cmd.OutOrStdout()
	suite, err := bench.NewSuite(ctx, tree)
	if err != nil {
		return err
	}
	suite.Profile = flags.profile
	fmt.Fprintln(cmd.ErrOrStderr(), "building and simulating; all the games on all the rigs take a minute or two")
	results, err := suite.Measure(ctx, games, rigs)
	if err != nil {
		return err
	}
	if err := printRuns(cmd, results.Samples, flags); err != nil {
		return err
	}
	if len(results.Reached) > 0 {
		fmt.Fprintln(out)
		if err := bench.WriteTargets(out, results.Reached); err != nil {
			return err
		}
	}
	if len(games) == 1 || len(rigs) == 1 {
		return nil
	}
	menu, err := suite.Link("menu", rig.UnoTFT)
	if err != nil {
		return err
	}
	fmt.Fprintln(out)
	return bench.WriteSizes(out, menu)
}

// benchProgram measures a game on each of the rigs that it can be built for.
func benchProgram(cmd *cobra.Command, tree source.Tree, game string, rigs []rig.Rig, flags benchFlags) error {
	ctx := cmd.Context()
	input, err := benchReplay(game, flags.replay)
	if err != nil {
		return err
	}
	if name, err := findShipped(game); err == nil && input != nil {
		if err := input.CheckGame(name); err != nil {
			return err
		}
	}
	var runs []*bench.Run
	var refusal error
	var refused []string
	for _, r := range rigs {
		program, err := findProgram(ctx, tree, game, r)
		var firmware *build.Firmware
		if err == nil {
			firmware, err = build.ForRig(ctx, program, r, build.Options{})
		}
		if err != nil {
			refusal, refused = cmp.Or(refusal, err), append(refused, r.Name)
			continue
		}
		run, err := bench.Trial{Firmware: firmware, Replay: input, Profile: flags.profile}.Measure(ctx)
		if err != nil {
			return err
		}
		runs = append(runs, run)
	}
	if len(runs) == 0 {
		return refusal
	}
	for _, name := range refused {
		fmt.Fprintf(cmd.ErrOrStderr(), "it does not build for %s; add --rig %[1]s to see why\n", name)
	}
	return printRuns(cmd, runs, flags)
}

// benchReplay returns nil if there is no replay to play.
func benchReplay(game, path string) (*replay.Replay, error) {
	if path == "" {
		path = filepath.Join(game, "sample.replay")
		if _, err := os.Stat(path); err != nil {
			return nil, nil
		}
	}
	return replay.ReadFile(path)
}

func printRuns(cmd *cobra.Command, runs []*bench.Run, flags benchFlags) error {
	out := cmd.OutOrStdout()
	if err := bench.WriteRuns(out, runs); err != nil || !flags.profile {
		return err
	}
	for _, run := range runs {
		fmt.Fprintln(out)
		if err := bench.WriteProfile(out, run); err != nil {
			return err
		}
	}
	return nil
}
