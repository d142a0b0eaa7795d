// This is the program of a game's kit, which "go generate" and "go tool pocketcade" run.
// It converts art by itself, and hands any other command to the installed pocketcade.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"

	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/cli/artcmd"
)

func main() {
	var err error
	if args := os.Args[1:]; len(args) > 0 && args[0] == "art" {
		err = convertArt(args[1:])
	} else {
		err = runInstalled(args)
	}
	if failed, ok := errors.AsType[*exec.ExitError](err); ok { // it has said why
		os.Exit(failed.ExitCode())
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "pocketcade:", err)
		os.Exit(1)
	}
}

func convertArt(args []string) error {
	var flags artcmd.Flags
	set := pflag.NewFlagSet("art", pflag.ContinueOnError)
	flags.AddTo(set)
	set.Usage = func() { fmt.Printf("%s\n\nFlags:\n%s", artcmd.Help().Long, set.FlagUsages()) }
	if err := set.Parse(args); errors.Is(err, pflag.ErrHelp) {
		return nil
	} else if err != nil {
		return fmt.Errorf("%w; 'pocketcade art --help' lists the flags", err)
	}
	return flags.Run(set.Args(), os.Stdout, os.Stderr)
}

func runInstalled(args []string) error {
	installed, err := exec.LookPath("pocketcade")
	if err != nil || isThisProgram(installed) {
		return errors.New("a game's kit can only convert art. For any other command, install Pocketcade and put it on your PATH")
	}
	// Ctrl-C reaches the command too, and this program waits while the command tidies up.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	cmd := exec.Command(installed, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd.Run()
}

// isThisProgram is true after "go install tool" in a game's folder, when the program would start itself for ever.
func isThisProgram(path string) bool {
	own, _ := os.Executable()
	this, _ := os.Stat(own)
	that, _ := os.Stat(path)
	return os.SameFile(this, that)
}
