package upload

import (
	"bytes"
	"context"
	"fmt"
	"time"
)

// resetWait is how long a person has to press a Mega's reset button. It is a variable so that tests need not wait.
var resetWait = 15 * time.Second

var (
	// signOn is the first message of STK500v2, the protocol of a Mega's bootloader.
	signOn = []byte{0x1b, 0x01, 0x00, 0x01, 0x0e, 0x01, 0x14}
	// signedOn is the part of the reply that repeats the command and says "OK". An echo of signOn does not hold it.
	signedOn = []byte{0x0e, 0x01, 0x00}
)

// awaitMegaReset asks for a press of the reset button, and returns errNoSync unless the bootloader then answers.
//
// The bootloader listens for only a second after a reset, but once it has been greeted it waits several more.
// No avrdude can be relied on to greet it in that second: up to 7.1 it tries once in five seconds,
// and from 7.3 it gives up after about one.
func (j Job) awaitMegaReset(ctx context.Context) error {
	port, err := open(j.Port.Name, usualBaud)
	if err != nil {
		return err
	}
	defer func() { _ = port.Close() }()
	if err := port.SetReadTimeout(lookEvery); err != nil {
		return err
	}
	j.Note(fmt.Sprintf("no answer yet. Press the board's reset button once, within %.0f seconds", resetWait.Seconds()))
	var heard []byte
	chunk := make([]byte, 4096)
	for giveUpAt := time.Now().Add(resetWait); time.Now().Before(giveUpAt); {
		if _, err := port.Write(signOn); err != nil {
			return fmt.Errorf("lost the board while waiting for its reset button: %w", err)
		}
		if err := pause(ctx, lookEvery); err != nil {
			return err
		}
		n, err := port.Read(chunk)
		if err != nil {
			return fmt.Errorf("lost the board while waiting for its reset button: %w", err)
		}
		if heard = append(heard[max(0, len(heard)-len(signedOn)):], chunk[:n]...); bytes.Contains(heard, signedOn) {
			return nil
		}
	}
	return errNoSync
}
