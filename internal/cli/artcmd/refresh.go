package artcmd

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
)

// Refresh is the art command as if it were run in dir, but it does nothing if its output is up to date.
func Refresh(dir string, args []string, stdout, stderr io.Writer) error {
	var flags Flags
	set := pflag.NewFlagSet("art", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	flags.AddTo(set)
	if err := set.Parse(args); err != nil {
		return err
	}
	inDir := func(paths ...string) (joined []string) {
		for _, path := range paths {
			if !filepath.IsAbs(path) {
				path = filepath.Join(dir, path)
			}
			joined = append(joined, path)
		}
		return joined
	}
	flags.output, flags.charsFrom = inDir(flags.output)[0], inDir(flags.charsFrom...)
	assets, code, err := flags.convert(inDir(set.Args()...))
	if old, _ := os.ReadFile(flags.output); err != nil || bytes.Equal(old, code) {
		return err
	}
	if err := atomicfile.Write(flags.output, code); err != nil {
		return err
	}
	return printArtCosts(stdout, stderr, assets, flags.output)
}
