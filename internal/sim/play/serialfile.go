//go:build !wasm

package play

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"golang.org/x/term"
)

// pipeGrace is how long in all a headless run, which outruns any writer, waits for a pipe.
const pipeGrace = 250 * time.Millisecond

// SerialFrom returns standard input as a board's input.
func SerialFrom(stdin io.Reader) SerialInput {
	in := SerialInput{source: stdin, graceLeft: pipeGrace}
	if file, isFile := stdin.(*os.File); isFile {
		info, err := file.Stat()
		in.neverWaits = err == nil && info.Mode().IsRegular()
		if term.IsTerminal(int(file.Fd())) {
			in.source, in.isKeyboard, in.graceLeft = whenInForeground(file), sharesKeyboard(info), 0
		}
	}
	return in
}

// sharesKeyboard reports whether a terminal is the one that the program was started in.
func sharesKeyboard(terminal fs.FileInfo) bool {
	stdin, _ := os.Stdin.Stat()
	controlling, _ := os.Stat("/dev/tty")
	return os.SameFile(terminal, stdin) || os.SameFile(terminal, controlling)
}

// OpenSerial returns a file or a FIFO as a board's input, and what to close afterwards.
func OpenSerial(path string) (SerialInput, io.Closer, error) {
	file, err := openWithoutWaiting(path)
	if err != nil {
		return SerialInput{}, nil, unreadable(path, err)
	}
	in := SerialFrom(file)
	in.path = path
	return in, file, nil
}

func openWithoutWaiting(path string) (*os.File, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder; name a file or a FIFO")
	case info.Mode()&fs.ModeNamedPipe != 0:
		// As one of its writers, we neither wait for the first of the others nor see an end between two.
		if file, err := os.OpenFile(path, os.O_RDWR, 0); err == nil {
			return file, nil
		}
	}
	return os.Open(path)
}
