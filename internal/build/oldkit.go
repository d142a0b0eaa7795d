package build

import (
	"context"
	"crypto/sha256"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/pocketcade/pocketcade/internal/build/cache"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Kit returns a folder with this program's own copy of the kit. It stands in
// for a game's copy that is too old for what is asked, and changes nothing in the game's folder.
type Kit func(context.Context) (dir string, err error)

const standInNote = "note: the kit in the game's folder is too old for this, so Pocketcade's own kit is used instead. " +
	"Your game's code is used as usual, but any changes that you made inside its kit folder are not. " +
	"To give the game the new kit, run 'pocketcade upgrade' in its folder."

// rigFiles is a folder that the first release's kit lacks.
const rigFiles = "internal/firmware/wired"

// kitLacks reports whether there is a kit in kitDir, and it is too old to have a file or folder.
func kitLacks(kitDir, path string) bool {
	_, err := os.Stat(filepath.Join(kitDir, filepath.FromSlash(path)))
	return kitDir != "" && err != nil
}

// standIn returns the setting that makes Go build the module in moduleDir with this kit.
func (k Kit) standIn(ctx context.Context, moduleDir string) (env string, err error) {
	if k == nil {
		return "", fmt.Errorf("the kit in %s is too old for this: run 'pocketcade upgrade' in that folder", moduleDir)
	}
	kitDir, err := k(ctx)
	if err != nil {
		return "", err
	}
	var uses, goVersion string // a workspace's Go is the latest that any of its modules asks for
	for _, dir := range []string{moduleDir, kitDir} {
		text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
		if err != nil {
			return "", err
		}
		if module, err := modfile.ParseLax("go.mod", text, nil); err == nil && module.Go != nil && version.Compare("go"+module.Go.Version, "go"+goVersion) > 0 {
			goVersion = module.Go.Version
		}
		uses += fmt.Sprintf("use %q\n", dir)
	}
	work := fmt.Appendf(nil, "go %s\n\n%s", goVersion, uses)
	dir, err := cache.Ensure(ctx, fmt.Sprintf("workspace/%.8x", sha256.Sum256(work)), func(draft string) error {
		return os.WriteFile(filepath.Join(draft, "go.work"), work, 0o644)
	})
	return "GOWORK=" + filepath.Join(dir, "go.work"), err
}

// firstRigs are all that the first release's kit builds for.
var firstRigs = []rig.Rig{rig.MegaTFT, rig.UnoTFT, rig.MegaShield, rig.UnoLCD}

// outgrows reports whether the game has the first release's kit, and needs more than that can do.
func (c *compilation) outgrows(packages []listedPackage) bool {
	i := slices.IndexFunc(packages, func(p listedPackage) bool { return p.ImportPath == source.Module+"/run" })
	if i < 0 || packages[i].Module == nil || !kitLacks(packages[i].Module.Dir, rigFiles) {
		return false
	}
	knowsRig := slices.ContainsFunc(firstRigs, func(r rig.Rig) bool { return r.Fingerprint() == c.rig.Fingerprint() })
	return !knowsRig || c.printing.Sent || len(c.report.Tables.RAMAsFlash) > 0
}
