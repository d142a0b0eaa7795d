package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/starter"
)

func newNewCommand(tree source.Tree) *cobra.Command {
	var screen string
	var rigName rigFlag
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a game of your own",
		Long: "Make a folder with a small working game, its art, its test and its own copy of the kit.\n" +
			"A pixel game runs on every TFT and OLED rig, and a char game, of 16x2 characters, on every rig.\n" +
			"With --rig, the game is the one that suits that rig, and a rig file is copied into the folder.",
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
			fmt.Fprintf(out, "made the game %s: its code is %s\n\n", name, filepath.Join(args[0], "main.go"))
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
