package testenv

import (
	"syscall"
	"testing"
)

// WithFullDisk runs f while this process can write no file past size bytes,
// which is how a full disk looks to it. The test must not be parallel.
func WithFullDisk(t testing.TB, size uint64, f func()) {
	t.Helper()
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual) }()
	f()
}
