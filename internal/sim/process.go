package sim

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/pocketcade/pocketcade/internal/sim/protocol"
)

// A simulator that is slowest times slower than a board, with leastLooks to spare, has hung.
const (
	leastLooks = 30
	slowest    = 20
)

var look = time.Second

// process is a running simulator.
type process struct {
	command           *exec.Cmd
	requests, replies *os.File
	encoder           *gob.Encoder
	decoder           *gob.Decoder
	output            bytes.Buffer
	looksLeft         int
	ended             error
}

func startProcess(program Simulator) (*process, error) {
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, theirRequests.Close(), requests.Close())
	}
	p := &process{
		command: exec.Command(string(program)), requests: requests, replies: replies,
		encoder: gob.NewEncoder(requests),
	}
	p.decoder = gob.NewDecoder(p)
	p.command.ExtraFiles = []*os.File{theirRequests, theirReplies}
	p.command.Stderr = &p.output
	if err := errors.Join(p.command.Start(), theirRequests.Close(), theirReplies.Close()); err != nil {
		return nil, errors.Join(fmt.Errorf("starting the simulator: %w", err), requests.Close(), replies.Close())
	}
	return p, nil
}

// Read waits for the simulator a look at a time, rather than until a deadline,
// so that time spent suspended by Ctrl-Z does not count against it.
func (p *process) Read(buffer []byte) (int, error) {
	for ; p.looksLeft > 0; p.looksLeft-- {
		if err := p.replies.SetReadDeadline(time.Now().Add(look)); err != nil {
			return 0, err
		}
		if count, err := p.replies.Read(buffer); !errors.Is(err, os.ErrDeadlineExceeded) {
			return count, err
		}
	}
	return 0, os.ErrDeadlineExceeded
}

// exchange sends a message that runs the board for at most span, and returns the reply.
func exchange[Message protocol.Boot | protocol.Request](p *process, message Message, span time.Duration) (protocol.Reply, error) {
	var reply protocol.Reply
	p.looksLeft = leastLooks + int(slowest*span/look)
	if p.ended == nil && (p.encoder.Encode(message) != nil || p.decoder.Decode(&reply) != nil) {
		p.stop()
		firstLine, _, _ := strings.Cut(p.output.String(), "\n")
		p.ended = fmt.Errorf("the simulator itself stopped (%v): %s", p.command.ProcessState, firstLine)
		if p.looksLeft == 0 {
			p.ended = errors.New("the simulator itself hung, and was stopped")
		}
	}
	return reply, p.ended
}

func (p *process) stop() {
	if p.ended != nil {
		return
	}
	p.ended = errors.New("the simulated board is closed")
	// The simulator holds nothing worth keeping, so how it ends does not matter.
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
	_ = p.requests.Close()
	_ = p.replies.Close()
}
