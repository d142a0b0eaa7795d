package artcmd

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"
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
	result, err := flags.convert(inDir(set.Args()...))
	if old, _ := os.ReadFile(flags.output); err != nil || bytes.Equal(old, result.source) {
		return err
	}
	return result.write(flags.output, stdout, stderr)
}
