package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/games/menu"
	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/saves"
)

func newListCommand() *cobra.Command {
	var reset string
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the games, their best scores and their rigs",
		Long: "List the shipped games with their best scores and the rigs that they run on,\n" +
			"then any other game that has a save.",
		Example: "  pocketcade list\n  pocketcade list --reset flappy",
		Args:    noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			records, err := saves.Read()
			switch {
			case cmd.Flags().Changed("reset") && err != nil:
				return fmt.Errorf("nothing was reset: %w", err)
			case cmd.Flags().Changed("reset"):
				return resetSave(cmd.OutOrStdout(), reset, records)
			case err != nil:
				fmt.Fprintln(cmd.ErrOrStderr(), "pocketcade: no scores to show:", err)
			}
			return printGames(cmd.OutOrStdout(), records)
		},
	}
	cmd.Flags().StringVar(&reset, "reset", "", "forget the best score, counts of wins and settings of `GAME`")
	_ = cmd.RegisterFlagCompletionFunc("reset", cobra.FixedCompletions(catalog.Names(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// otherGames returns the names that have a save and are not shipped.
func otherGames(saves record.Memory) []string {
	shipped := catalog.Names()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(saves)), func(name string) bool { return slices.Contains(shipped, name) })
}

func printGames(out io.Writer, saves record.Memory) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "GAME\tBEST\tRIGS")
	row := func(name, rigs string) {
		best := "-"
		if score, played := menu.ScoreOf(name, saves[name].Best, saves[name].Slots); played {
			best = strconv.FormatUint(uint64(score), 10)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", name, best, rigs)
	}
	for _, entry := range catalog.All() {
		var rigs []string
		for _, r := range entry.Rigs {
			rigs = append(rigs, r.Name)
		}
		row(entry.Name, strings.Join(rigs, ", "))
	}
	for _, name := range otherGames(saves) {
		row(name, "(your own game)")
	}
	return table.Flush()
}

func resetSave(out io.Writer, typed string, records record.Memory) error {
	names := append(catalog.Names(), otherGames(records)...)
	i, err := suggest.Find("game", typed, names)
	if err != nil {
		return err
	}
	stored, saved := records[names[i]]
	if !saved {
		_, err := fmt.Fprintf(out, "%s has nothing saved\n", names[i])
		return err
	}
	if err := saves.Forget(names[i]); err != nil {
		return fmt.Errorf("nothing was reset: %w", err)
	}
	_, err = fmt.Fprintf(out, "reset %s, whose best score was %d\n", names[i], stored.Best)
	return err
}
