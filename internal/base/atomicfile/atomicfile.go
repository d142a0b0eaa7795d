// Package atomicfile writes a file whole or not at all, so that a failed or
// interrupted command never leaves half an output in place of a good one.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data.
func Write(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream replaces the file at path with what write sends to w, which is
// buffered. If write fails, the old file stays and its error is returned as is.
func Stream(path string, write func(w io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, statErr := os.Stat(target)
	if statErr == nil && old.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder; name a file", path)
	}
	if statErr == nil && !old.Mode().IsRegular() {
		return streamToDevice(path, write)
	}

	Sweep(filepath.Dir(target))
	draft, release := reserveDraft(filepath.Dir(target))
	defer release()
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return describe(path, err)
	}
	defer func() {
		_ = file.Close()
		_ = os.Remove(draft)
	}()
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err := fill(path, file, write); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return describe(path, err)
	}
	return describe(path, os.Rename(draft, target))
}

// streamToDevice writes in place: a rename would replace the pipe or device itself.
func streamToDevice(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return describe(path, err)
	}
	return errors.Join(fill(path, file, write), describe(path, file.Close()))
}

func fill(path string, file *os.File, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := write(buffer); err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == file.Name() {
			return describe(path, err)
		}
		return err
	}
	return describe(path, buffer.Flush())
}

// describe names the file that the user asked for, not the draft.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write %s: %w; make the folder %s first", path, err, filepath.Dir(path))
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
