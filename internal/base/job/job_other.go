//go:build !unix

package job

import (
	"context"
	"os"
)

// Watch returns a job that never gets a signal, since this system has no job control.
func Watch() *Job { return &Job{} }

// CanStop is always false.
func CanStop() bool { return false }

// Stop does nothing.
func (*Job) Stop(context.Context) {}

// InForeground is always true.
func InForeground() bool { return true }

// Relay does nothing.
func (*Job) Relay(context.Context, *os.Process) {}
