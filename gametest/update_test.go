package gametest

import (
	"flag"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// The test runs its own program again, with this variable saying who declares -update.
const declarer = "GAMETEST_DECLARER"

// Variables are set before any init function runs, and this file's init runs after update.go's.
var ownUpdate = declareIf("before")

func init() {
	if late := declareIf("after"); late != nil {
		ownUpdate = late
	}
}

func declareIf(when string) *bool {
	if os.Getenv(declarer) != when {
		return nil
	}
	return flag.Bool("update", false, "the test's own")
}

func setFlag(t *testing.T, name, value string) {
	t.Helper()
	f := flag.Lookup(name)
	if f == nil {
		t.Fatalf("there is no flag -%s", name)
	}
	was := f.Value.String()
	t.Cleanup(func() { _ = f.Value.Set(was) })
	if err := f.Value.Set(value); err != nil {
		t.Fatal(err)
	}
}

func TestUpdateIsSharedWithATestsOwnFlag(t *testing.T) {
	if os.Getenv(declarer) != "" {
		t.Logf("pictures %v, own %v, arguments %v", updating(), ownUpdate != nil && *ownUpdate, !slices.Contains(os.Args, "-test.gametest"))
		return
	}
	for _, test := range []struct{ declared, flag, want string }{
		{"never", "-update", "pictures true, own false"},
		{"never", "-update=false", "pictures false, own false"},
		{"before", "-update", "pictures true, own true"},
		{"after", "--update", "pictures true, own true"},
		{"after", "-test.short", "pictures false, own false"},
		{"after", "-gametest.update", "pictures true, own false"},
	} {
		cmd := exec.Command(os.Args[0], test.flag, "-test.v", "-test.run="+t.Name())
		cmd.Env = append(cmd.Environ(), declarer+"="+test.declared)
		if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), test.want+", arguments true") {
			t.Errorf("declared %s, with %s: %v, want %s:\n%s", test.declared, test.flag, err, test.want, output)
		}
	}
}
