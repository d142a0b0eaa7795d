//go:build linux

package onscreen

import (
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

const shellPrompt = "the shell> "

// startInShell types a command at a shell with job control. It is dash, which leaves the terminal's settings as it finds them.
func startInShell(t *testing.T, home, program string, args ...string) *terminal {
	shell := command(home, "dash", "-i")
	shell.Env = append(shell.Env, "PS1="+shellPrompt, "ENV=")
	term := startTerminal(t, shell)
	term.await(shellPrompt)
	term.write("'" + strings.Join(append([]string{program}, args...), "' '") + "'\n")
	return term
}

// foreground is the job that has the terminal, by the process that the shell started.
func (term *terminal) foreground() int {
	job, err := unix.IoctlGetInt(int(term.master.Fd()), unix.TIOCGPGRP)
	expect.NoError(term.t, err)
	return job
}

// stopAndContinue stops the job in some way, types a command that brings it back, and waits for it to show some text.
func (term *terminal) stopAndContinue(stop func(), restores bool, back, shows string) {
	term.t.Helper()
	job, playing := term.foreground(), term.currentSettings()
	stop()
	waitFor(term.t, "the shell to get the terminal", func() bool { return term.foreground() != job })
	const alternateScreen, mouse, cursor = "1049", "1002", "25"
	if restores {
		waitFor(term.t, "the terminal to be restored", func() bool {
			term.catchUp()
			return term.currentSettings() == term.settings && !term.modes[alternateScreen] && !term.modes[mouse] && term.modes[cursor]
		})
	} else { // what most shells would do
		expect.NoError(term.t, unix.IoctlSetTermios(int(term.tty.Fd()), unix.TCSETS, &term.settings))
	}
	term.catchUp()
	clear(term.rows[:])
	clear(term.modes)
	term.write(back + "\n")
	waitFor(term.t, "the terminal to be set up again, and show "+shows, func() bool {
		term.catchUp()
		return term.currentSettings() == playing && term.modes[alternateScreen] && term.modes[mouse] && strings.Contains(term.screen(), shows)
	})
}

func TestAGameIsSuspendedAndComesBackPaused(t *testing.T) {
	for name, test := range map[string]struct {
		args          func(t *testing.T, home string) []string
		first, paused string
	}{
		"a shipped game": {func(*testing.T, string) []string { return []string{"play", "snake"} }, "WALLS", "PAUSED"},
		"a folder":       {func(*testing.T, string) []string { return []string{"play", faultyFolder} }, "Ready", "PAUSED"},
		"sim":            {func(t *testing.T, home string) []string { return simEcho(t, home) }, "CPU", "Paused: press"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := newHome(t)
			term := startInShell(t, home, pocketcade(t), test.args(t, home)...)
			term.await(test.first)
			job := term.foreground()
			t.Cleanup(func() {
				if t.Failed() {
					_ = syscall.Kill(-job, syscall.SIGKILL)
				}
			})
			ctrlZ := func() { term.write("\x1a") }
			term.stopAndContinue(ctrlZ, true, "fg", test.paused)
			term.stopAndContinue(ctrlZ, true, "bg; sleep 0.1; fg", test.paused)
			for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGTTIN, syscall.SIGTTOU} {
				term.stopAndContinue(func() { _ = syscall.Kill(-job, signal) }, false, "fg", test.paused)
			}
			for _, target := range []int{-job, job} { // all of its programs, and only the first
				term.stopAndContinue(func() { _ = syscall.Kill(target, syscall.SIGTSTP) }, true, "fg", test.paused)
			}
			term.write(" m")
			term.await("Sound off")
			term.send(input{key: "ctrl+c"})
			waitFor(t, "the game to end", func() bool { return term.foreground() != job })
			term.write("exit\n")
			if status, printed := term.finish(); status != 0 {
				t.Errorf("status %d:\n%s", status, printed)
			}
		})
	}
}

func TestWithNoShellToComeBackFromCtrlZOnlyPauses(t *testing.T) {
	t.Parallel()
	term := startTerminal(t, command(newHome(t), pocketcade(t), "play", "snake"))
	term.await("WALLS")
	term.write("\x1a")
	term.await("PAUSED")
	term.quit("ctrl+c")
}
