//go:build unix

package atomicfile

import (
	"os"
	"syscall"
)

const shared, exclusive = syscall.LOCK_SH, syscall.LOCK_EX

// lockFolder never waits. Call release whether it got the lock or not.
func lockFolder(dir string, how int) (release func(), locked bool) {
	folder, err := os.OpenFile(dir, os.O_RDONLY|syscall.O_DIRECTORY, 0)
	if err != nil {
		return func() {}, false
	}
	return func() { _ = folder.Close() }, syscall.Flock(int(folder.Fd()), how|syscall.LOCK_NB) == nil
}
