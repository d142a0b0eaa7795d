package cli

import (
	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/cli/artcmd"
)

func newArtCommand() *cobra.Command {
	var flags artcmd.Flags
	help := artcmd.Help()
	cmd := &cobra.Command{
		Use: help.Use, Short: help.Short, Long: help.Long, Example: help.Example,
		RunE: func(cmd *cobra.Command, args []string) error {
			return flags.Run(args, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags.AddTo(cmd.Flags())
	return cmd
}
