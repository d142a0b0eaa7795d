// Package job takes part in a shell's job control: Ctrl-Z, bg and fg.
package job

import (
	"context"
	"os"
	"os/signal"
	"time"
)

// Job is the group of programs that one command line started, as this one sees it.
type Job struct {
	// AskedToStop gets SIGTSTP, and Continued gets SIGCONT.
	AskedToStop, Continued chan os.Signal
}

// Close stops listening for the signals.
func (j *Job) Close() {
	signal.Stop(j.AskedToStop)
	signal.Stop(j.Continued)
}

// AwaitForeground waits until the job may use the terminal, and forgets the signals that came before that.
// It has to keep looking, because fg sends no signal to a job that bg has already continued.
func (j *Job) AwaitForeground(ctx context.Context) error {
	for !InForeground() && ctx.Err() == nil {
		time.Sleep(50 * time.Millisecond)
	}
	for {
		select {
		case <-j.AskedToStop:
		case <-j.Continued:
		default:
			return context.Cause(ctx)
		}
	}
}
