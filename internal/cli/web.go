package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/web"
)

func buildPage(cmd *cobra.Command, tree source.Tree, game, output string) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != "web" && flag.Name != "output" {
			err = errors.Join(err, fmt.Errorf("--%s is for firmware: leave it out with --web", flag.Name))
		}
	})
	if err != nil {
		return err
	}
	entry, isFolder, err := findGame(game)
	if err != nil {
		return err
	}
	program := build.Folder(game)
	if !isFolder {
		dir, err := tree.Unpack(cmd.Context())
		if err != nil {
			return err
		}
		program = build.Shipped(dir, entry.Name)
	}
	compiler := "TinyGo"
	module, err := web.GameByTinyGo(cmd.Context(), program)
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
		compiler = "Go"
		if module, err = web.GameByGo(cmd.Context(), program); err != nil {
			return err
		}
	}
	page, err := web.GamePage(program.Name(), module).HTML()
	if err != nil {
		return err
	}
	if output == "" {
		output = program.Name() + ".html"
	}
	if err := atomicfile.Write(output, page); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s (%d KB, built by %s): open it in a browser, or put it on any web server\n", output, (len(page)+999)/1000, compiler)
	return err
}
