package gamedir

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func TestAKitHasWhatThePublicPackagesReachUnderAnyTag(t *testing.T) {
	imports := func(dir string) string { return "package p\nimport _ \"" + source.Module + "/" + dir + "\"\n" }
	tree := fstest.MapFS{}
	for name, content := range map[string]string{
		"LICENSE": "", "main.go": imports("internal/commands"), "internal/commands/a.go": "package p",
		kitProgram + "/main.go": imports("internal/art"), "internal/art/a.go": "package p",
		"run/board.go": "//go:build baremetal\n\n" + imports("internal/driver"), "run/run_test.go": imports("internal/commands"),
		"internal/driver/a_windows.go": imports("run") + "//go:embed rigs/*.toml page\nvar files embed.FS\n", "internal/driver/bus.h": "",
		"internal/driver/rigs/a.toml": "", "internal/driver/rigs/notes.txt": "", "internal/driver/page/deep/a.js": "", "internal/driver/unused/a.go": "package p",
		"games/snake/game.go": "package p", "games/snake/art/head.png": "", "games/snake/sample.replay": "", source.MolesArt: "",
	} {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	kit, err := NewKit(source.New(tree))
	expect.NoError(t, err)
	want := []string{
		"LICENSE", "games/snake/game.go", "go.mod", "go.sum", "internal/art/a.go", "internal/driver/a_windows.go", "internal/driver/bus.h",
		"internal/driver/page/deep/a.js", "internal/driver/rigs/a.toml", "main.go", "run/board.go", stampFile,
	}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(kit.Files))); diff != "" || string(kit.Files["main.go"]) != imports("internal/art") {
		t.Errorf("%s\nmain.go is %s", diff, kit.Files["main.go"])
	}
}
