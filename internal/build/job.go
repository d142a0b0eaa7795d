package build

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/cache"
)

// job is one run of the compiler.
type job struct {
	scratch, dir, mainPackage string

	// With the source, these decide the firmware. None of them holds a path.
	flags   []string
	target  target
	script  []byte
	headers map[string][]byte
}

// target describes a rig to TinyGo.
type target struct {
	Inherits []string `json:"inherits"`
	CFlags   []string `json:"cflags"`
	LDFlags  []string `json:"ldflags"`
}

// newJob writes what the compiler needs into the folder scratch.
func (c compilation) newJob(ctx context.Context, scratch string) (j job, err error) {
	j = job{
		scratch: scratch,
		flags: []string{
			"-tags", strings.Join(c.tags(), " "), "-opt", optimisation(c.rig), "-gc=none", "-panic=trap", "-serial", c.printing.serial(), "-scheduler=none",
		},
		// checkCalls reports what is missing, and can say which line of the game wants it.
		target:  target{Inherits: []string{c.board()}, LDFlags: []string{"--emit-relocs", "--unresolved-symbols=ignore-all"}},
		headers: map[string][]byte{"rig.h": c.header()},
	}
	if c.layout.Draft {
		j.target.LDFlags = append(j.target.LDFlags, "--noinhibit-exec")
	}
	if c.keepsSomeGlyphs() {
		j.headers["glyphs.h"] = glyphsHeader(c.report.Glyphs)
	}
	if j.script, err = c.layout.script(c.rig); err != nil {
		return job{}, err
	}
	if j.dir, j.mainPackage, err = c.program.MainPackage(scratch); err != nil {
		return job{}, err
	}
	return j, j.writeTarget(ctx)
}

func (j job) targetFile() string { return filepath.Join(j.scratch, "target.json") }

// arguments are those that TinyGo's list and build have in common.
func (j job) arguments() []string {
	return slices.Concat([]string{"-target", j.targetFile()}, j.flags, []string{j.mainPackage})
}

func (j job) writeTarget(ctx context.Context) error {
	// TinyGo reads each package's C twice, and hides CPATH the second time, when it needs no constants.
	blank, err := headerFolder(ctx, "rig.h", nil)
	if err != nil {
		return err
	}
	j.target.CFlags = []string{"-idirafter", blank}
	// The inherited target asks for targets/avr.ld. This finds ours first, whichever TinyGo it is.
	j.target.LDFlags = slices.Concat([]string{"-L" + j.scratch}, j.target.LDFlags)
	spec, err := json.Marshal(j.target)
	if err != nil {
		return err
	}
	if err := os.Mkdir(filepath.Join(j.scratch, "targets"), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(j.scratch, "targets", "avr.ld"), j.script, 0o644); err != nil {
		return err
	}
	return os.WriteFile(j.targetFile(), spec, 0o644)
}

// includePath leads the compiler to the headers. TinyGo then compiles again only the packages that depend
// on one that has changed. With -I, it would compile again all that have any C.
func (j job) includePath(ctx context.Context) (env string, err error) {
	var folders []string
	for _, name := range slices.Sorted(maps.Keys(j.headers)) {
		folder, err := headerFolder(ctx, name, j.headers[name])
		if err != nil {
			return "", err
		}
		folders = append(folders, folder)
	}
	return "CPATH=" + strings.Join(folders, string(os.PathListSeparator)), nil
}

// headerFolder holds one header. It is named for that, since TinyGo takes a header with a new path to have changed.
func headerFolder(ctx context.Context, name string, content []byte) (string, error) {
	return cache.Ensure(ctx, fmt.Sprintf("headers/%s-%.12x", name, sha256.Sum256(content)), func(draft string) error {
		return os.WriteFile(filepath.Join(draft, name), content, 0o644)
	})
}
