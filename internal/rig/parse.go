package rig

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// version is the newest format of rig file, and what a file that gives none has.
const version = 1

var topKeys = []string{"version", "base", "board", "display", "touch", "buttons", "stick", "keypad", "piezo", "autoplay"}

// Parse reads the text of the rig file at path. Its error has the file, the line and the cause.
func Parse(path string, text []byte) (Rig, error) {
	name := filepath.Base(path)
	p := parser{Rig: Rig{Name: strings.TrimSuffix(name, filepath.Ext(name)), File: path}, users: map[Pin]user{}}
	err := p.parse(infile.Text(text))
	if mistake, ok := errors.AsType[lineError](err); ok {
		// What the base gives is wrong only on another board.
		return Rig{}, fmt.Errorf("%s:%d: %w", path, cmp.Or(mistake.line, p.boardLine, 1), mistake.error)
	} else if err != nil {
		return Rig{}, fmt.Errorf("%s: %w", path, err)
	}
	return p.Rig, nil
}

type parser struct {
	Rig
	boardLine int
	users     map[Pin]user
}

func (p *parser) parse(text []byte) error {
	if line, err := infile.CheckText(text); err != nil {
		return lineError{line, err}
	}
	root, err := readTables(text)
	if err != nil {
		return err
	}
	if given := root.get("version"); given != nil && (given.kind != unstable.Integer || given.text != strconv.Itoa(version)) {
		return given.errorf("this Pocketcade reads rig files of version %d: update it, or write version = %[1]d", version)
	}
	if err := root.allow(topKeys...); err != nil {
		return err
	}
	for _, step := range []func(*entry) error{inherit, p.chooseBoard, p.fitDisplay, p.fitTouch, p.fitButtons, p.fitStick, p.fitKeypad, p.fitOutputs, p.checkControls} {
		if err := step(root); err != nil {
			return err
		}
	}
	return nil
}

// inherit adds what the base has and the file does not.
func inherit(root *entry) error {
	base := root.get("base")
	if base == nil {
		return nil
	}
	i, err := base.choose("base rig", Names())
	if err != nil {
		return err
	}
	inherited, err := readTables(Source(shippedNames[i]))
	if err != nil {
		return err
	}
	inherited.forgetLines()
	for _, given := range inherited.entries {
		if root.get(given.key) == nil {
			root.entries = append(root.entries, given)
		}
	}
	return nil
}

func (e *entry) forgetLines() {
	e.line = 0
	for _, child := range e.entries {
		child.forgetLines()
	}
}

// otherChip matches the newer boards that share an older one's name.
var otherChip = regexp.MustCompile(`r4|every|33|esp|rp2040|wifi`)

func (p *parser) chooseBoard(root *entry) error {
	var keys []string
	for _, board := range Boards() {
		keys = append(keys, board.Key)
	}
	board := root.get("board")
	if board == nil {
		// A key below a table's header belongs to that table.
		for _, table := range root.entries {
			if stray := cmp.Or(table.get("board"), table.get("base")); stray != nil {
				return stray.errorf("%s is inside [%s] here: move it above the first table", stray.key, table.key)
			}
		}
		return root.errorf(`there is no board: start the file with a line such as board = "uno" (the boards are %s)`, strings.Join(keys, ", "))
	}
	if name := strings.ToLower(board.text); slices.Contains(shippedNames, name) && !slices.Contains(keys, name) {
		return board.errorf("%s is a rig, not a board: write base = %[1]q", name)
	} else if otherChip.MatchString(name) {
		return board.errorf("%q has another chip, which Pocketcade does not support: the boards are the classic %s", clip(name), strings.Join(keys, ", "))
	}
	i, err := board.choose("board", keys)
	p.Board, p.boardLine = Boards()[i], board.line
	return err
}
