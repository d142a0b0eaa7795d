package build

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/pocketcade/pocketcade/internal/build/cache"
)

const (
	linkedFolder = "firmware"
	// keepLinked bounds what older releases and edits leave in the cache.
	keepLinked = 7 * 24 * time.Hour

	linkedFile  = "firmware.elf"
	foldersFile = "folders.json"
)

var errEdited = errors.New("the source was edited while it was compiled")

// once returns what the compiler makes of a job, and runs it only if the cache has nothing from the same inputs.
// Those may have lain in other folders, and moved says where each of these is now.
func (c compilation) once(ctx context.Context, j job) (linked []byte, moved map[string]string, err error) {
	key, folders := c.inputs(ctx, j)
	if key == "" || c.options.Afresh {
		linked, err = c.compile(ctx, j)
		return linked, nil, err
	}
	dir, err := cache.Ensure(ctx, linkedFolder+"/"+key, func(draft string) error {
		cache.Prune(linkedFolder, keepLinked)
		if linked, err = c.compile(ctx, j); err != nil {
			return err
		}
		if after, _ := c.inputs(ctx, j); after != key {
			return errEdited
		}
		list, err := json.Marshal(folders)
		return errors.Join(err, os.WriteFile(filepath.Join(draft, foldersFile), list, 0o644), os.WriteFile(filepath.Join(draft, linkedFile), linked, 0o644))
	})
	switch {
	case linked != nil && (err == nil || errors.Is(err, errEdited)):
		return linked, nil, nil
	case err != nil:
		return nil, nil, err
	}
	if linked, moved, err = readLinked(dir, folders); err != nil {
		return nil, nil, fmt.Errorf("the cache is damaged, so delete %s: %w", dir, err)
	}
	return linked, moved, nil
}

func readLinked(dir string, folders map[string]string) (linked []byte, moved map[string]string, err error) {
	list, err := os.ReadFile(filepath.Join(dir, foldersFile))
	if err != nil {
		return nil, nil, err
	}
	var compiledIn map[string]string
	if err := json.Unmarshal(list, &compiledIn); err != nil {
		return nil, nil, err
	}
	moved = map[string]string{}
	for importPath, folder := range compiledIn {
		if folder != folders[importPath] {
			moved[folder] = folders[importPath]
		}
	}
	linked, err = os.ReadFile(filepath.Join(dir, linkedFile))
	return linked, moved, err
}

// inputs names all that the compiler reads for a job, by content and not by place, and gives
// each package's folder. The name is empty if that cannot be known. The compiler reports any fault.
func (c compilation) inputs(ctx context.Context, j job) (key string, folders map[string]string) {
	compiler, err := os.Stat(c.tinygo.Path)
	if err != nil {
		return "", nil
	}
	packages, err := c.listed(c.command(ctx, j.dir, slices.Concat([]string{"list", "-deps", "-json"}, j.arguments())...))
	if err != nil {
		return "", nil
	}
	sum := sha256.New()
	fmt.Fprintf(sum, "%v %d %d %q %q %q %q\n", c.tinygo, compiler.Size(), compiler.ModTime().UnixNano(), j.flags, j.target, j.script, j.headers)
	folders = map[string]string{}
	for _, p := range packages {
		if p.Standard { // these come with the compiler
			continue
		}
		files, known := p.contents()
		if !known {
			return "", nil
		}
		var language string
		if p.Module != nil {
			language = p.Module.GoVersion
		}
		fmt.Fprintf(sum, "%q %q %x\n", p.ImportPath, language, files)
		folders[p.ImportPath] = p.Dir
	}
	return fmt.Sprintf("%.12x", sum.Sum(nil)), folders
}

var (
	// readsMore matches what has a C compiler read another file.
	readsMore = regexp.MustCompile(`#\s*(include|import|embed)\b.*|#cgo.*FLAGS|\.inc(bin|lude)\b`)
	// plainInclude can only name a header of the package's, the build's or the compiler's.
	plainInclude = regexp.MustCompile(`^#\s*include\s*["<][\w-]+\.h[">]`)
)

// contents returns the hash of each file that is compiled for a package. They are not known if its C reaches outside its folder.
func (p listedPackage) contents() (files map[string][sha256.Size]byte, known bool) {
	inC := slices.Concat(p.CgoFiles, p.CFiles)
	if len(inC) > 0 {
		entries, err := os.ReadDir(p.Dir)
		if err != nil {
			return nil, false
		}
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == ".h" {
				inC = append(inC, entry.Name())
			}
		}
	}
	files = map[string][sha256.Size]byte{}
	for i, name := range slices.Concat(inC, p.GoFiles, p.EmbedFiles) {
		content, err := os.ReadFile(filepath.Join(p.Dir, name))
		if err != nil || i < len(inC) && reachesOut(content) {
			return nil, false
		}
		files[name] = sha256.Sum256(content)
	}
	return files, p.Error == nil
}

func reachesOut(c []byte) bool {
	return slices.ContainsFunc(readsMore.FindAll(c, -1), func(directive []byte) bool { return !plainInclude.Match(directive) })
}
