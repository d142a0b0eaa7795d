package starter

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
)

func TestEveryFolderGivesAValidNameOfItsOwn(t *testing.T) {
	folderOf := map[string]string{}
	// A name that ends in "-" here goes on with a checksum.
	for folder, want := range map[string]string{
		"pong": "pong", "My Game!": "my-game", "Café_2": "cafe_2", "--x--": "x", "2048": "2048",
		"Flappy": "my-flappy", "aux": "my-aux", "v2": "my-v2",
		"моя игра 1": "game-", "твоя игра 1": "game-", "...": "game-", "pong 游戏": "pong-",
		"a very long name for a game": "a-very-long-", "a very long name for a toy": "a-very-long-",
	} {
		name := nameFor(folder)
		if err := gameinfo.CheckName(name); err != nil || folderOf[name] != "" ||
			!strings.HasPrefix(name, want) || (name == want) == strings.HasSuffix(want, "-") {
			t.Errorf("%q gave %q, want %q (%v; also from %q)", folder, name, want, err, folderOf[name])
		}
		folderOf[name] = folder
	}
}

var smallKit = fstest.MapFS{
	"LICENSE": {}, "game/game.go": {Data: []byte("package game")},
}

func TestTheFolderNamesTheGame(t *testing.T) {
	for _, test := range []struct{ screen, folder, want string }{
		{"pixel", "Café", `Name: "cafe", Title: "Café"`},
		{"char", "Café", `Name: "cafe", Title: "Café"`},
		{"char", "Café ☕", `Name: "cafe", Title: "cafe"`},
		{"char", "Big Race", `Name: "big-race", Title: "Big Race"`},
	} {
		dir := filepath.Join(t.TempDir(), test.folder)
		template, _ := Find(test.screen)
		if _, err := template.Create(dir, source.New(smallKit)); err != nil {
			t.Fatal(err)
		}
		if code, _ := os.ReadFile(filepath.Join(dir, "main.go")); !strings.Contains(string(code), test.want) {
			t.Errorf("%s in %s lacks %s", test.screen, test.folder, test.want)
		}
	}
}

func TestAFailureLeavesNothingBehind(t *testing.T) {
	// No system takes a name so long, so this fails while the files are being written.
	brokenKit := fstest.MapFS{"LICENSE": {}, "game/" + strings.Repeat("a", 300) + ".go": smallKit["game/game.go"]}
	parent := t.TempDir()
	for _, dir := range []string{parent, filepath.Join(parent, "new")} {
		_, err := all[0].Create(dir, source.New(brokenKit))
		if left, readErr := os.ReadDir(parent); err == nil || readErr != nil || len(left) != 0 {
			t.Errorf("%s: %v, leaving %v (%v)", dir, err, left, readErr)
		}
	}
}
