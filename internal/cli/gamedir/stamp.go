package gamedir

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/semver"
)

const (
	stampFile   = "stamp.txt"
	stampHeader = "pocketcade kit 1"
	// maxFile is the most that is read of any one file. A larger one is not the kit's.
	maxFile = 4 << 20
)

// stamp says where a kit came from, and what its files were. docs/formats/kit.md describes it.
type stamp struct {
	version string
	date    time.Time         // of the source's commit, or zero
	sums    map[string]string // by the file's path in the kit
}

var (
	errLaterFormat = errors.New("it was written by a later Pocketcade")
	anyHeader      = regexp.MustCompile(`^pocketcade kit \d+$`)
	sumLine        = regexp.MustCompile(`^([0-9a-f]{16}) (.+)$`)
)

// plain undoes what git and editors do to a text file that nobody has edited.
func plain(content []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
}

func checksum(content []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(plain(content))) }

func (s stamp) encode() []byte {
	text := fmt.Appendf(nil, "%s\nversion %s\n", stampHeader, s.version)
	if !s.date.IsZero() {
		text = fmt.Appendf(text, "date %s\n", s.date.UTC().Format(time.RFC3339))
	}
	for _, name := range slices.Sorted(maps.Keys(s.sums)) {
		text = fmt.Appendf(text, "%s %s\n", s.sums[name], name)
	}
	return append(text, "end\n"...)
}

func parseStamp(text []byte) (s stamp, err error) {
	s.sums = map[string]string{}
	started, ended := false, false
	for i, line := range strings.Split(string(plain(text)), "\n") {
		line = strings.TrimSpace(line)
		key, value, _ := strings.Cut(line, " ")
		sum, understood := sumLine.FindStringSubmatch(line), true
		switch {
		case line == "":
		case !started && line != stampHeader && anyHeader.MatchString(line):
			return stamp{}, errLaterFormat
		case !started || ended:
			started, understood = true, !ended && line == stampHeader
		case key == "version" && s.version == "":
			s.version, understood = value, semver.IsValid(value)
		case key == "date" && s.date.IsZero():
			s.date, err = time.Parse(time.RFC3339, value)
			understood = err == nil
		case line == "end":
			ended = true
		case sum != nil && fs.ValidPath(sum[2]):
			s.sums[sum[2]] = sum[1]
		default:
			understood = false
		}
		if !understood {
			return stamp{}, fmt.Errorf("line %d is damaged", i+1)
		}
	}
	if !ended || s.version == "" {
		return stamp{}, errors.New("a part of it is missing")
	}
	return s, nil
}
