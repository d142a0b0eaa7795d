package cli

import (
	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/kit"
	"github.com/pocketcade/pocketcade/internal/toolchain"
)

func newSetupCommand(_ kit.Kit) *cobra.Command {
	return &cobra.Command{
		Use:   "setup",
		Short: "Build the firmware compiler",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			tinygo, err := toolchain.Install(cmd.Context(), cmd.OutOrStdout())
			if err == nil {
				cmd.Println("TinyGo is ready:", tinygo.Path)
			}
			return err
		},
	}
}
