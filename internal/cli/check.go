package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim/check"
)

type checkFlags struct {
	rig         rigFlag
	replay, out string
	seed, ticks int64
}

func newCheckCommand(tree source.Tree) *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check GAME",
		Short: "Check that a game does the same on a board as on the desktop",
		Long: "Play a game on the desktop and on a simulated board with the same input, and compare every tick.\n" +
			"The input is random unless you name a replay.\n" +
			"If a tick differs, check names it and saves both pictures. It also reports the ticks that took too long, and the most stack that was used.\n" +
			"The command fails if there is a difference, a crash or a stack overflow.",
		Example: "  pocketcade check .\n" +
			"  pocketcade check . --rig uno-tft --replay run.replay\n" +
			"  pocketcade check flappy --seed 7 --ticks 10000",
		Args:              oneArgument("the game to check: a shipped one, or a folder"),
		ValidArgsFunction: cobra.FixedCompletions(catalog.Names(), cobra.ShellCompDirectiveDefault),
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, tree, args[0]) },
	}
	f.rig.addTo(cmd, "check only this rig, instead of every rig that the game runs on")
	flags := cmd.Flags()
	flags.StringVar(&f.replay, "replay", "", "play the replay in this `file` instead of random input")
	flags.Int64Var(&f.seed, "seed", 1, "the number that starts the random numbers of the game and of the input")
	flags.Int64Var(&f.ticks, "ticks", check.RandomTicks, "how many ticks of random input to play")
	flags.StringVarP(&f.out, "output", "o", ".", "the `folder` for the pictures and the replay of a failure")
	_ = cmd.MarkFlagDirname("output")
	return cmd
}

// mostRandomTicks keeps the replay of a failure within the size that a replay may have.
const mostRandomTicks = 1_000_000

func (f *checkFlags) input(cmd *cobra.Command) (input check.Input, err error) {
	switch info, statErr := os.Stat(f.out); {
	case statErr == nil && !info.IsDir():
		return input, fmt.Errorf("--output %s is a file: name a folder for the pictures", f.out)
	case f.seed < 1 || f.seed > game.MaxSeed:
		return input, fmt.Errorf("--seed %d: a seed is 1 to %d", f.seed, game.MaxSeed)
	case f.ticks < 1 || f.ticks > mostRandomTicks:
		return input, fmt.Errorf("--ticks %d: a check is 1 to %d ticks long", f.ticks, mostRandomTicks)
	case f.replay == "":
		return check.Input{Seed: uint32(f.seed), Ticks: uint32(f.ticks)}, nil
	case cmd.Flags().Changed("seed") || cmd.Flags().Changed("ticks"):
		return input, errors.New("--seed and --ticks are for random input: leave them out with --replay")
	}
	input.Replay, err = replay.ReadFile(f.replay)
	return input, err
}

func (f *checkFlags) run(cmd *cobra.Command, tree source.Tree, argument string) error {
	input, err := f.input(cmd)
	if err != nil {
		return err
	}
	rigs := rig.All()
	if f.rig != "" {
		r, err := f.rig.find(cmd)
		if err != nil {
			return err
		}
		rigs = []rig.Rig{r}
	}
	scratch, err := os.MkdirTemp("", "pocketcade-check-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	g, err := desktopSide(cmd, tree, argument, scratch)
	if err != nil {
		return err
	}
	if f.rig != "" {
		err = g.Suits(rigs[0])
	}
	if input.Replay != nil {
		err = cmp.Or(err, input.Replay.CheckGame(g.Name))
	}
	if err != nil {
		return err
	}
	rigs = slices.DeleteFunc(rigs, func(r rig.Rig) bool { return g.Suits(r) != nil })

	var failures, misfits []error
	for i, r := range rigs {
		program, err := findProgram(cmd.Context(), tree, argument, r)
		if err != nil {
			return err
		}
		firmware, err := build.Link(cmd.Context(), program, r, build.Options{})
		if i == 0 { // they are about the source, so the other rigs would repeat them
			printWarnings(cmd, firmware)
		}
		if err != nil {
			return errors.Join(append(failures, err)...)
		}
		if err := firmware.Finish(patch.Settings{}); err != nil {
			if misfits = append(misfits, err); len(rigs) > 1 {
				fmt.Fprintf(cmd.OutOrStdout(), "%s on %s: skipped, since it does not fit; add --rig %[2]s to see why\n", g.Name, r.Name)
			}
		} else if err := f.compare(cmd, g, firmware, input); err != nil {
			failures = append(failures, fmt.Errorf("%s on %s: %w", g.Name, r.Name, err))
		}
	}
	if len(misfits) == len(rigs) {
		return misfits[0]
	}
	return errors.Join(failures...)
}

func desktopSide(cmd *cobra.Command, tree source.Tree, argument, scratch string) (*check.Game, error) {
	entry, isFolder, err := findGame(argument)
	switch {
	case err != nil:
		return nil, err
	case isFolder:
		return check.InFolder(cmd.Context(), argument, scratch, tree.Unpack)
	}
	return check.Linked(cmd.Context(), entry.New)
}

// compare prints one rig's figures, and returns its failure.
func (f *checkFlags) compare(cmd *cobra.Command, g *check.Game, firmware *build.Firmware, input check.Input) error {
	result, err := g.Run(cmd.Context(), firmware, input)
	if err != nil {
		return err
	}
	verdict := fmt.Sprintf("ok, the same as the desktop for %d ticks", result.Played.End)
	if result.Failure != nil {
		verdict = "FAILED"
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s on %s: %s\n  %s\n", g.Name, firmware.Rig.Name, verdict, strings.Join(result.Figures(), "\n  "))
	return result.Explain(f.out)
}
