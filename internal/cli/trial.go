package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/sim/check"
)

// tryStack refuses a game whose stack does not fit in a short run on the simulator, and otherwise prints its peak.
func tryStack(cmd *cobra.Command, firmware *build.Firmware) error {
	if firmware.IsSelfTest() { // it has no play to try
		return nil
	}
	stack, crash, err := check.Trial(cmd.Context(), firmware)
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "stack %6d of %6d bytes at its peak in a short trial, or %d if an interrupt comes just then\n", stack.Peak, stack.Room, stack.Needed)
	if crash != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "warning: a short trial on the simulator ended early, so the stack may go deeper: %v\n", crash)
	}
	return nil
}
