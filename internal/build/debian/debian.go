// Package debian installs the system packages that Pocketcade needs, on Debian and its kin.
package debian

import (
	"context"
	_ "embed" // the list of packages
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/base/command"
)

//go:embed packages.txt
var packageList string

// Group is the system packages that one job needs.
type Group string

// The groups in packages.txt.
const (
	Compiler Group = "compiler" // to build TinyGo, and to run that build
	Web      Group = "web"      // for that build to make a page
	Upload   Group = "upload"
	Window   Group = "window"
	Tests    Group = "tests"
)

// Packages lists the Debian packages of some groups.
func Packages(groups ...Group) []string {
	var names []string
	for line := range strings.Lines(packageList) {
		if words := strings.Fields(line); len(words) > 0 && slices.Contains(groups, Group(words[0])) {
			names = append(names, words[1:]...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// HasApt reports whether this is Debian, Ubuntu or one of their kin.
func HasApt() bool { return command.OnPath("apt-get") && command.OnPath("dpkg-query") }

// MissingPackages lists the groups' packages that are not installed. It needs HasApt.
func MissingPackages(ctx context.Context, groups ...Group) ([]string, error) {
	known, err := command.Output(exec.CommandContext(ctx, "dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status} ${Provides}\n"))
	if err != nil {
		return nil, err
	}
	// A package may stand in for another that it cannot be installed beside, as NodeSource's nodejs does for npm.
	var present []string
	for line := range strings.Lines(strings.ReplaceAll(known, ",", " ")) {
		if words := strings.Fields(line); len(words) > 1 && words[1] == "installed" {
			present = append(present, words...)
		}
	}
	return slices.DeleteFunc(Packages(groups...), func(name string) bool { return slices.Contains(present, name) }), nil
}

// InstallPackages runs apt-get, through sudo unless this is root.
func InstallPackages(ctx context.Context, names []string, out io.Writer) error {
	apt := []string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", "-o", "DPkg::Lock::Timeout=300"}
	if os.Geteuid() != 0 {
		if !command.OnPath("sudo") {
			return fmt.Errorf("installing needs root, and there is no sudo: as root, run 'apt-get install %s', and then run this command again", strings.Join(names, " "))
		}
		apt = append([]string{"sudo"}, apt...)
	}
	run := func(args ...string) error {
		cmd := exec.CommandContext(ctx, apt[0], slices.Concat(apt[1:], args)...)
		cmd.Stdout, cmd.Stderr = out, out
		return cmd.Run()
	}
	updateErr := run("update") // one broken source fails this, yet ours may install
	if err := run(append([]string{"install", "-y", "--no-install-recommends"}, names...)...); err != nil {
		return fmt.Errorf("apt-get could not install everything (%w); fix the problem that it names above and run this again. "+
			"Where there is no LLVM 19, put a TinyGo 0.41 release from tinygo.org on PATH instead", errors.Join(err, updateErr))
	}
	return nil
}
