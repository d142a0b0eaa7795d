//go:build !wasm

package play

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/rig"
)

const lockWait = 3 * time.Second

// rigsEEPROMPath is the file in home that keeps a rig's EEPROM. Its name has the chip's if a rig for another chip owns the plain one.
func rigsEEPROMPath(home string, r rig.Rig, ours bool) string {
	name := r.Name
	if !ours { // other programs use the EEPROM in their own way, and would spoil the records
		name += "-sketch"
	}
	plain, byChip := filepath.Join(home, name+".eeprom"), filepath.Join(home, name+"."+r.Board.MCU+".eeprom")
	if _, err := os.Stat(byChip); err == nil {
		return byChip
	}
	taken := slices.ContainsFunc(rig.All(), func(shipped rig.Rig) bool {
		return strings.EqualFold(shipped.Name, r.Name) && shipped.Board.MCU != r.Board.MCU
	})
	if info, err := os.Stat(plain); err == nil {
		taken = slices.ContainsFunc(rig.Boards(), func(other rig.Board) bool {
			return other.EEPROM != r.Board.EEPROM && int64(other.EEPROM) == info.Size()
		})
	}
	if taken {
		return byChip
	}
	return plain
}

// eepromFile is a Shelf that has the EEPROM's raw bytes.
type eepromFile struct {
	path  string
	board rig.Board
}

func (f eepromFile) Write(contents []byte) error { return atomicfile.Write(f.path, contents) }

func (f eepromFile) Read() ([]byte, error) {
	info, err := os.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() || info.Size() != int64(f.board.EEPROM):
		return nil, fmt.Errorf("%s is not an EEPROM of the %s, which is a file of %d bytes: move it away, or name another with --eeprom",
			f.path, f.board.Name, f.board.EEPROM)
	}
	return os.ReadFile(f.path)
}

// Lock takes a file beside the EEPROM's, which each write replaces.
func (f eepromFile) Lock() (unlock func(), err error) {
	path := f.path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err = lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("another Pocketcade is holding %s; close it", lock.Path())
	}
	return func() { _ = lock.Unlock() }, err
}
