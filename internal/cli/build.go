package cli

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
)

type buildFlags struct {
	firmware    firmwareFlags
	output, elf string
	compiler    string
	sizes, web  bool
}

func newBuildCommand(tree source.Tree) *cobra.Command {
	var flags buildFlags
	cmd := &cobra.Command{
		Use:   "build GAME",
		Short: "Build a game's firmware, or a web page",
		Long:  "Build firmware from a shipped game, selftest, or the folder of your own game.\nWith --web, build one HTML file that plays the game in any browser, offline too.",
		Example: "  pocketcade build flappy --rig mega-tft -o flappy.hex\n" +
			"  pocketcade build . --rig uno-tft --sizes\n" +
			"  pocketcade build menu --web -o arcade.html",
		Args:              oneArgument("the game to build: a shipped one, or a folder"),
		ValidArgsFunction: completeFirmware,
		RunE: func(cmd *cobra.Command, args []string) error {
			if flags.web {
				return buildPage(cmd, tree, args[0], flags)
			}
			if flags.compiler != "" {
				return errors.New("--compiler is for a page: add --web, or leave it out")
			}
			return buildFirmware(cmd, tree, args[0], flags)
		},
	}
	flags.firmware.addTo(cmd)
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the file to write; for an Arduboy, its name may end in .arduboy (default GAME-RIG.hex, or GAME.html)")
	cmd.Flags().BoolVar(&flags.web, "web", false, "build a web page instead of firmware")
	cmd.Flags().StringVar(&flags.compiler, "compiler", "", "the compiler for --web: go builds quickly, and tinygo makes a smaller page (default: tinygo, where it works)")
	cmd.Flags().StringVar(&flags.elf, "elf", "", "also write the ELF file, for a debugger or disassembler")
	cmd.Flags().BoolVar(&flags.sizes, "sizes", false, "list where the flash and RAM go, even if the game does not fit")
	return cmd
}

func buildFirmware(cmd *cobra.Command, tree source.Tree, game string, flags buildFlags) error {
	r, options, err := flags.firmware.parse(cmd)
	if err != nil {
		return err
	}
	if err := checkOutput(flags.output, r); err != nil {
		return err
	}
	program, err := findProgram(cmd.Context(), tree, game, r)
	if err != nil {
		return err
	}
	firmware, err := build.Link(cmd.Context(), program, r, options)
	printWarnings(cmd, firmware)
	if err != nil {
		return err
	}
	if flags.elf != "" {
		if err := atomicfile.Write(flags.elf, firmware.DebugELF()); err != nil {
			return err
		}
	}
	out := cmd.OutOrStdout()
	if flags.sizes {
		printSizes(out, firmware)
	}
	if err := firmware.Finish(options.Settings); err != nil {
		return err
	}
	printFigures(out, firmware)
	if err := tryStack(cmd, firmware); err != nil {
		return err
	}
	if flags.output == "" {
		flags.output = build.HexName(firmware.Name, r)
	}
	image, err := encodeImage(flags.output, firmware)
	if err != nil {
		return err
	}
	if err := atomicfile.Write(flags.output, image); err != nil {
		return err
	}
	warnOfLink(out, r, options)
	_, err = fmt.Fprintln(out, "wrote", flags.output)
	return err
}

// printWarnings takes firmware that was refused too, since a warning may explain why, and nil.
func printWarnings(cmd *cobra.Command, f *build.Firmware) {
	if f != nil && f.Warnings != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), f.Warnings)
	}
}

func printFigures(out io.Writer, f *build.Firmware) {
	board := f.Rig.Board
	fmt.Fprintf(out, "%s for %s (%s)\n", f.Name, f.Rig.Name, board.Name)
	fmt.Fprintf(out, "flash %6d of %6d bytes (%d%%)\n", len(f.Flash), board.UsableFlash(), 100*len(f.Flash)/board.UsableFlash())
	fmt.Fprintf(out, "RAM   %6d of %6d bytes (%d%%), leaving %d for the stack\n", f.StaticRAM, board.RAM, 100*f.StaticRAM/board.RAM, f.Stack())
	printPrinting(out, f)
}

func printSizes(out io.Writer, f *build.Firmware) {
	const symbolsShown = 25
	table := tabwriter.NewWriter(out, 7, 0, 0, ' ', tabwriter.AlignRight)
	list := func(title string, shares []build.Share) {
		fmt.Fprintf(table, "flash\tRAM\t  %s\n", title)
		for _, share := range shares {
			fmt.Fprintf(table, "%d\t%d\t  %s\n", share.Flash, share.RAM, share.Name)
		}
		fmt.Fprintln(table)
	}
	list("package (inlined code counts towards its caller)", f.ByPackage())
	symbols := f.BySymbol()
	list("largest symbols", symbols[:min(symbolsShown, len(symbols))])
	_ = table.Flush()
}
