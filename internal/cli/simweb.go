package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/sim/simpage"
)

func (f *simFlags) checkWeb(cmd *cobra.Command) (err error) {
	if !f.web {
		if f.output != "" {
			return errors.New("--output names the page that --web writes: add --web")
		}
		return nil
	}
	for _, name := range []string{"replay", "png", "serial-in", "eeprom", "ui", "speed"} {
		if cmd.Flags().Changed(name) {
			err = errors.Join(err, fmt.Errorf("--%s is for a run on this computer: leave it out with --web", name))
		}
	}
	ending := strings.ToLower(filepath.Ext(f.output))
	if _, missing := os.Stat(f.output); missing == nil && ending != ".html" && ending != ".htm" {
		err = errors.Join(err, fmt.Errorf("a page would replace %s: name a .html file", f.output))
	}
	return err
}

func (f *simFlags) writePage(cmd *cobra.Command, tree source.Tree, name, title string, firmware *build.Firmware) error {
	page, err := simpage.HTML(cmd.Context(), tree, title, f.setup, firmware)
	if err != nil {
		return err
	}
	output := cmp.Or(f.output, strings.TrimSuffix(name, filepath.Ext(name))+"-"+f.setup.Rig.Name+".html")
	if err := atomicfile.Write(output, page); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "wrote %s (%d KB): open it in a browser, or put it on any web server\n", output, (len(page)+999)/1000)
	return err
}
