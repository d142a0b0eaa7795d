package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/rig"
)

func newRigCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rig [NAME]",
		Short: "List the shipped rigs, or print one to start your own from",
		Long: "A rig is a board and the parts that are wired to it, described in a TOML file. To make your own, print a shipped one, change its pins,\n" +
			"and give the file to any command's --rig.",
		Example: "  pocketcade rig\n" +
			"  pocketcade rig uno-lcd > my.toml\n" +
			"  pocketcade wiring --rig my.toml",
		ValidArgsFunction: cobra.FixedCompletions(rig.Names(), cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch len(args) {
			case 0:
				table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
				fmt.Fprintln(table, "RIG\tPARTS")
				for _, r := range rig.All() {
					fmt.Fprintf(table, "%s\t%s\n", r.Name, r.Summary())
				}
				return table.Flush()
			case 1:
				return printRig(cmd, args[0])
			}
			return fmt.Errorf("unexpected %q; to save a rig, write 'pocketcade rig %s > my.toml'", args[1], args[0])
		},
	}
}

func printRig(cmd *cobra.Command, name string) error {
	i, err := suggest.Find("rig", name, rig.Names())
	if err != nil && strings.HasSuffix(strings.ToLower(name), ".toml") {
		return fmt.Errorf("%s is not a shipped rig; 'pocketcade wiring --rig %[1]s' checks a file of your own", name)
	} else if err != nil {
		return err
	}
	_, err = cmd.OutOrStdout().Write(rig.Source(rig.Names()[i]))
	return err
}

// rigFlag is --rig.
type rigFlag string

func (f *rigFlag) addTo(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar((*string)(f), "rig", "", usage+": "+strings.Join(rig.Names(), ", ")+", or a .toml file")
	_ = cmd.RegisterFlagCompletionFunc("rig", cobra.FixedCompletions(rig.Names(), cobra.ShellCompDirectiveDefault))
}

// find reads the rig, and prints its warnings.
func (f rigFlag) find(cmd *cobra.Command) (rig.Rig, error) {
	if f == "" {
		return rig.Rig{}, fmt.Errorf("say which rig with --rig: %s, or a .toml file of your own", strings.Join(rig.Names(), ", "))
	}
	r, err := rig.Find(string(f))
	for _, warning := range r.Warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
	}
	return r, err
}

// forDesktop is the flag as a game's own program needs it. A mistake in it does not wait for the build.
func (f rigFlag) forDesktop(cmd *cobra.Command) (string, error) {
	if f == "" {
		return "", nil
	}
	if _, err := f.find(cmd); err != nil {
		return "", err
	}
	return string(f), nil
}
