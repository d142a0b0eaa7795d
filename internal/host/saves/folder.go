//go:build !wasm

package saves

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/base/infile"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

const (
	lockWait     = 3 * time.Second
	folderAdvice = "free the disk or allow writing, or set POCKETCADE_HOME to another folder"
)

// Home is the folder that saves are kept in. It may not exist yet.
func Home() (string, error) {
	if home := os.Getenv("POCKETCADE_HOME"); home != "" {
		return home, nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for saves (%w); set POCKETCADE_HOME to one", err)
	}
	return filepath.Join(config, "pocketcade"), nil
}

type folder struct {
	dir      string
	missing  error // why there is no dir
	lockWait time.Duration
}

func playersMedium() medium {
	dir, err := Home()
	return folder{dir: dir, missing: err, lockWait: lockWait}
}

func (f folder) name(suffix string) string { return filepath.Join(f.dir, "saves"+suffix+".txt") }

func (f folder) read() ([]byte, bool, error) {
	text, err := f.readFile()
	if errors.Is(err, os.ErrNotExist) {
		return nil, false, nil
	}
	return text, true, err
}

func (f folder) readFile() ([]byte, error) {
	if f.missing != nil {
		return nil, f.missing
	}
	// Stat comes first, because opening a pipe would wait for ever.
	switch info, err := os.Stat(f.name("")); {
	case errors.Is(err, syscall.ENOTDIR):
		return nil, fmt.Errorf("%s is not a folder; set POCKETCADE_HOME to one", f.dir)
	case err != nil:
		return nil, infile.Cause(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file; move it away")
	}
	text, err := infile.Read(f.name(""), maxBytes)
	if errors.Is(err, infile.ErrTooLarge) {
		return nil, errTooLarge
	}
	return text, err
}

// decode allows for a file that was saved by a text editor.
func (folder) decode(stored []byte) (record.Memory, error) {
	text := infile.Text(stored)
	saves, err := decode(text)
	// A newer format need not be text.
	if line, notText := infile.CheckText(text); notText != nil && !errors.Is(err, newerError{}) {
		return nil, fmt.Errorf("line %d: %w", line, notText)
	}
	return saves, err
}

func (f folder) write(suffix string, text []byte) error {
	path := f.name(suffix)
	// A rename would replace even a file that its owner has made read-only.
	if old, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		_ = old.Close()
	} else if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("cannot write %s: %w; %s", path, infile.Cause(err), folderAdvice)
	}
	if err := atomicfile.Write(path, text); err != nil {
		return fmt.Errorf("%w; %s", err, folderAdvice)
	}
	return nil
}

func (f folder) lock() (func(), error) {
	if f.missing != nil {
		return nil, f.missing
	}
	lock := flock.New(filepath.Join(f.dir, "saves.lock"))
	err := os.MkdirAll(f.dir, 0o755)
	if err == nil {
		ctx, cancel := context.WithTimeout(context.Background(), f.lockWait)
		defer cancel()
		_, err = lock.TryLockContext(ctx, 5*time.Millisecond)
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("another Pocketcade is holding %s; close it", lock.Path())
	case err != nil:
		return nil, fmt.Errorf("cannot write in %s: %w; %s", f.dir, infile.Cause(err), folderAdvice)
	}
	return func() { _ = lock.Unlock() }, nil
}
