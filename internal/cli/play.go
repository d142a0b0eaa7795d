package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/host/desktop"
	"github.com/pocketcade/pocketcade/internal/host/ui"
)

const keysHelp = `Move with the arrow keys or WASD. Space, Enter and Z are button A, and X is button B. A click of the mouse is a touch.
P pauses, M turns the sound off and on, Esc goes back, and F11 fills the screen.
In a terminal, Ctrl-Z suspends the game, and fg brings it back.`

const withoutScreenHelp = `%w.
Run it from a desktop or an interactive shell (ssh -t, docker run -it). These commands work without a screen:
  pocketcade list                           the games and their best scores
  pocketcade replay FILE --png last.png     run a replay and save its last picture
  pocketcade build menu --web               all the games as one web page
  pocketcade build flappy --rig mega-tft    firmware for a board
  pocketcade --help                         every command`

func newPlayCommand(tree source.Tree) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play a game in a window or the terminal",
		Long:  "Play a shipped game (" + strings.Join(catalog.Names(), ", ") + ") or the one in a folder.\n\n" + keysHelp,
		Example: "  pocketcade play flappy\n" +
			"  pocketcade play snake --ui terminal --speed 0.5\n" +
			"  pocketcade play . --seed 7 --record best.replay",
		Args:              oneArgument("a game to play: " + strings.Join(catalog.Names(), ", ") + ", or a folder"),
		ValidArgsFunction: cobra.FixedCompletions(catalog.Names(), cobra.ShellCompDirectiveDefault),
	}
	makePlay(cmd, tree, func(args []string) string { return args[0] })
	return cmd
}

// makePlay gives a command the flags for playing, and has it play the game that its arguments name.
func makePlay(cmd *cobra.Command, tree source.Tree, gameOf func(args []string) string) {
	var show showFlags
	var asRig rigFlag
	asRig.addTo(cmd, desktop.RigUsage)
	var options desktop.Options
	show.addTo(cmd)
	cmd.Flags().Func("seed", desktop.SeedUsage, options.SetSeed)
	cmd.Flags().StringVar(&options.Record, "record", "", desktop.RecordUsage)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		options.Show = show.options
		if options.Rig, err = asRig.forDesktop(cmd); err != nil {
			return err
		}
		err = playGame(cmd, tree, gameOf(args), options)
		if errors.Is(err, ui.ErrNowhere) {
			return fmt.Errorf(withoutScreenHelp, err)
		}
		return err
	}
}

func playGame(cmd *cobra.Command, tree source.Tree, game string, options desktop.Options) error {
	entry, isFolder, err := findGame(game)
	if err != nil {
		return err
	}
	if !isFolder {
		return desktop.Play(cmd.Context(), entry.New(), options, cmd.ErrOrStderr())
	}
	if err := options.Show.Check(); err != nil {
		return err
	}
	return runFolder(cmd.Context(), folderJob(cmd, tree, game, options.Rig), options.Args(), cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
}

// findGame takes a shipped game's name first, so a folder of that name is written ./NAME.
func findGame(argument string) (entry catalog.Entry, isFolder bool, err error) {
	if entry, err = catalog.Find(argument); err == nil {
		return entry, false, nil
	}
	switch info, statErr := os.Stat(argument); {
	case statErr == nil && info.IsDir():
		return entry, true, nil
	case statErr == nil:
		return entry, false, fmt.Errorf("%s is a file: name a game or its folder ('pocketcade replay' runs a replay, 'pocketcade sim' a .hex)", argument)
	case strings.ContainsAny(argument, `/\`):
		return entry, false, fmt.Errorf("there is no folder %s; 'pocketcade new' makes a game's folder", argument)
	}
	return entry, false, err
}
