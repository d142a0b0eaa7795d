package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build/debian"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/tinygo"
)

func newSetupCommand(tree source.Tree) *cobra.Command {
	var yes, tests bool
	cmd := &cobra.Command{
		Use:   "setup",
		Short: "Install the tools for building firmware and uploading it",
		Long: "On Debian and Ubuntu, install the missing packages, asking first, and build TinyGo into your cache folder.\n" +
			"An official TinyGo 0.41 on PATH is used as it is. On other systems, setup only says what to install.",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !debian.HasApt() {
				if !printTools(cmd, tree) {
					return errors.New("setup installs only on Debian and Ubuntu; get what you need as shown above")
				}
				return nil
			}
			return setUp(cmd, yes, tests)
		},
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "install without asking")
	cmd.Flags().BoolVar(&tests, "tests", false, "also install what Pocketcade's own tests need")
	return cmd
}

func setUp(cmd *cobra.Command, yes, tests bool) error {
	ctx, out := cmd.Context(), cmd.OutOrStdout()
	groups := []debian.Group{debian.Upload, debian.Window}
	if compiler, err := tinygo.Find(ctx); errors.Is(err, tinygo.ErrMissing) || !compiler.Official() {
		groups = append(groups, debian.Compiler, debian.Web)
	}
	if tests {
		groups = append(groups, debian.Tests)
	}
	missing, err := debian.MissingPackages(ctx, groups...)
	if err != nil {
		return err
	}
	if len(missing) > 0 {
		fmt.Fprintf(out, "These packages are missing, and apt-get will install them:\n  %s\n", strings.Join(missing, " "))
		if !yes && !confirm(cmd, "Install them?") {
			return errors.New("nothing was installed; 'pocketcade setup --yes' installs without asking")
		}
		if err := debian.InstallPackages(ctx, missing, out); err != nil {
			return err
		}
	}
	compiler, err := tinygo.Install(ctx, out)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "Ready. TinyGo is", compiler.Path)
	return nil
}

// confirm asks a question whose answer is no unless the user says yes.
func confirm(cmd *cobra.Command, question string) bool {
	const longestAnswer = 100
	fmt.Fprint(cmd.OutOrStdout(), question, " [y/N] ")
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(io.LimitReader(cmd.InOrStdin(), longestAnswer)).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		return answer == "y" || answer == "yes"
	case <-cmd.Context().Done():
		return false
	}
}
