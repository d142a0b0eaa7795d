//go:build unix

package upload

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// CheckAccess says how to get permission for a port, if the user lacks it. It
// does not open the port, which would reset the board.
func CheckAccess(name string) error {
	const readAndWrite = 6
	if err := syscall.Access(name, readAndWrite); errors.Is(err, fs.ErrPermission) {
		return permissionDenied(name)
	}
	return nil
}

func permissionDenied(name string) error {
	const groupMayUse = 0o060
	info, err := os.Stat(name)
	if err != nil {
		return fmt.Errorf("permission denied: %w", err)
	}
	group := strconv.FormatUint(uint64(info.Sys().(*syscall.Stat_t).Gid), 10)
	if named, err := user.LookupGroupId(group); err == nil {
		group = named.Name
	}
	if info.Mode()&groupMayUse != groupMayUse || group == "root" {
		return fmt.Errorf("permission denied, and joining the port's group, %s, would not help. Run 'sudo chown $USER %s', which lasts until the board is unplugged", group, name)
	}
	return fmt.Errorf("permission denied: the port belongs to the group %[1]s. Run 'sudo usermod -aG %[1]s $USER', then log out and in again", group)
}
