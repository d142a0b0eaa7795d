//go:build simavr

// Command pocketcade-sim is one simulated board. The pocketcade program builds
// and starts it, and it is a program of its own so that a crash ends only it,
// and so that only it links simavr, which is under the GPL.
package main

import (
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/pocketcade/pocketcade/internal/sim/protocol"
	"github.com/pocketcade/pocketcade/internal/sim/simavr"
)

func main() {
	// Ctrl-C reaches both programs, and pocketcade still has the EEPROM to fetch.
	signal.Ignore(os.Interrupt)
	go endWithParent()
	requests, replies := os.NewFile(protocol.RequestFile, "requests"), os.NewFile(protocol.ReplyFile, "replies")
	if err := protocol.Serve(requests, replies, simavr.Start); err != nil {
		fmt.Fprintf(os.Stderr, "pocketcade-sim: %v; it is started by `pocketcade sim`\n", err)
		os.Exit(1)
	}
}

// endWithParent is for when simavr hangs, and so never sees the pipe close.
func endWithParent() {
	for parent := os.Getppid(); os.Getppid() == parent; {
		time.Sleep(time.Second)
	}
	os.Exit(1)
}
