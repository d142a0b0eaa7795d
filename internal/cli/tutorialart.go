package cli

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/gamedir"
)

func newTutorialArtCommand(tree source.Tree) *cobra.Command {
	names, patterns := []string{"moles", "platformer"}, []string{source.MolesArt, source.PlatformerArt}
	return &cobra.Command{
		Use:   "tutorial-art NAME",
		Short: "Copy a tutorial's pictures and tunes into the folder art",
		Long: "Copy the pictures, maps and tunes of a tutorial into the folder art, inside the current folder.\n" +
			"The tutorials are moles and platformer. A file of yours is never replaced.",
		Example:   "  pocketcade tutorial-art moles",
		Args:      oneArgument("a tutorial: moles or platformer"),
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			i, err := suggest.Find("tutorial", args[0], names)
			if err != nil {
				return err
			}
			originals, err := fs.Glob(tree.FS(), patterns[i])
			if err != nil {
				return err
			}
			files, list := gamedir.Files{}, ""
			for _, original := range originals {
				name := path.Join("art", path.Base(original))
				if files[name], err = fs.ReadFile(tree.FS(), original); err != nil {
					return err
				}
				if there, err := os.ReadFile(name); err == nil && !bytes.Equal(there, files[name]) {
					return fmt.Errorf("nothing was copied, because you already have a different %s. Rename or delete it first", filepath.FromSlash(name))
				}
				list += fmt.Sprintln("wrote", filepath.FromSlash(name))
			}
			if err := files.WriteTo("."); err != nil {
				return err
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), list)
			return err
		},
	}
}
