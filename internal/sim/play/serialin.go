package play

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// serialChunk is the most that is read ahead of the board.
const serialChunk = 4096

// SerialInput is what is sent to a board's serial port. It is read only while the board listens.
type SerialInput struct {
	source io.Reader // nil once it has ended
	// path is empty for standard input, which may be unreadable with nobody at fault.
	path string
	// neverWaits is for an ordinary file, whose bytes then come at the same tick in every run.
	neverWaits bool
	isKeyboard bool
	graceLeft  time.Duration
	reading    chan received // not nil while a read is under way
	// idle says that the last look found nothing, and no end.
	idle bool
}

type received struct {
	data []byte
	err  error
}

// serialPort is a sim.Board's.
type serialPort interface {
	Listening() bool
	Send(data []byte)
}

// SerialTyped returns an input that has no end, and gives whatever has been added to typed.
func SerialTyped(typed *bytes.Buffer) SerialInput {
	return SerialInput{source: endless{typed}, neverWaits: true}
}

type endless struct{ *bytes.Buffer }

func (e endless) Read(into []byte) (int, error) { return copy(into, e.Next(len(into))), nil }

func unreadable(path string, err error) error {
	return fmt.Errorf("cannot read the serial input %s: %w", path, infile.Cause(err))
}

// feed sends the port what has come, if it is listening.
func (in *SerialInput) feed(port serialPort) error {
	if in.source == nil || !port.Listening() {
		return nil
	}
	got := in.poll()
	port.Send(got.data)
	in.idle = len(got.data) == 0 && got.err == nil
	if got.err == nil {
		return nil
	}
	if in.source = nil; in.path == "" || errors.Is(got.err, io.EOF) {
		return nil
	}
	return unreadable(in.path, got.err)
}

// awaited reports whether the board has listened for bytes that may yet come.
func (in *SerialInput) awaited() bool { return in.idle }

func (in *SerialInput) poll() (got received) {
	if in.neverWaits {
		return readChunk(in.source)
	}
	if in.reading == nil {
		source, reading := in.source, make(chan received, 1)
		in.reading = reading
		go func() { reading <- readChunk(source) }()
	}
	var graceEnds <-chan time.Time
	if len(in.reading) == 0 {
		if in.graceLeft <= 0 {
			return got
		}
		graceEnds = time.After(in.graceLeft)
	}
	start := time.Now()
	select {
	case got = <-in.reading:
		in.reading = nil
	case <-graceEnds:
	}
	in.graceLeft -= time.Since(start)
	return got
}

func readChunk(source io.Reader) received {
	data := make([]byte, serialChunk)
	count, err := source.Read(data)
	return received{data[:count], err}
}
