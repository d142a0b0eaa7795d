package gamedir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/base/infile"
	"github.com/pocketcade/pocketcade/internal/build/source"
)

// An upgrade works in these folders, beside the kit. Neither ever holds anything of the user's, so the next one deletes them.
const (
	draftFolder   = ".pocketcade-new-kit"
	discardFolder = ".pocketcade-old-kit"
)

// Upgrade is the plan for one game's folder. Making the plan changes nothing.
type Upgrade struct {
	// Replaces is false if the folder already has this kit.
	Replaces bool
	// Edits lists the files in the old kit that were changed or added.
	Edits []string
	// Unstamped says that Edits comes from the known kit that is most like the old one, and so may list too much.
	Unstamped bool
	// Doubt says why the upgrade may be a step back. It is empty if it is not.
	Doubt string
	// Aside is the folder in which the old kit will be kept. It is empty if there is nothing in it to keep.
	Aside string
	// KeepsLibraries says that go.mod may still list libraries that only the old kit needed.
	KeepsLibraries bool

	dir           string
	kit           Kit
	before, after Files // the game's own files that change; nil for one that is not there
	rename        func(from, to string) error
}

// PlanUpgrade works out how to give the game in dir this kit.
func PlanUpgrade(dir string, kit Kit) (*Upgrade, error) {
	u := &Upgrade{dir: dir, kit: kit, before: Files{}, after: Files{}, rename: os.Rename}
	for _, name := range []string{"go.mod", "go.sum", ".gitignore"} {
		content, err := infile.Read(u.path(name), maxFile)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("cannot read %s: %w", u.path(name), err)
		}
		u.before[name] = content
	}
	game, err := u.readModule()
	if err != nil {
		return nil, err
	}
	old, err := readOldKit(u.path(KitFolder), kit)
	if err != nil {
		return nil, err
	}
	u.Replaces, u.Edits, u.Unstamped = !old.is(kit), old.differences(old.stamp), old.stampErr != nil
	if u.Replaces {
		if u.Doubt = old.doubt(kit.stamp); u.Doubt != "" || len(u.Edits) > 0 {
			u.Aside = u.freeFolder()
		}
		if u.before[".gitignore"] == nil {
			u.after[".gitignore"] = gitignore(path.Base(game.Module.Mod.Path))
		}
	}
	return u, u.planModule(game)
}

func (u *Upgrade) path(name string) string { return filepath.Join(u.dir, name) }

func (u *Upgrade) readModule() (*modfile.File, error) {
	if u.before["go.mod"] == nil {
		return nil, fmt.Errorf("there is no %s: name the folder that 'pocketcade new' made", u.path("go.mod"))
	}
	game, err := modfile.Parse(u.path("go.mod"), plain(u.before["go.mod"]), nil)
	if err != nil {
		return nil, err
	}
	usesKit := func(r *modfile.Replace) bool {
		return r.Old.Path == source.Module && path.Clean(filepath.ToSlash(r.New.Path)) == KitFolder
	}
	if game.Module == nil || !slices.ContainsFunc(game.Replace, usesKit) {
		return nil, fmt.Errorf("there is no kit to upgrade, because %s does not have the line 'replace %s => ./%s'", u.path("go.mod"), source.Module, KitFolder)
	}
	return game, nil
}

func (u *Upgrade) planModule(game *modfile.File) error {
	oldModule, _ := infile.Read(filepath.Join(u.dir, KitFolder, "go.mod"), maxFile) // without it, every requirement counts as the user's
	keepOthers := !u.Replaces || hasOwnLibraries(u.dir, game, plain(oldModule), u.kit.Files["go.mod"])
	u.KeepsLibraries = u.Replaces && keepOthers
	changed, err := u.kit.require(game, keepOthers)
	if changed {
		u.after["go.mod"] = modfile.Format(game.Syntax)
	}
	sums := u.kit.Files["go.sum"]
	if keepOthers {
		sums = withSums(u.before["go.sum"], sums)
	}
	if !bytes.Equal(plain(sums), plain(u.before["go.sum"])) {
		u.after["go.sum"] = sums
	}
	return err
}

func (u *Upgrade) freeFolder() string {
	name := KitFolder + "-old"
	for n := 2; ; n++ {
		if _, err := os.Lstat(u.path(name)); err != nil {
			return u.path(name)
		}
		name = fmt.Sprintf("%s-old-%d", KitFolder, n)
	}
}

// Writes lists the files beside the kit that the upgrade writes.
func (u *Upgrade) Writes() []string {
	return slices.DeleteFunc([]string{"go.sum", "go.mod", ".gitignore"}, func(name string) bool { return u.after[name] == nil })
}

// Apply carries the plan out. If it fails, it puts everything back. If it is killed, each file and the old kit
// are still whole, and running it again finishes the work.
func (u *Upgrade) Apply() (err error) {
	draft, discard := u.path(draftFolder), u.path(discardFolder)
	if err := errors.Join(os.RemoveAll(draft), os.RemoveAll(discard)); err != nil {
		return err
	}
	var undo []func() error
	defer func() {
		if err != nil {
			for _, step := range slices.Backward(undo) {
				err = errors.Join(err, step())
			}
		}
		_, _ = os.RemoveAll(draft), os.RemoveAll(discard)
	}()
	if u.Replaces {
		if err := u.kit.Files.WriteTo(draft); err != nil {
			return err
		}
	}
	// These go before the kit, since only the old kit can tell which requirements were its own.
	for _, name := range u.Writes() {
		if err := atomicfile.Write(u.path(name), u.after[name]); err != nil {
			return err
		}
		undo = append(undo, func() error { return u.restore(name) })
	}
	if !u.Replaces {
		return nil
	}
	kit, aside := u.path(KitFolder), discard
	if u.Aside != "" {
		aside = u.Aside
	}
	if err := u.rename(kit, aside); err == nil {
		undo = append(undo, func() error { return u.rename(aside, kit) })
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return u.rename(draft, kit)
}

func (u *Upgrade) restore(name string) error {
	if u.before[name] == nil {
		return os.Remove(u.path(name))
	}
	return atomicfile.Write(u.path(name), u.before[name])
}
