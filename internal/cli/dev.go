package cli

import (
	"cmp"
	"fmt"
	"io"
	"os/signal"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/artcmd"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/dev"
	"github.com/pocketcade/pocketcade/internal/host/desktop"
	"github.com/pocketcade/pocketcade/internal/host/live"
)

type devFlags struct {
	rig    rigFlag
	play   desktop.Options // for its seed
	port   uint16
	noOpen bool
}

func newDevCommand(tree source.Tree) *cobra.Command {
	var f devFlags
	cmd := &cobra.Command{
		Use:   "dev [GAME]",
		Short: "Play a game in a page that follows your edits",
		Long: "Open a page that plays the game in a folder, or in this one. When you save code or art, the game is\n" +
			"rebuilt and carries on from the same tick. The page can pause, step, rewind and save a replay.\n" +
			"With a rig it also shows flash, RAM and the cycles of each tick. Ctrl-C stops it.",
		Example: "  pocketcade dev\n" +
			"  pocketcade dev --rig uno-oled --seed 7\n" +
			"  pocketcade dev flappy --port 8080 --no-open",
		ValidArgsFunction: cobra.FixedCompletions(catalog.Names(), cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return fmt.Errorf("unexpected %q: name one game, or none for the one in this folder", args[1])
			}
			return f.run(cmd, tree, append(args, ".")[0])
		},
	}
	f.rig.addTo(cmd, "show the game as this `rig` would, and measure its firmware")
	cmd.Flags().Func("seed", desktop.SeedUsage, f.play.SetSeed)
	cmd.Flags().Uint16Var(&f.port, "port", 0, "serve the page on this `port` of 127.0.0.1 (default: any that is free)")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "print the page's address, and open no browser")
	return cmd
}

func (f *devFlags) run(cmd *cobra.Command, tree source.Tree, game string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP)
	defer stop()
	options := dev.Options{Seed: cmp.Or(f.play.Seed, live.RandomSeed()), Port: f.port, Log: cmd.ErrOrStderr()}
	options.Art = func(dir string, args []string) error {
		return artcmd.Refresh(dir, args, cmd.OutOrStdout(), cmd.ErrOrStderr())
	}
	options.Ready = func(url string) {
		fmt.Fprintf(cmd.OutOrStdout(), "%s is at %s with seed %d. Ctrl-C stops it.\n", options.Program.Name(), url, options.Seed)
		if !f.noOpen {
			go openPage(url, options.Log) // some browsers return only when they are closed
		}
	}
	if f.rig != "" {
		r, err := f.rig.find(cmd)
		if err != nil {
			return err
		}
		options.Rig = &r
	}
	switch entry, isFolder, err := findGame(game); {
	case err != nil:
		return err
	case isFolder:
		options.Program, options.Watch = build.Folder(game).WithKit(tree.Unpack), true
	default:
		dir, err := tree.Unpack(ctx)
		if err != nil {
			return err
		}
		options.Program = build.Shipped(dir, entry.Name)
	}
	return dev.Serve(ctx, options)
}

func openPage(url string, log io.Writer) {
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintf(log, "cannot open a browser (%v): open that address yourself\n", err)
	}
}
