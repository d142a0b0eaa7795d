package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

// outputRefusal runs a command line up to where its work would start.
func outputRefusal(line string) error {
	var tree source.Tree
	root := newRootCommand(tree)
	for _, cmd := range append(root.Commands(), root) {
		cmd.RunE = func(*cobra.Command, []string) error { return nil }
	}
	root.SetArgs(strings.Fields(line))
	return root.Execute()
}

func TestAnOutputWithAnotherFormatsEndingIsRefused(t *testing.T) {
	for line, advice := range map[string]string{
		"replay r --png a.gif":            "Name it a.png, or use 'pocketcade replay' with --gif",
		"replay r --gif A.PNG":            "Name it A.gif, or use --png",
		"--record a.gif":                  "--gif",
		"play snake --record main.go":     "main.replay",
		"sim snake --png a.gif":           "--gif",
		"sim snake --eeprom a.hex":        "a.eeprom",
		"sim snake --web -o a.png":        "--png",
		"build snake -o a.html":           "--web",
		"build snake -o a.elf":            "--elf",
		"build snake --elf a.hex":         "-o to write firmware",
		"build snake --web -o a.arduboy":  "--rig",
		"wiring --rig uno-lcd -o my.toml": "my.svg",
		"art a.png -o b.png":              "b.go",
		"check snake -o a.png":            "a folder",
	} {
		expect.Error(t, outputRefusal(line), advice)
	}
	for _, line := range []string{
		"replay r --png a.PNG --gif a.gif", "replay r --png a --gif a.txt", "replay r --png a.gif/last", "replay r --png=",
		"build snake -o a.arduboy --elf a.out", "build snake --web -o a.htm", "check snake -o out.d", "sim a.hex --replay a.gif",
	} {
		expect.NoError(t, outputRefusal(line))
	}
}

func TestEveryFlagThatWritesAFileHasAFormat(t *testing.T) {
	var tree source.Tree
	for _, cmd := range commands(tree) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			key := "--" + flag.Name
			if flag.Name == "output" {
				key = cmd.Name()
			} else if flag.Value.Type() != "string" || !strings.Contains(flag.Usage, "write") {
				return
			}
			if _, listed := outputFormats[key]; !listed {
				t.Errorf("%s --%s is missing from outputFormats", cmd.Name(), flag.Name)
			}
		})
	}
}
