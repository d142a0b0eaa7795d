// Package starter makes the folder of a new game. Its templates, pixel and
// char, are real packages, so they are compiled, tested and linted with the rest.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/cli/gamedir"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/rig"
)

var (
	//go:embed pixel char
	templates embed.FS
	//go:embed README.md.txt
	readme string
)

// Template is a game to start from.
type Template struct {
	// Screen is what it draws on, and the name of its folder here.
	Screen string
	// Rig is the one that the README names. Until For sets it, it is the smallest that the game runs on.
	Rig rig.Rig
	// rigText is the rig's file, if the game's folder is to have a copy.
	rigText []byte
	// layout is the one that the desktop opens in, if that is not the first.
	layout device.Layout
	story  string
	// showsTitle is set if the title is drawn in the kit's fonts, which lack some characters.
	showsTitle bool
}

var all = []Template{
	{Screen: "pixel", Rig: rig.UnoTFT, story: "Catch the falling stars. Steer with a finger, the mouse or the arrows, or turn round with Space."},
	{Screen: "char", Rig: rig.UnoLCD, story: "Dodge the rocks and collect the gems. Space, the button or a tap changes lane.", showsTitle: true},
}

// Screens returns the templates' names.
func Screens() []string {
	var names []string
	for _, t := range all {
		names = append(names, t.Screen)
	}
	return names
}

// Find looks a template up by its screen.
func Find(screen string) (Template, error) {
	i, err := suggest.Find("screen", screen, Screens())
	return all[i], err
}

// Create makes a game in dir, which is empty or does not exist yet, and
// returns the game's name. If it fails, it leaves dir as it was.
func (t Template) Create(dir string, tree source.Tree) (name string, err error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	info, statErr := os.Stat(dir)
	if statErr == nil && !info.IsDir() {
		return "", fmt.Errorf("%s is a file: name a new folder for the game", dir)
	}
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return "", fmt.Errorf("%s is not empty (it has %s): name a new folder for the game", dir, entries[0].Name())
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("cannot make a game in %s: %w", dir, err)
	}
	name = nameFor(filepath.Base(absolute))
	files, err := t.files(tree, name, t.titleFor(filepath.Base(absolute), name))
	if err != nil {
		return "", err
	}
	if err := files.WriteTo(dir); err != nil {
		remove(dir, files)
		if statErr != nil {
			_ = os.Remove(dir)
		}
		return "", fmt.Errorf("cannot make a game in %s: %w", dir, err)
	}
	return name, nil
}

func (t Template) files(tree source.Tree, name, title string) (gamedir.Files, error) {
	kit, err := gamedir.NewKit(tree)
	if err != nil {
		return nil, err
	}
	files, err := kit.ModuleFiles(name)
	if err != nil {
		return nil, err
	}
	for file, content := range kit.Files {
		files[path.Join(gamedir.KitFolder, file)] = content
	}
	err = fs.WalkDir(templates, t.Screen, func(file string, entry fs.DirEntry, err error) error {
		// The golden pictures stay here, since they would fail at a beginner's first change.
		golden := path.Base(file) == "golden_test.go" || path.Base(path.Dir(file)) == "testdata"
		if err == nil && !entry.IsDir() && !golden {
			files[strings.TrimPrefix(file, t.Screen+"/")], err = templates.ReadFile(file)
		}
		return err
	})
	files["main.go"] = bytes.Replace(files["main.go"], []byte(`Name: "starter", Title: "Starter"`),
		[]byte("Name: "+strconv.Quote(name)+", Title: "+strconv.Quote(title)), 1)
	files["README.md"] = []byte(strings.NewReplacer("{title}", title, "{name}", name, "{story}", t.story, "{rig}", t.Rig.Argument()).Replace(readme))
	files["main.go"] = withFirstLayout(files["main.go"], t.layout)
	if t.Rig.File != "" {
		files[t.Rig.File] = t.rigText
	}
	return files, err
}

func remove(dir string, files gamedir.Files) {
	for name := range files {
		top, _, _ := strings.Cut(name, "/")
		_ = os.RemoveAll(filepath.Join(dir, top))
	}
}
