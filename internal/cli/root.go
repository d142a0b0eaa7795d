// Package cli holds the commands' flags and messages, a file a command.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build/source"
)

func commands(tree source.Tree) []*cobra.Command {
	return []*cobra.Command{
		newArtCommand(),
		newBenchCommand(tree),
		newBuildCommand(tree),
		newCheckCommand(tree),
		newDevCommand(tree),
		newDoctorCommand(tree),
		newFlashCommand(tree),
		newListCommand(),
		newNewCommand(tree),
		newPlayCommand(tree),
		newReplayCommand(tree),
		newRigCommand(),
		newSetupCommand(tree),
		newSimCommand(tree),
		newTutorialArtCommand(tree),
		newUpgradeCommand(tree),
		newWiringCommand(),
	}
}

func newRootCommand(tree source.Tree) *cobra.Command {
	root := &cobra.Command{
		Use:           "pocketcade",
		Short:         "Small Go games for the desktop, the browser and the Arduino",
		Long:          "Small Go games for the desktop, the browser and the Arduino.\nWith no command, it opens the menu of games.",
		Args:          refuseUnknownCommand,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainFlag)
	root.PersistentPreRunE = checkOutputNames
	makePlay(root, tree, func([]string) string { return "menu" })
	addVersionFlag(root, tree)
	for _, cmd := range commands(tree) {
		showUsageOnWrongArguments(cmd)
		root.AddCommand(cmd)
	}
	refuseUnknownHelpTopics(root)
	return root
}

// Run runs one command line and returns its exit status. A first Ctrl-C
// cancels the command's context, so that it can tidy up; a second ends the program.
func Run(tree source.Tree, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu
	root := newRootCommand(tree)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := refuseOneDash(root, args)
	if err == nil {
		err = root.ExecuteContext(ctx)
	}
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "pocketcade: interrupted")
		return 130
	}
	fmt.Fprintln(stderr, "pocketcade:", err)
	return 1
}

// addVersionFlag stands in for cobra's own, which would need the source's hash at every start.
func addVersionFlag(root *cobra.Command, tree source.Tree) {
	asked, play := root.Flags().BoolP("version", "v", false, "print this program's version"), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*asked {
			return play(cmd, args)
		}
		version, err := tree.Version()
		if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "pocketcade", version)
		}
		return err
	}
}
