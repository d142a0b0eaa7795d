//go:build unix

package job

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Watch starts listening for the signals. Go then never gives SIGTSTP its usual effect
// again, which is why this package stops programs with SIGSTOP.
func Watch() *Job {
	j := &Job{make(chan os.Signal, 1), make(chan os.Signal, 1)}
	signal.Notify(j.AskedToStop, syscall.SIGTSTP)
	signal.Notify(j.Continued, syscall.SIGCONT)
	return j
}

// CanStop reports whether a shell started this job, and so could continue it. None did
// if the program was started straight from ssh, docker or tmux.
func CanStop() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != processGroup()
}

func processGroup() int {
	group, _ := unix.Getpgid(0) // a process can always ask about itself
	return group
}

// Stop stops every program of the job, since the shell may be waiting for
// another one, such as "go run". It returns when they are continued.
func (j *Job) Stop(ctx context.Context) {
	// A signal to the whole job may have stopped it already, and the player has brought it back since.
	if len(j.Continued) == 0 && syscall.Kill(0, syscall.SIGSTOP) != nil {
		return
	}
	select {
	case <-j.Continued:
	case <-ctx.Done():
	}
}

// InForeground reports whether the job may use the terminal.
func InForeground() bool {
	owner, err := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP)
	return err != nil || owner == processGroup()
}

// Relay passes the signals on to a child until ctx ends. This program stops only after the
// child has had time to restore the terminal, because the shell takes the terminal back at once.
func (j *Job) Relay(ctx context.Context, child *os.Process) {
	for relayed := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-j.Continued:
			if relayed || !InForeground() { // otherwise it came from fg, which tells the child as well
				_ = child.Signal(syscall.SIGCONT)
			}
			relayed = false
		case <-j.AskedToStop:
			// The child may have had the signal too, and a game in a terminal then stops the whole job.
			relayed = !j.continuedSoon() && child.Signal(syscall.SIGTSTP) == nil
			if relayed && !j.continuedSoon() && CanStop() {
				_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
			}
		}
	}
}

// continuedSoon waits in short steps, so that time spent stopped does not count.
func (j *Job) continuedSoon() bool {
	const steps, step = 20, 10 * time.Millisecond
	for i := 0; i < steps && len(j.Continued) == 0; i++ {
		time.Sleep(step)
	}
	return len(j.Continued) > 0
}
