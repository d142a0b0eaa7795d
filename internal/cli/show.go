package cli

import (
	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/host/ui"
)

// showFlags are shared by the commands that open a window or take over the terminal.
type showFlags struct{ options ui.Options }

func (f *showFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.options.UI, "ui", "", ui.UIUsage)
	cmd.Flags().Func("speed", ui.SpeedUsage, f.options.SetSpeed)
	_ = cmd.RegisterFlagCompletionFunc("ui", cobra.FixedCompletions([]string{ui.Window, ui.Terminal}, cobra.ShellCompDirectiveNoFileComp))
}
