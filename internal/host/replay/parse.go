package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

const (
	maxWords = 4 // "20 touch 160 120"
	// maxSaves is as many games as the player's save can hold.
	maxSaves = 4096
)

var (
	headings = []string{"game", "seed", "save"}
	actions  = []string{"press", "release", "touch", "lift", "end"}

	errNotAReplay = fmt.Errorf("this is not a replay: the first line must be 'pocketcade replay %d'", Version)
)

type parser struct {
	replay  Replay
	started bool
	tick    uint32 // of the last event
	ended   bool
}

func (p *parser) line(words []string) error {
	switch first := words[0][0]; {
	case !p.started:
		p.started = true
		return checkVersion(words)
	case p.ended:
		return errors.New("this line comes after the 'end' line: move 'end' to the bottom")
	case '0' <= first && first <= '9' || first == '-' || first == '+':
		return p.event(words)
	default:
		return p.heading(words)
	}
}

func checkVersion(words []string) error {
	if len(words) != 3 || words[0] != "pocketcade" || words[1] != "replay" {
		return errNotAReplay
	}
	switch version, err := strconv.ParseUint(words[2], 10, 32); {
	case err != nil || version == 0:
		return errNotAReplay
	case version > Version:
		return fmt.Errorf("the replay is version %d, and this Pocketcade reads version %d: update Pocketcade", version, Version)
	}
	return nil
}

func (p *parser) heading(words []string) (err error) {
	if _, err := lookUp("action", words[0], actions); err == nil {
		return fmt.Errorf("'%s' needs a tick in front of it, as in '%d %[1]s'", words[0], max(p.tick, 1))
	}
	if _, err := lookUp("line", words[0], headings); err != nil {
		return err
	}
	if p.tick != 0 {
		return fmt.Errorf("the '%s' line must come before the first event", words[0])
	}
	switch r := &p.replay; {
	case words[0] == "save":
		return p.save(words)
	case words[0] == "game" && r.Game != "", words[0] == "seed" && r.Seed != 0:
		return fmt.Errorf("this is a second '%s' line: keep one", words[0])
	case len(words) != 2:
		return fmt.Errorf("'%s' takes one value, as in 'game flappy' and 'seed 1'", words[0])
	case words[0] == "game":
		r.Game = strings.Clone(words[1])
		return gameinfo.CheckName(r.Game)
	default:
		r.Seed, err = number("seed", words[1], 1, game.MaxSeed)
		return err
	}
}

func (p *parser) save(words []string) error {
	if len(words) != 3 {
		return errors.New("'save' takes a game's name and its save, as in 'save flappy 0000000c'")
	}
	name, saves := strings.Clone(words[1]), p.replay.Saves
	if err := gameinfo.CheckName(name); err != nil {
		return err
	}
	if _, twice := saves[name]; twice {
		return fmt.Errorf("this is a second save for %s: keep one", name)
	}
	if len(saves) == maxSaves {
		return fmt.Errorf("there are more than %d saves, the limit for a replay", maxSaves)
	}
	stored, err := decodeRecord(words[2])
	if err != nil {
		return err
	}
	if saves == nil {
		p.replay.Saves = record.Memory{}
	}
	p.replay.Saves[name] = stored
	return nil
}

func (p *parser) event(words []string) error {
	if err := p.checkHeadings(); err != nil {
		return err
	}
	ending, first := len(words) > 1 && words[1] == "end", uint32(1)
	if ending {
		first = 0 // a replay of no ticks shows the first screen
	}
	tick, err := number("tick", words[0], first, MaxTick)
	switch {
	case err != nil:
		return err
	case tick < p.tick:
		return fmt.Errorf("tick %d comes after tick %d: put the lines in order of their ticks", tick, p.tick)
	case len(words) == 1:
		return fmt.Errorf("tick %d has no action: add press, release, touch, lift or end", tick)
	}
	p.tick = tick
	if ending {
		p.replay.End, p.ended = tick, true
		return nothingAfter("end", words[2:])
	}
	event, err := parseAction(words[1], words[2:])
	p.replay.Events.Add(tick, event)
	return err
}

func parseAction(action string, values []string) (loop.Event, error) {
	switch action {
	case "press":
		return parseKey(loop.EventPress, action, values)
	case "release":
		return parseKey(loop.EventRelease, action, values)
	case "touch":
		return parseTouch(values)
	case "lift":
		return loop.Event{Kind: loop.EventLift}, nothingAfter(action, values)
	}
	_, err := lookUp("action", action, actions)
	return loop.Event{}, err
}

func parseKey(kind loop.EventKind, action string, values []string) (loop.Event, error) {
	if len(values) != 1 {
		return loop.Event{}, fmt.Errorf("'%s' takes one button, as in '%[1]s a': give each its own line", action)
	}
	bit, err := lookUp("button", values[0], keyNames)
	return loop.Event{Kind: kind, Key: 1 << bit}, err
}

func parseTouch(values []string) (loop.Event, error) {
	if len(values) != 2 {
		return loop.Event{}, errors.New("'touch' takes x and y, as in 'touch 160 120'")
	}
	x, err := number("x", values[0], 0, panel.Width-1)
	if err != nil {
		return loop.Event{}, err
	}
	y, err := number("y", values[1], 0, panel.Height-1)
	return loop.Event{Kind: loop.EventTouch, X: int16(x), Y: int16(y)}, err
}

func nothingAfter(action string, values []string) error {
	if len(values) != 0 {
		return fmt.Errorf("'%s' takes nothing after it, but has %.40q: start a comment with #", action, values[0])
	}
	return nil
}

func number(what, word string, least, most uint32) (uint32, error) {
	n, err := strconv.ParseUint(word, 10, 32)
	if err != nil || uint32(n) < least || uint32(n) > most {
		return 0, fmt.Errorf("%s %.40q must be a whole number from %d to %d, in digits only", what, word, least, most)
	}
	return uint32(n), nil
}

// lookUp keeps a word of any length out of the error.
func lookUp(kind, word string, names []string) (int, error) {
	const longest = 40
	return suggest.Find(kind, word[:min(len(word), longest)], names)
}

func (p *parser) checkHeadings() error {
	switch {
	case p.replay.Game == "":
		return errors.New("the game is not named: add a line such as 'game flappy' before the first event")
	case p.replay.Seed == 0:
		return errors.New("there is no seed: add a line such as 'seed 1' before the first event")
	}
	return nil
}

func (p *parser) finish() error {
	if !p.started {
		return errNotAReplay
	}
	if err := p.checkHeadings(); err != nil {
		return err
	}
	if !p.ended {
		return fmt.Errorf("the replay stops with no 'end' line: add one such as '%d end'", min(p.tick+100, MaxTick))
	}
	return nil
}
