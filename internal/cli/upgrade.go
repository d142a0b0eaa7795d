package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/gamedir"
)

func newUpgradeCommand(tree source.Tree) *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   "upgrade [FOLDER]",
		Short: "Give a game's folder this version of the kit",
		Long: "Replace the kit, which is the copy of Pocketcade in a game's folder, and update go.mod and go.sum to match.\n" +
			"Without a folder, it upgrades the current one. Your own code and libraries are kept.\n" +
			"If you have edited the kit, or it is newer than this program, you are asked first, and the old kit is kept.",
		Example:           "  pocketcade upgrade\n  pocketcade upgrade stars --yes",
		Args:              atMostOneArgument,
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE:              func(cmd *cobra.Command, args []string) error { return upgrade(cmd, tree, append(args, ".")[0], yes) },
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "answer yes to the question; the old kit is still kept")
	return cmd
}

func upgrade(cmd *cobra.Command, tree source.Tree, dir string, yes bool) error {
	kit, err := gamedir.NewKit(tree)
	if err != nil {
		return err
	}
	plan, err := gamedir.PlanUpgrade(dir, kit)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	printNote(out, plan.Doubt)
	printEdits(out, dir, plan)
	if plan.Aside != "" && !yes && !confirm(cmd, fmt.Sprintf("Replace the kit, and keep the old one as %s?", plan.Aside)) {
		fmt.Fprintln(out)
		return errors.New("nothing was changed; 'pocketcade upgrade --yes' goes ahead without asking")
	}
	if err := plan.Apply(); err != nil {
		return fmt.Errorf("cannot upgrade %s: %w", dir, err)
	}
	if plan.Replaces {
		fmt.Fprintf(out, "The kit is now %s.\n", kit.Version())
	} else {
		fmt.Fprintln(out, "The kit is already up to date.")
	}
	if written := plan.Writes(); len(written) > 0 {
		fmt.Fprintf(out, "These files were written: %s.\n", strings.Join(written, ", "))
	}
	if plan.Aside != "" {
		fmt.Fprintf(out, "The old kit is in %s. Copy anything that you want from it, and then delete it.\n", plan.Aside)
	}
	if plan.KeepsLibraries {
		fmt.Fprintln(out, "Your own libraries are still in go.mod. To remove any that only the old kit needed, run 'go mod tidy'.")
	}
	note, err := gamedir.LeaveWorkspace(dir)
	printNote(out, note)
	return err
}

func printEdits(out io.Writer, dir string, plan *gamedir.Upgrade) {
	const mostListed = 30
	switch {
	case len(plan.Edits) == 0:
		return
	case plan.Unstamped:
		fmt.Fprintln(out, "These files are not as any release made them, so they may hold edits of yours:")
	default:
		fmt.Fprintln(out, "These files have been changed or added since the kit was made:")
	}
	for _, name := range plan.Edits[:min(len(plan.Edits), mostListed)] {
		fmt.Fprintln(out, " ", filepath.Join(dir, gamedir.KitFolder, name))
	}
	if more := len(plan.Edits) - mostListed; more > 0 {
		fmt.Fprintf(out, "  and %d more\n", more)
	}
}

func printNote(out io.Writer, note string) {
	if note != "" {
		fmt.Fprintln(out, note)
	}
}
