package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/web"
)

func buildPage(cmd *cobra.Command, tree source.Tree, game string, flags buildFlags) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != "web" && flag.Name != "output" && flag.Name != "compiler" {
			err = errors.Join(err, fmt.Errorf("--%s is for firmware: leave it out with --web", flag.Name))
		}
	})
	if err != nil {
		return err
	}
	compiler, err := web.ParseCompiler(flags.compiler)
	if err != nil {
		return fmt.Errorf("--compiler: %w", err)
	}
	entry, isFolder, err := findGame(game)
	if err != nil {
		return err
	}
	program := build.Folder(game).WithKit(tree.Unpack)
	if !isFolder {
		dir, err := tree.Unpack(cmd.Context())
		if err != nil {
			return err
		}
		program = build.Shipped(dir, entry.Name)
	}
	built, err := web.Compile(cmd.Context(), program, compiler, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	page, err := web.GamePage(program.Name(), built.Module).HTML()
	if err != nil {
		return err
	}
	output := cmp.Or(flags.output, program.Name()+".html")
	if err := atomicfile.Write(output, page); err != nil {
		return err
	}
	if built.WhyGo != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "note: Go built this page, which makes it about ten times as large, because %v\n", built.WhyGo)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s (%d KB, built by %s): open it in a browser, or put it on any web server\n", output, (len(page)+999)/1000, built.By)
	return err
}
