// Package rtttl reads ringtones as people write and copy them, and encodes them for flash.
package rtttl

import (
	"errors"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pocketcade/pocketcade/internal/base/infile"
	"github.com/pocketcade/pocketcade/internal/engine/music"
)

const sample = "scale:d=4,o=5,b=120:c,d,8e,8f,2g"

// Tune is one ringtone.
type Tune struct {
	Name  string
	Line  int // where it starts
	Tempo int // in quarter notes a minute
	Notes []Note
	// Ignored lists the settings that were read and have no effect.
	Ignored []string
}

// Note is a pitch, or 0 for a rest, and a length out of music.UnitsInWhole.
type Note struct {
	Hz    uint16
	Units uint8
}

var settingsPattern = regexp.MustCompile(`(?i):\s*[dob]\s*=\s*\d+[^:\n]*:`)

// Resembles reports whether a file is meant to hold tunes, even if it has a mistake.
func Resembles(file []byte) bool {
	_, err := Parse(file)
	return err == nil || settingsPattern.Match(infile.Text(file))
}

// Parse reads every tune in a file: one to a line, or as the strings of an Arduino sketch.
func Parse(file []byte) ([]Tune, error) {
	file = infile.Text(file)
	if line, err := infile.CheckText(file); err != nil {
		return nil, &Error{line, 1, err.Error()}
	}
	texts, err := ringtones(string(file))
	if err != nil {
		return nil, err
	}
	if len(texts) == 0 {
		return nil, errors.New("it holds no tune, or only ones in comments; RTTTL looks like " + sample)
	}
	tunes := make([]Tune, len(texts))
	for i, t := range texts {
		if tunes[i], err = parseTune(t); err != nil {
			return nil, err
		}
	}
	return tunes, nil
}

// defaults are what a note has unless it says otherwise.
type defaults struct{ duration, octave int }

// parseTune takes the sections from the right, since a name may have colons of its own.
func parseTune(t text) (Tune, error) {
	sections := t.split(':')
	notes, before := sections[len(sections)-1], sections[:len(sections)-1]
	var settings text
	if last := before[len(before)-1]; len(before) > 1 || last.has('=') {
		settings, before = last, before[:len(before)-1]
	}
	var names []string
	for _, part := range before {
		names = append(names, part.String())
	}
	tune := Tune{Name: strings.TrimSpace(strings.Join(names, ":")), Line: t[0].line, Tempo: 63}
	if settingsPattern.MatchString(tune.Name + ":") {
		return Tune{}, t[0].errorf("this line holds more than one tune, or a colon among its notes; give each tune a line of its own")
	}
	usual := defaults{duration: 4, octave: 6}
	seen := map[rune]bool{}
	for _, setting := range items(settings) {
		key := setting[0]
		if seen[key.r] {
			return Tune{}, key.errorf("%c= is given twice; keep one", key.r)
		}
		seen[key.r] = true
		if err := tune.set(setting, &usual); err != nil {
			return Tune{}, err
		}
	}
	for _, item := range items(notes) {
		note, err := parseNote(item, usual)
		if err != nil {
			return Tune{}, err
		}
		tune.Notes = append(tune.Notes, note)
	}
	if len(tune.Notes) == 0 {
		return Tune{}, t[len(t)-len(notes)-1].errorf("no notes follow this colon")
	}
	return tune, nil
}

// items splits a section at its commas. A spare comma is common, and does no harm.
func items(section text) []text {
	return slices.DeleteFunc(section.squeezed().split(','), func(item text) bool { return len(item) == 0 })
}

func (t *Tune) set(setting text, usual *defaults) error {
	key, rest := setting[0], setting[1:]
	if !rest.take('=') || !strings.ContainsRune("dobls", key.r) {
		return key.errorf("%.20q is not a setting; between the colons go d=, o= and b=, as in %s", setting, sample)
	}
	if key.r == 'l' || key.r == 's' { // Some phones took a count of loops, and a style.
		t.Ignored = append(t.Ignored, setting.String())
		return nil
	}
	value, digits := rest.number()
	switch {
	case len(digits) == 0:
		return key.errorf("%c= needs a number", key.r)
	case len(rest) > 0:
		return rest[0].errorf("%q cannot follow %c=%.20s; a setting is a whole number, and then a comma", rest[0].r, key.r, digits)
	case key.r == 'd':
		usual.duration = value
		return checkDuration(value, digits)
	case key.r == 'o':
		usual.octave = value
		return checkOctave(value, digits)
	case value < 1 || value > music.MaxTempo:
		return digits[0].errorf("the tempo is %.20s, and must be from 1 to %d beats a minute", digits, music.MaxTempo)
	}
	t.Tempo = value
	return nil
}

func checkDuration(duration int, digits text) error {
	if duration > 64 || bits.OnesCount(uint(duration)) != 1 {
		return digits[0].errorf("the duration is %.20s, and must be 1, 2, 4, 8, 16, 32 or 64", digits)
	}
	return nil
}

func checkOctave(octave int, digits text) error {
	if octave < 1 || octave > 8 {
		return digits[0].errorf("the octave is %.20s, and must be from 1 to 8", digits)
	}
	return nil
}

// semitones counts up from C. H is the German name of B.
var semitones = map[rune]int{'c': 0, 'd': 2, 'e': 4, 'f': 5, 'g': 7, 'a': 9, 'b': 11, 'h': 11}

func parseNote(item text, usual defaults) (Note, error) {
	rest := item
	duration, digits := rest.number()
	if len(digits) == 0 {
		duration = usual.duration
	} else if err := checkDuration(duration, digits); err != nil {
		return Note{}, err
	}
	dotted := rest.take('.')
	if len(rest) == 0 {
		return Note{}, item[0].errorf("%.20q has no note; add a letter from a to g, or p for a rest", item)
	}
	letter := rest[0]
	semitone, pitched := semitones[letter.r]
	if rest = rest[1:]; !pitched && letter.r != 'p' {
		return Note{}, letter.errorf("%q is not a note; %s", letter.r, noteAdvice(letter.r))
	}
	dotted = dotted || rest.take('.')
	if pitched && (rest.take('#') || rest.take('_') || rest.take('♯')) {
		semitone++
	}
	dotted = dotted || rest.take('.')
	octave, digits := rest.number()
	if len(digits) == 0 {
		octave = usual.octave
	} else if len(digits) > 1 && len(rest) > 0 && unicode.IsLetter(rest[0].r) {
		return Note{}, digits[0].errorf("%.20q looks like two notes; put a comma between them", item)
	} else if err := checkOctave(octave, digits); err != nil && pitched {
		return Note{}, err
	}
	dotted = dotted || rest.take('.')
	if len(rest) > 0 {
		return Note{}, rest[0].errorf("%q cannot follow %.20q; %s", rest[0].r, item[:len(item)-len(rest)], advice(rest[0].r))
	}
	note := Note{Units: uint8(music.UnitsInWhole / duration)}
	if dotted {
		note.Units += note.Units / 2
	}
	if pitched {
		note.Hz = uint16(math.Round(440 * math.Exp2(float64(octave-4)+float64(semitone-semitones['a'])/12)))
	}
	return note, nil
}

func noteAdvice(unexpected rune) string {
	switch {
	case unexpected == '#':
		return advice(unexpected)
	case unicode.Is(unicode.Cyrillic, unexpected): // several look just like notes
		return "it is a Cyrillic letter, so type a to g, or p for a rest, in Latin ones"
	}
	return "use a to g, or p for a rest"
}

func advice(unexpected rune) string {
	switch unexpected {
	case '.':
		return "a note has at most one dot"
	case '=':
		return "settings go between two colons, before the notes"
	case '#':
		return "a sharp goes straight after its letter, as in c#6"
	case 'b':
		return "add a comma, or write a flat as the sharp of the note below"
	case 'i', 's', '♭':
		return "write a sharp such as fis as f#, and a flat such as es as the sharp of the note below, d#"
	case '”', '“':
		return `a sketch's string needs straight quotes, "like these"`
	}
	return "a note is written like 8c#6., with a comma before the next"
}
