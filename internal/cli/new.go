package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/gamedir"
	"github.com/pocketcade/pocketcade/internal/cli/starter"
)

func newNewCommand(tree source.Tree) *cobra.Command {
	var screen string
	var rigName rigFlag
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a game of your own",
		Long: "Make a folder with a small working game, its art and its test. The folder also gets the kit, which is\n" +
			"a copy of the parts of Pocketcade that a game needs, so the game runs wherever there is Go.\n" +
			"A rig is a board with its display and controls. A pixel game runs on every rig with a TFT or an OLED.\n" +
			"A char game draws 16x2 characters, and runs on every rig.\n" +
			"With --rig, you get the game that suits that rig. If you name a rig file, it is copied into the folder.",
		Example: "  pocketcade new stars\n  pocketcade new stars --rig uno-oled\n  pocketcade new dodge --screen char",
		Args:    oneArgument("a folder for the new game"),
		RunE: func(cmd *cobra.Command, args []string) error {
			template, err := chooseStarter(cmd, screen, rigName)
			if err != nil {
				return err
			}
			name, err := template.Create(args[0], tree)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			fmt.Fprintf(out, "made the game %s: its code is %s\n", name, filepath.Join(args[0], "main.go"))
			note, err := gamedir.LeaveWorkspace(args[0])
			if err != nil {
				return err
			}
			printNote(out, note)
			fmt.Fprint(out, "\nTry these commands:\n")
			if filepath.Clean(args[0]) != "." {
				fmt.Fprintf(out, "  cd %s\n", quotedIfNeeded(args[0]))
			}
			_, err = fmt.Fprintf(out, "  pocketcade dev\n  go run .\n  go test\n  pocketcade sim . --rig %s\n", template.Rig.Argument())
			return err
		},
	}
	cmd.Flags().StringVar(&screen, "screen", starter.Screens()[0], "what the game draws on: "+strings.Join(starter.Screens(), " or "))
	_ = cmd.RegisterFlagCompletionFunc("screen", cobra.FixedCompletions(starter.Screens(), cobra.ShellCompDirectiveNoFileComp))
	rigName.addTo(cmd, "the rig that the game is for")
	return cmd
}

// chooseStarter goes by --screen, or by the rig's display if only that is given.
func chooseStarter(cmd *cobra.Command, screen string, rigName rigFlag) (starter.Template, error) {
	template, err := starter.Find(screen)
	if err != nil || rigName == "" {
		return template, err
	}
	r, err := rigName.find(cmd)
	if err != nil {
		return template, err
	}
	if !cmd.Flags().Changed("screen") {
		template = starter.Suiting(r)
	}
	return template.For(r)
}

// quotedIfNeeded uses double quotes, which every system's shell takes.
func quotedIfNeeded(path string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(`-_./\:`, r)
	}
	if strings.ContainsFunc(path, special) {
		return `"` + path + `"`
	}
	return path
}
