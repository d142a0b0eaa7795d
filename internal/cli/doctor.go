package cli

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/debian"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/tinygo"
	"github.com/pocketcade/pocketcade/internal/build/upload"
	"github.com/pocketcade/pocketcade/internal/rig"
)

func newDoctorCommand(tree source.Tree) *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Say what is missing, and how to get it",
		Long:  "Look for the tools that are needed to build and upload a game, and list the boards that are plugged in. Playing and the simulator need none of them.",
		Args:  noArguments,
		Run: func(cmd *cobra.Command, _ []string) {
			printTools(cmd, tree)
			printBoards(cmd)
		},
	}
}

// printTools reports whether every tool is there.
func printTools(cmd *cobra.Command, tree source.Tree) (complete bool) {
	ctx := cmd.Context()
	complete = true
	report := func(tool, found string, err error) {
		printFinding(cmd, tool, found, err)
		complete = complete && err == nil
	}
	goPath, err := exec.LookPath("go")
	if err != nil {
		err = errors.New("making and building games needs Go: install it from go.dev")
	}
	report("Go", goPath, err)
	compiler, err := tinygo.Find(ctx)
	if err == nil && !compiler.Official() {
		err = checkPackages(ctx, debian.Compiler)
	}
	if err == nil {
		err = tryBuilding(ctx, tree)
	}
	report("TinyGo", compiler.Path+", with "+compiler.Go.Version, err)
	if err == nil && !compiler.Official() { // a release has its own
		optimiser, err := exec.LookPath("wasm-opt")
		if err != nil {
			err = errors.New("a small web page needs it: run 'pocketcade setup', or install the package binaryen")
		}
		report("wasm-opt", optimiser, err)
	}
	avrdude, err := upload.FindAvrdude()
	report("avrdude", avrdude.Path, err)
	if debian.HasApt() {
		report("window", "X11, OpenGL and ALSA libraries", checkPackages(ctx, debian.Window))
	}
	return complete
}

// tryBuilding builds the smallest real firmware, since a compiler that is there may still not work.
func tryBuilding(ctx context.Context, tree source.Tree) error {
	dir, err := tree.Unpack(ctx)
	if err == nil {
		_, err = build.Link(ctx, build.Shipped(dir, build.SelfTest), rig.UnoLCD, build.Options{Afresh: true})
	}
	return err
}

func checkPackages(ctx context.Context, group debian.Group) error {
	if !debian.HasApt() {
		return nil
	}
	missing, err := debian.MissingPackages(ctx, group)
	if len(missing) > 0 {
		return fmt.Errorf("run 'pocketcade setup' to install %s", strings.Join(missing, " "))
	}
	return err
}

func printBoards(cmd *cobra.Command) {
	ports, err := listPorts(cmd.Context())
	if err == nil && len(ports) == 0 {
		err = fmt.Errorf("none on USB. %s", upload.NoBoardAdvice)
	}
	if err != nil {
		printFinding(cmd, "board", "", err)
	}
	for _, port := range ports {
		if err = upload.CheckAccess(port.Name); err != nil {
			err = fmt.Errorf("%s: %w", port, err)
		}
		printFinding(cmd, "board", port.String(), err)
	}
}

func printFinding(cmd *cobra.Command, subject, found string, err error) {
	const columns = "%-8s %-10s %s\n"
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), columns, "ok", subject, found)
		return
	}
	verdict := "missing"
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintf(cmd.OutOrStdout(), columns, verdict, subject, line)
		verdict, subject = "", ""
	}
}
