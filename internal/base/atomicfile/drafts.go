package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// A file is first written as a draft beside it, and a kill leaves that draft behind. A writer
// shares a lock on the folder for as long as its draft exists, and the system takes the lock from
// a program that dies. So whoever gets the lock alone knows that the drafts there are abandoned.
//
// Some folders cannot be locked, and older versions did not try. Those drafts
// have another ending, and only their age can show that they are abandoned.
const (
	lockedEnding   = ".draft"
	unlockedEnding = ".tmp"
	abandonedAge   = 7 * 24 * time.Hour
)

var draftName = regexp.MustCompile(`^\.pocketcade-[A-Z2-7]{10}\.(draft|tmp)$`)

// reserveDraft returns a new name in dir, which Sweep leaves alone until release is called.
func reserveDraft(dir string) (path string, release func()) {
	release, locked := lockFolder(dir, shared)
	ending := unlockedEnding
	if locked {
		ending = lockedEnding
	}
	return filepath.Join(dir, ".pocketcade-"+rand.Text()[:10]+ending), release
}

// Sweep removes the drafts that killed programs have left in a folder. Each write does this too.
// It reports no errors, since a draft that stays does no harm.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Type().IsRegular() && draftName.MatchString(entry.Name()) {
			removeIfAbandoned(filepath.Join(dir, entry.Name()))
		}
	}
}

func removeIfAbandoned(draft string) {
	if filepath.Ext(draft) == lockedEnding {
		release, noWriters := lockFolder(filepath.Dir(draft), exclusive)
		if release(); noWriters {
			_ = os.Remove(draft)
		}
	} else if info, err := os.Stat(draft); err == nil && time.Since(info.ModTime()) > abandonedAge {
		_ = os.Remove(draft)
	}
}
