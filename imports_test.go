package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/test/docpage"
)

// layers is the table in docs/architecture.md. A package is in the row with the longest name that it starts with.
var layers = []struct{ name, packages, job string }{
	{"Commands", ". scripts internal/cli", "Reads the flags and prints the messages, with one file for each command. It also has the list of shipped games, the templates of `new`, and `bench`."},
	{"Dev", "internal/dev", "Serves the page of `dev`. It watches a game's folder, rebuilds the game, and measures it on a rig."},
	{"Games", "games examples run gametest", "Holds the games, and the ways to run and test one. In a shipped game, `rules.go` does no drawing, and `view.go` turns the state into items. Build tags choose whether `run` uses the desktop, a browser or a board."},
	{"Simulator", "internal/sim", "Simulates the chip and the parts, and wires them together as a rig says. It plays that board, compares it with the desktop, or puts it in a web page."},
	{"Art", "internal/art", "Turns pictures, maps, fonts and tunes into Go source."},
	{"Building", "internal/build", "Turns a game into firmware, a program or a web page, and uploads firmware. It looks after TinyGo, the module's source and the cache."},
	{"Hosts", "internal/host", "Runs a game in a window, a terminal or a browser, or with no screen. It also has sound, replays and saves."},
	{"Rigs", "internal/rig", "Describes the boards, reads and checks rig files, and writes the wiring guide."},
	{"Firmware", "internal/firmware", "Starts a board and times its ticks. It has the drivers for the chip, the buses, the displays, the controls and the EEPROM."},
	{"Loop", "internal/engine/loop internal/engine/lcdview internal/engine/gameinfo internal/engine/record", "Handles input, pausing, tones and saving, in the same way everywhere."},
	{"Screens", "scene charlcd", "Gives a game something to draw on: a scene of pixels, or a character LCD."},
	{"Painter", "internal/engine", "Turns the changed areas of a scene into pixels (`paint`) for a display (`panel`). The built-in fonts are in `font`."},
	{"Game", "game flash internal/engine/device internal/engine/music internal/engine/room", "Defines a game, its input and the device that it runs on. It also reads data from flash, plays tunes, and lets games share RAM."},
	{"Base", "internal/base internal/engine/arith internal/engine/flashword internal/engine/message internal/engine/pool internal/firmware/wired", "Has small helpers. They read files up to a size limit, write a file completely or not at all, suggest a name for a misspelt one, and run programs. Others give a board fast arithmetic, messages without `fmt`, strings and numbers in flash, and the rig's pins as constants."},
}

// layerOf returns a package's row, or -1.
func layerOf(folder string) int {
	for ; ; folder = path.Dir(folder) {
		for row, layer := range layers {
			if slices.Contains(strings.Fields(layer.packages), folder) {
				return row
			}
		}
		if !strings.Contains(folder, "/") {
			return -1
		}
	}
}

// onBoard is the packages that reach a board.
const onBoard = `game|scene|charlcd|flash|games/\w+|internal/engine/(arith|device|flashword|font|lcdrom|lcdview|loop|music|paint|panel|pool|record|room)|internal/firmware(/.*)?`

// Each rule says what the files that it matches may import. This module's packages go without the module's name.
var importRules = []struct{ says, files, mayImport string }{
	{"rules know no drawing", `games/(\w+/rules|snake/(board|body|cellset)|tictactoe/(computer|search))\.go`, `game|flash|math/bits`},
	{"a game uses only what anyone's game can", `(games|examples)/.*|internal/cli/starter/\w+/.*`, `game|scene|charlcd|flash|run|games/\w+|examples/.*|math/bits`},
	{"what a game sees knows no host, driver or engine", `game/.*`, `internal/engine/(arith|device|music|room)`},
	{"a screen knows no game and no host", `(scene|charlcd)/.*`, `game|flash|internal/engine/(arith|font|lcdrom|paint|panel|pool)|unsafe|sync`},
	{"a driver knows no game", `internal/firmware/(mcu|bus|display|input|piezo)/.*`, `flash|charlcd|internal/engine/(arith|flashword|panel)|internal/firmware/(mcu|bus|display|input)/\w+|internal/firmware/(wired|settings)|unsafe|C|device/avr|machine|runtime/\w+`},
}

type sourceFile struct {
	name    string
	imports []string
	own     []string // those of them that are in this module
	desktop bool     // it is built only when the baremetal tag is off
}

func sourceFiles(t *testing.T) (files []sourceFile) {
	t.Helper()
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return err
		}
		file := sourceFile{name: filepath.ToSlash(name)}
		file.desktop = len(parsed.Comments) > 0 && strings.HasPrefix(parsed.Comments[0].List[0].Text, "//go:build !baremetal")
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			imported, own := strings.CutPrefix(imported, source.Module+"/")
			if file.imports = append(file.imports, imported); own {
				file.own = append(file.own, imported)
			}
		}
		files = append(files, file)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func matches(pattern, s string) bool { return regexp.MustCompile(`^(` + pattern + `)$`).MatchString(s) }

func TestImportsRunDownTheLayers(t *testing.T) {
	for _, file := range sourceFiles(t) {
		folder := path.Dir(file.name)
		if strings.HasPrefix(folder, "internal/test/") {
			continue
		}
		if layerOf(folder) < 0 {
			t.Errorf("%s is in no layer", folder)
		}
		for _, imported := range file.own {
			if layerOf(imported) < layerOf(folder) {
				t.Errorf("%s imports %s, which is not in its layer or a lower one", file.name, imported)
			}
		}
	}
	table := "| Layer | Folders | Job |\n|---|---|---|\n"
	for _, layer := range layers {
		table += fmt.Sprintf("| %s | `%s` | %s |\n", layer.name, strings.ReplaceAll(layer.packages, " ", "`, `"), layer.job)
	}
	docpage.Block(t, "architecture.md", "layers", table)
}

func TestSomeFilesImportLessStill(t *testing.T) {
	files := sourceFiles(t)
	for _, rule := range importRules {
		seen := 0
		for _, file := range files {
			if !matches(rule.files, file.name) {
				continue
			}
			seen++
			for _, imported := range file.imports {
				if !matches(rule.mayImport, imported) {
					t.Errorf("%s imports %s, but %s", file.name, imported, rule.says)
				}
			}
		}
		if seen == 0 {
			t.Errorf("no file is held to the rule that %s", rule.says)
		}
	}
}

func TestModelsOfPartsShareNoCodeWithTheirDrivers(t *testing.T) {
	for _, file := range sourceFiles(t) {
		for _, imported := range file.imports {
			if strings.HasPrefix(file.name, "internal/sim/") && !matches(`internal/sim/(play|check)/.*`, file.name) && imported != "internal/firmware/settings" && matches(onBoard, imported) {
				t.Errorf("%s imports %s", file.name, imported)
			}
		}
	}
}

func TestCodeThatReachesABoardImportsNothingThatABoardLacks(t *testing.T) {
	for _, file := range sourceFiles(t) {
		if file.desktop || !matches(onBoard, path.Dir(file.name)) {
			continue
		}
		for _, imported := range file.imports {
			if !matches(onBoard+`|unsafe|C|math/bits|device/avr|machine|runtime/(volatile|interrupt)`, imported) {
				t.Errorf("%s imports %s", file.name, imported)
			}
		}
	}
}
