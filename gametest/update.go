package gametest

import (
	"flag"
	"os"
	"slices"
	"strings"
)

const updateUsage = "write gametest's golden pictures anew"

var updatePictures = flag.Bool("gametest.update", false, updateUsage)

// A flag can be declared only once, and a test's own -update is declared after this package has started.
// So the choice waits until the flags are parsed: an argument is put before the others, and
// parsing it declares -update if nothing else has. Other flag libraries skip a name that starts with "test.".
func init() {
	const first = "test.gametest"
	args := os.Args
	flag.BoolFunc(first, "used by gametest itself", func(string) error {
		os.Args = args
		if flag.Lookup("update") == nil {
			flag.Bool("update", false, updateUsage)
		}
		return nil
	})
	// A test's program may also be run as some other command, whose arguments must be left alone.
	if slices.ContainsFunc(args, isTestFlag) {
		os.Args = slices.Concat(args[:1], []string{"-" + first}, args[1:])
	}
}

func isTestFlag(arg string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
	return strings.HasPrefix(arg, "-") && (name == "update" || strings.HasPrefix(name, "test."))
}

func updating() bool {
	shared := flag.Lookup("update")
	return *updatePictures || shared != nil && shared.Value.String() == "true"
}
