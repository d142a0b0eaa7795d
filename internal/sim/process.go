package sim

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/pocketcade/pocketcade/internal/sim/protocol"
)

// process is a running simulator.
type process struct {
	command           *exec.Cmd
	requests, replies *os.File
	encoder           *gob.Encoder
	decoder           *gob.Decoder
	output            bytes.Buffer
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
		encoder: gob.NewEncoder(requests), decoder: gob.NewDecoder(replies),
	}
	p.command.ExtraFiles = []*os.File{theirRequests, theirReplies}
	p.command.Stderr = &p.output
	if err := errors.Join(p.command.Start(), theirRequests.Close(), theirReplies.Close()); err != nil {
		return nil, errors.Join(fmt.Errorf("starting the simulator: %w", err), requests.Close(), replies.Close())
	}
	return p, nil
}

func exchange[Message protocol.Boot | protocol.Request](p *process, message Message) (protocol.Reply, error) {
	var reply protocol.Reply
	if p.ended == nil && (p.encoder.Encode(message) != nil || p.decoder.Decode(&reply) != nil) {
		p.stop()
		firstLine, _, _ := strings.Cut(p.output.String(), "\n")
		p.ended = fmt.Errorf("the simulator itself stopped (%v): %s", p.command.ProcessState, firstLine)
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
