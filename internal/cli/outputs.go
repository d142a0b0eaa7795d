package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/base/outname"
)

// outputFormats says what each flag writes. For --output, which differs, it has the command's name.
var outputFormats = map[string]outname.Format{
	"--png": outname.Picture, "--gif": outname.Animation, "--record": outname.Replay, "--elf": outname.ELF, "--eeprom": outname.EEPROM,
	"art": outname.Source, "build": outname.Firmware, "check": outname.Folder, "sim": outname.Page, "wiring": outname.Diagram,
}

// checkOutputNames runs before every command.
func checkOutputNames(cmd *cobra.Command, _ []string) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		name, path := "--"+flag.Name, flag.Value.String()
		format, writes := outputFormats[name]
		if flag.Name == "output" {
			name = "-o"
			format, writes = outputFormats[cmd.Name()]
			if web, _ := cmd.Flags().GetBool("web"); web {
				format = outname.Page
			}
		}
		// A folder that exists may have any name.
		if info, missing := os.Stat(path); writes && (missing != nil || !info.IsDir()) {
			err = cmp.Or(err, format.Check(name, path))
		}
	})
	return err
}
