package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/desktop"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/host/ui"
)

type replayFlags struct {
	tree     source.Tree
	folder   string
	rig      rigFlag
	pictures desktop.ReplayOptions
	show     bool
	where    showFlags
}

func newReplayCommand(tree source.Tree) *cobra.Command {
	flags := replayFlags{tree: tree}
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Run a replay, and print its scores",
		Long: "Run a replay made by 'play --record' or typed by hand. It prints 'tick T score S' for each\n" +
			"round, then 'end tick T'. Your saves are neither read nor changed.",
		Example: "  pocketcade replay run.replay --gif run.gif\n" +
			"  pocketcade replay run.replay --game . --show",
		Args: oneArgument("a replay file"),
		RunE: func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) },
	}
	cmd.Flags().StringVar(&flags.folder, "game", "", "the `folder` of your own game")
	cmd.Flags().StringVar(&flags.pictures.PNG, "png", "", "write the last picture to this `file`")
	cmd.Flags().StringVar(&flags.pictures.GIF, "gif", "", "write an animation at the game's real speed to this `file`")
	cmd.Flags().BoolVar(&flags.show, "show", false, "watch it in a window or the terminal")
	flags.rig.addTo(cmd, desktop.RigUsage)
	flags.where.addTo(cmd)
	_ = cmd.MarkFlagDirname("game")
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, path string) (err error) {
	if f.pictures.Rig, err = f.rig.forDesktop(cmd); err != nil {
		return err
	}
	if !f.show && f.where.options != (ui.Options{}) {
		return errors.New("--ui and --speed are for watching: add --show")
	}
	if f.show {
		if err := f.where.options.Check(); err != nil {
			return err
		}
		f.pictures.Show = func(ctx context.Context, m host.Machine) error { return ui.Show(ctx, m, f.where.options) }
	}
	if f.folder != "" {
		return f.runFolder(cmd, path)
	}
	recorded, err := replay.ReadFile(path)
	if err != nil {
		return err
	}
	entry, err := catalog.Find(recorded.Game)
	if err != nil {
		return fmt.Errorf("%s:%d: %w\nFor a game of your own, add --game and its folder", path, recorded.GameLine, err)
	}
	return desktop.Replay(cmd.Context(), entry.New(), recorded, f.pictures, cmd.OutOrStdout(), cmd.ErrOrStderr())
}

func (f *replayFlags) runFolder(cmd *cobra.Command, path string) error {
	if info, err := os.Stat(f.folder); err != nil || !info.IsDir() {
		return fmt.Errorf("--game %s is not a folder: name the folder of your own game, or leave it out for a shipped one", f.folder)
	}
	// A mistake need not wait for the build. A pipe can be read only once, so that is left to the game.
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
		if _, err := replay.ReadFile(path); err != nil {
			return err
		}
	}
	args := []string{"--replay=" + path, "--png=" + f.pictures.PNG, "--gif=" + f.pictures.GIF}
	if f.pictures.Rig != "" {
		args = append(args, "--rig="+f.pictures.Rig)
	}
	if f.show {
		args = append(append(args, "--show"), f.where.options.Args()...)
	}
	return runFolder(cmd.Context(), folderJob(cmd, f.tree, f.folder, f.pictures.Rig), args, cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
}
