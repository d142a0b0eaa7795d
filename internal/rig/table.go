package rig

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/pocketcade/pocketcade/internal/base/suggest"
)

// entry is a key of a TOML file, with its line. It holds a value, or is a table of more entries.
type entry struct {
	key      string // in lower case
	line     int    // 0 if it comes from the base rig
	kind     unstable.Kind
	text     string // an integer's is in decimal
	spelling string // as in the file
	entries  []*entry
}

// lineError is a mistake in a rig file.
type lineError struct {
	line int
	error
}

func (e *entry) errorf(format string, args ...any) error {
	return lineError{e.line, fmt.Errorf(format, args...)}
}

// get returns nil if there is no such key, or no such table.
func (e *entry) get(key string) *entry {
	if e != nil {
		for _, child := range e.entries {
			if child.key == key {
				return child
			}
		}
	}
	return nil
}

func (e *entry) isEmpty() bool { return e == nil || len(e.entries) == 0 }

// inFile is nil for an entry that comes from the base.
func (e *entry) inFile() *entry {
	if e.line == 0 {
		return nil
	}
	return e
}

// number returns a whole number within limits, or the usual one if there is no such entry.
func (e *entry) number(least, most, usual int) (int, error) {
	if e == nil {
		return usual, nil
	}
	n, err := strconv.ParseInt(strings.TrimSpace(e.text), 0, 16)
	if err != nil || int(n) < least || int(n) > most {
		return usual, e.errorf("%s is a whole number from %d to %d", e.key, least, most)
	}
	return int(n), nil
}

// truth is false if there is no such entry.
func (e *entry) truth() (bool, error) {
	if e != nil && e.kind != unstable.Bool {
		return false, e.errorf("%s is true or false, with no quotes", e.key)
	}
	return e != nil && e.text == "true", nil
}

// strayKeys are what people write that no near miss explains, each after the name of its table.
var strayKeys = map[string]string{
	".lcd": "the table is [display]", ".buzzer": "the table is [piezo]", ".speaker": "the table is [piezo]", ".sound": "the table is [piezo]",
	"display.rs": "the display's pins go in pins = { rs = 12, ... }",
	"pins.en":    "did you mean e?", "pins.enable": "did you mean e?", "pins.vo": "did you mean v0, with a zero?",
	".joystick": "the table is [stick]", ".oled": "the table is [display]", ".tft": "the table is [display]",
	"display.cs": "the display's pins go in pins = { cs = 10, ... }", "display.tab": "did you mean variant?",
	"pins.a0": "write dc for the pin that is marked A0 on the display", "pins.res": "did you mean rst?", "pins.reset": "did you mean rst?",
	"pins.sda": onTheBus, "pins.scl": onTheBus, "pins.din": onTheBus, "pins.clk": onTheBus, "pins.miso": onTheBus,
	"pins.led": backlight, "pins.bl": backlight, "pins.blk": backlight,
	"stick.sw": "the stick's switch is a button: put it in [buttons]", "buttons.start": "did you mean pause?",
}

const (
	onTheBus  = "the clock and data lines have fixed pins on the board, so leave them out; 'pocketcade wiring' shows where"
	hexAdvice = "a hexadecimal number starts with 0x: write 0x"
	backlight = "the backlight is wired to the power supply, so leave it out; 'pocketcade wiring' shows how"
)

// allow refuses an entry that is not a table of only these keys.
func (e *entry) allow(keys ...string) error {
	if e == nil {
		return nil
	}
	if e.kind != unstable.Table {
		return e.errorf("%s is a table: write %[1]s = { %s = ... }", e.key, keys[0])
	}
	for _, child := range e.entries {
		if slices.Contains(keys, child.key) {
			continue
		}
		if e.key != "" && slices.Contains(topKeys, child.key) && child.kind != unstable.Table {
			return child.errorf("%s is inside [%s] here: move it above the first table", child.key, e.key)
		}
		if advice, known := strayKeys[e.key+"."+child.key]; known {
			return child.errorf("unknown key %q: %s", child.key, advice)
		}
		_, err := suggest.Find(strings.TrimSpace(e.key+" key"), clip(child.key), keys)
		return lineError{child.line, err}
	}
	return nil
}

// choose returns the place of the entry's value among names.
func (e *entry) choose(what string, names []string) (int, error) {
	if e.kind != unstable.String {
		return 0, e.errorf("%s is a name in quotes, such as %q", e.key, names[0])
	}
	i, err := suggest.Find(what, clip(strings.TrimSpace(e.text)), names)
	if err != nil {
		return 0, lineError{e.line, err}
	}
	return i, nil
}

// clip keeps a long mistake out of its message.
func clip(text string) string { return fmt.Sprintf("%.40s", text) }

// readTables returns the whole of a TOML file as one table.
func readTables(text []byte) (*entry, error) {
	// Only the decoder checks all of TOML's rules, and only the parser knows the lines.
	if err := toml.Unmarshal(text, &struct{}{}); err != nil {
		return nil, explainSyntax(text, err)
	}
	var parser unstable.Parser
	parser.Reset(text)
	root := &entry{kind: unstable.Table}
	for table := root; parser.NextExpression(); {
		var err error
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			_, err = table.add(&parser, node)
		} else {
			table, err = root.add(&parser, node)
		}
		if err != nil {
			return nil, err
		}
	}
	return root, parser.Error()
}

// add puts a table's header, or a key and its value, into the table.
func (e *entry) add(parser *unstable.Parser, node *unstable.Node) (*entry, error) {
	for keys := node.Key(); keys.Next(); {
		key, line := strings.ToLower(string(keys.Node().Data)), parser.Shape(keys.Node().Raw).Start.Line
		child := e.get(key)
		if child == nil {
			child = &entry{key: key, line: line, kind: unstable.Table}
			e.entries = append(e.entries, child)
		} else if child.kind != unstable.Table || node.Kind == unstable.KeyValue && keys.IsLast() {
			return nil, lineError{line, fmt.Errorf("%q is given twice, first on line %d", clip(key), child.line)}
		}
		e = child
	}
	switch {
	case node.Kind == unstable.ArrayTable:
		return nil, e.errorf("a table's name has single brackets")
	case node.Kind == unstable.Table:
	case node.Value().Kind == unstable.InlineTable:
		for children := node.Value().Children(); children.Next(); {
			if _, err := e.add(parser, children.Node()); err != nil {
				return nil, err
			}
		}
	default:
		e.kind, e.text = node.Value().Kind, string(node.Value().Data)
		e.spelling = e.text
		if number, err := strconv.ParseInt(e.text, 0, 64); e.kind == unstable.Integer && err == nil {
			e.text = strconv.FormatInt(number, 10)
		}
	}
	return e, nil
}

var (
	bareName = regexp.MustCompile(`=\s*([A-Za-z][\w-]{0,39})\s*([,}#]|$)`)
	bareHex  = regexp.MustCompile(`(?i)address\s*=\s*(?:0x)?([0-7][0-9a-f])h?\s*([,}#]|$)`)
)

func explainSyntax(text []byte, err error) error {
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	number, _ := syntax.Position()
	line := strings.Split(string(text), "\n")[number-1]
	cause := fmt.Sprintf("this is not TOML: %.200q", strings.TrimPrefix(syntax.Error(), "toml: "))
	if code, _, _ := strings.Cut(line, "#"); strings.Contains(code, "\u00a0") {
		cause = "this line has a no-break space, as text copied from a web page often does: type its spaces again"
	} else if strings.Contains(strings.TrimSuffix(line, "\r"), "\r") {
		cause = "the lines end with CR alone: save the file with LF or CRLF line endings"
	} else if name := bareName.FindStringSubmatch(line); name != nil {
		cause = fmt.Sprintf("a name needs quotes: write %q", name[1])
	} else if digits := bareHex.FindStringSubmatch(line); digits != nil {
		cause = hexAdvice + strings.ToLower(digits[1])
	} else if strings.Contains(line, "//") || strings.Contains(line, ";") {
		cause = "a comment starts with #, and a line has no semicolon"
	} else if strings.ContainsAny(line, "“”‘’") {
		cause = `these quotes are curly: type plain ones, as in "uno"`
	}
	return lineError{number, errors.New(cause)}
}
