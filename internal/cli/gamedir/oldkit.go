package gamedir

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/semver"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// released has the stamps that the kits of the first two releases would have had.
//
//go:embed released/*.txt
var released embed.FS

// clutter is what a file manager leaves in the folders that it shows.
var clutter = []string{".DS_Store", "Thumbs.db", "desktop.ini"}

// oldKit is the kit that a game's folder has now.
type oldKit struct {
	exists bool
	// stamp is the kit's own, or else the known one that is most like its files.
	stamp    stamp
	stampErr error             // why its own cannot be used
	sums     map[string]string // of the files that are there; "" for one that cannot be the kit's
}

func readOldKit(dir string, next Kit) (old oldKit, err error) {
	info, err := os.Lstat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return old, nil
	} else if err != nil {
		return old, err
	} else if !info.IsDir() {
		return old, fmt.Errorf("%s is a link or a file, and not a copy of the kit. Move it away, and upgrade again", dir)
	}
	old.exists, old.sums = true, map[string]string{}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == stampFile || slices.Contains(clutter, entry.Name()) {
			return err
		}
		if old.sums[name] = ""; entry.Type().IsRegular() {
			if content, err := infile.Read(filepath.Join(dir, name), maxFile); err == nil {
				old.sums[name] = checksum(content)
			}
		}
		return nil
	})
	if err != nil {
		return old, fmt.Errorf("cannot read %s: %w", dir, err)
	}
	var text []byte
	if text, old.stampErr = infile.Read(filepath.Join(dir, stampFile), maxFile); old.stampErr == nil {
		old.stamp, old.stampErr = parseStamp(text)
	}
	if old.stampErr != nil {
		old.stamp, err = old.mostAlike(next.stamp)
	}
	return old, err
}

func (o oldKit) mostAlike(best stamp) (stamp, error) {
	names, _ := fs.Glob(released, "released/*")
	for _, name := range names {
		text, _ := released.ReadFile(name)
		known, err := parseStamp(text)
		if err != nil {
			return stamp{}, fmt.Errorf("%s: %w", name, err)
		}
		if len(o.differences(known)) < len(o.differences(best)) {
			best = known
		}
	}
	return best, nil
}

// differences lists the files that were changed or added. A deleted file holds no work that could be lost.
func (o oldKit) differences(from stamp) (names []string) {
	for name, sum := range o.sums {
		if sum == "" || sum != from.sums[name] {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// is reports whether the folder was given this very kit, and still has all its files.
func (o oldKit) is(kit Kit) bool {
	for name := range kit.stamp.sums {
		if _, found := o.sums[name]; !found {
			return false
		}
	}
	return o.stampErr == nil && maps.Equal(o.stamp.sums, kit.stamp.sums)
}

// doubt says why the next kit may be older than this one, or returns "".
func (o oldKit) doubt(next stamp) string {
	order := semver.Compare(o.stamp.version, next.version) // this leaves out the hashes
	switch {
	case !o.exists || errors.Is(o.stampErr, fs.ErrNotExist):
		return ""
	case o.stampErr != nil:
		return fmt.Sprintf("The kit's version is unknown, because its %s cannot be read: %v.", stampFile, o.stampErr)
	case order < 0 || o.stamp.version == next.version:
		return ""
	case order == 0 && (o.stamp.date.IsZero() || next.date.IsZero()):
		return fmt.Sprintf("The kit is %s and this program is %s. They are two builds of one release, and either may be the newer.", o.stamp.version, next.version)
	case order > 0 || o.stamp.date.After(next.date):
		return fmt.Sprintf("The kit is %s, which is newer than this program, %s. Your game may not build with the older kit.", o.stamp.version, next.version)
	}
	return ""
}
