package workspace

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func TestAWorkspaceIsLeftOutOnlyIfTheGameCannotBeBuiltInIt(t *testing.T) {
	root := t.TempDir()
	write := func(name, content string) {
		expect.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o755))
		expect.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(content), 0o644))
	}
	const ownKit = "replace " + source.Module + " => ./kit\n"
	write("a/go.mod", "module a\n"+ownKit)
	write("b/go.mod", "module b\n"+ownKit)
	write("library/go.mod", "module library\n")
	write("checkout/go.mod", "module "+source.Module+"\n")
	for _, test := range []struct {
		work, variable string
		inTheWay       bool
	}{
		{"use ./library", "", true},
		{"use ./library", "off", false},
		{"use ./library", filepath.Join(root, "go.work"), true},
		{"use ./a\r\nuse ./library", "", false},
		{"use ./a\nuse ./b", "", true},
		{"use ./a\nuse ./b\nuse ./checkout", "", false},
		{"use ./a\nuse ./b\nreplace " + source.Module + " => ./b/kit", "", false},
	} {
		write("go.work", test.work+"\n")
		t.Setenv("GOWORK", test.variable)
		if got := Obstacle(filepath.Join(root, "a", "levels")); (got != "") != test.inTheWay {
			t.Errorf("%q with GOWORK=%s: the obstacle is %q", test.work, test.variable, got)
		}
	}
}
