// Release builds the archives that scripts/dist promises: the program for each
// system, with every shipped game's firmware and the web arcade beside it.
package main

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/base/command"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/build/web"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/rig"
)

var allSystems = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

type release struct {
	root    string
	scratch string
	common  []file // what every archive holds
}

func main() {
	root := flag.String("root", ".", "the checkout")
	output := flag.String("o", "", "the folder for the archives (default dist in the checkout)")
	flag.Parse()
	if *output == "" {
		*output = filepath.Join(*root, "dist")
	}
	systems := flag.Args()
	if len(systems) == 0 {
		systems = allSystems
	}
	if err := run(*root, *output, systems); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(root, output string, systems []string) error {
	for _, system := range systems {
		if strings.Count(system, "/") != 1 {
			return fmt.Errorf("%q is not a system: name some of %s", system, strings.Join(allSystems, " "))
		}
	}
	scratch, err := os.MkdirTemp("", "pocketcade-dist-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	r := &release{root: root, scratch: scratch}
	for _, step := range []func() error{r.addFirmware, r.addArcade, r.addDocs, func() error { return os.MkdirAll(output, 0o755) }} {
		if err := step(); err != nil {
			return err
		}
	}

	var sums []byte
	for _, system := range systems {
		name, archive, err := r.archiveFor(system)
		if err != nil {
			return err
		}
		if err := atomicfile.Write(filepath.Join(output, name), archive); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("wrote %s (%.1f MB)\n", filepath.Join(output, name), float64(len(archive))/1e6)
	}
	return atomicfile.Write(filepath.Join(output, "SHA256SUMS"), sums)
}

// output runs a program in the checkout, with more environment.
func (r *release) output(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = r.root
	cmd.Env = append(append(cmd.Environ(), "CGO_ENABLED=0"), env...)
	return command.Output(cmd)
}

func (r *release) addFirmware() error {
	for _, entry := range append(catalog.All(), catalog.Entry{Name: build.SelfTest, Rigs: rig.All()}) {
		for _, target := range entry.Rigs {
			firmware, err := build.ForRig(context.Background(), build.Shipped(r.root, entry.Name), target, build.Options{})
			if err != nil {
				return err
			}
			name := "firmware/" + build.HexName(entry.Name, target)
			r.common = append(r.common, file{name: name, content: ihex.Encode(firmware.Flash)})
			fmt.Printf("built %s (%d bytes of flash)\n", name, len(firmware.Flash))
		}
	}
	return nil
}

func (r *release) addArcade() error {
	built, err := web.Compile(context.Background(), build.Shipped(r.root, "menu"), web.Either, os.Stderr)
	if err != nil {
		return err
	}
	content, err := web.GamePage("menu", built.Module).HTML()
	r.common = append(r.common, file{name: "arcade.html", content: content})
	return err
}

func (r *release) addDocs() error {
	for _, name := range []string{"LICENSE", "README.md", "docs"} {
		files, err := readTree(r.root, name)
		if err != nil {
			return err
		}
		r.common = append(r.common, files...)
	}
	return nil
}

func (r *release) archiveFor(system string) (name string, archive []byte, err error) {
	goos, goarch, _ := strings.Cut(system, "/")
	env := []string{"GOOS=" + goos, "GOARCH=" + goarch}
	program, suffix, pack := file{name: "pocketcade", executable: true}, ".tar.gz", packTar
	if goos == "windows" {
		program.name, suffix, pack = "pocketcade.exe", ".zip", packZip
	}
	built := filepath.Join(r.scratch, program.name)
	if _, err := r.output(env, "go", "build", "-trimpath", "-ldflags", "-s -w", "-o", built, "."); err != nil {
		return "", nil, err
	}
	if program.content, err = os.ReadFile(built); err != nil {
		return "", nil, err
	}
	licences, err := r.licences(env)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("pocketcade-%s-%s-%s", source.Release, goos, goarch)
	archive, err = pack(folder, append(append(licences, program), r.common...))
	return folder + suffix, archive, err
}

// licences collects those of the modules in the program, which ask to travel with it.
func (r *release) licences(env []string) ([]file, error) {
	listed, err := r.output(env, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	var files []file
	seen := map[string]bool{}
	for line := range strings.SplitSeq(listed, "\n") {
		module, dir, ok := strings.Cut(line, " ")
		if !ok || seen[module] {
			continue
		}
		seen[module] = true
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && (strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING") || strings.HasPrefix(name, "NOTICE")) {
				content, err := os.ReadFile(filepath.Join(dir, name))
				if err != nil {
					return nil, err
				}
				files = append(files, file{name: "licences/" + module + "/" + name, content: content})
			}
		}
	}
	return files, nil
}
