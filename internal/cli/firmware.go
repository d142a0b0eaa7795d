package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// firmwareFlags are shared by the commands that make or adjust firmware.
type firmwareFlags struct {
	rig            rigFlag
	panel          string
	seed           int64
	switches       patch.Settings
	slowBus, debug bool
}

func (f *firmwareFlags) addRigTo(cmd *cobra.Command) {
	f.rig.addTo(cmd, "the board and its parts")
}

func (f *firmwareFlags) addTo(cmd *cobra.Command) {
	f.addRigTo(cmd)
	flags := cmd.Flags()
	flags.Int64Var(&f.seed, "seed", 0, "start the random numbers from this number, so that they are the same every time (default: from the moment of the first press)")
	flags.StringVar(&f.panel, "panel", "", "the display's controller chip, if the board picks the wrong one: "+strings.Join(patch.PanelNames(), ", "))
	for _, each := range f.switches.Switches() {
		flags.BoolVar(each.On, each.Name, false, each.Usage)
	}
	flags.BoolVar(&f.slowBus, "slow-bus", false, "send to the display more slowly, if it stays white or is speckled, or has long wires")
	flags.BoolVar(&f.debug, "debug", false, "send print and println to the serial port")
	_ = cmd.RegisterFlagCompletionFunc("panel", cobra.FixedCompletions(patch.PanelNames(), cobra.ShellCompDirectiveNoFileComp))
}

func (f *firmwareFlags) parse(cmd *cobra.Command) (rig.Rig, build.Options, error) {
	options := build.Options{SlowBus: f.slowBus, Settings: f.switches}
	options.Settings.Seed = uint32(f.seed)
	for _, each := range f.switches.Switches() {
		if cmd.Flags().Changed(each.Name) && !*each.On {
			options.Settings.Off |= each.Flag
		}
	}
	if f.debug {
		options.Debug = build.DebugOn
	}
	r, err := f.rig.find(cmd)
	if err != nil {
		return r, options, err
	}
	if cmd.Flags().Changed("seed") && (f.seed < 1 || f.seed > game.MaxSeed) {
		return r, options, fmt.Errorf("--seed %d: a seed is 1 to %d", f.seed, game.MaxSeed)
	}
	if f.panel != "" {
		if options.Settings.Panel, err = patch.FindPanel(f.panel); err != nil {
			return r, options, err
		}
	}
	return r, options, options.Settings.Check(r)
}

// findShipped returns the proper name of a shipped game, or of selftest.
func findShipped(argument string) (string, error) {
	names := firmwareNames()
	i, err := suggest.Find("game", argument, names)
	return names[i], err
}

func firmwareNames() []string { return append(catalog.Names(), build.SelfTest) }

// completeFirmware offers the shipped names, and leaves folders and files to the shell.
func completeFirmware(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return firmwareNames(), cobra.ShellCompDirectiveDefault
}

// findProgram returns the shipped game or the folder that a GAME argument means.
func findProgram(ctx context.Context, tree source.Tree, argument string, r rig.Rig) (build.Program, error) {
	name, err := findShipped(argument)
	if err != nil {
		if _, isFolder, gameErr := findGame(argument); isFolder {
			return build.Folder(argument).WithKit(tree.Unpack), nil
		} else if len(suggest.Near(argument, []string{build.SelfTest})) == 0 {
			err = gameErr
		}
		return build.Program{}, err
	}
	if err := checkScreen(name, r); err != nil {
		return build.Program{}, err
	}
	dir, err := tree.Unpack(ctx)
	return build.Shipped(dir, name), err
}

// checkScreen refuses a shipped game that the rig cannot show. One that is
// merely too large is left to the builder, which has the figures.
func checkScreen(name string, r rig.Rig) error {
	entry, err := catalog.Find(name)
	if err != nil || entry.ShowsOn(r) {
		return nil
	}
	var suited []string
	for _, other := range entry.Rigs {
		suited = append(suited, other.Name)
	}
	return fmt.Errorf("%s draws pixels, and %s has only a character screen; it runs on %s", name, r.Argument(), strings.Join(suited, ", "))
}
