package upload

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

// silentMega is what each avrdude prints when a Mega does not answer.
var silentMega = map[string]string{
	"6.3": strings.Repeat("avrdude: stk500v2_ReceiveMessage(): timeout\n", 6) + "avrdude: stk500v2_getsync(): timeout communicating with programmer",
	"7":   strings.Repeat("avrdude error: timeout\n", 6) + "avrdude error: timeout communicating with programmer",
	"8":   strings.Repeat("Error: timeout\n", 6) + "Error: timeout communicating with programmer\n" + gaveUp8,
	// A sketch that prints can end avrdude's tries with no timeout.
	"8, with noise": gaveUp8,
}

const gaveUp8 = "Error: stk500v2_getsync() failed; try -x delay=n with some n in [-80, 100]\nError: unable to open port COM4 for programmer wiring"

// megaWithNoAutoReset returns a job whose avrdude succeeds only once the file "greeted" is beside it, and the board's end of its port.
func megaWithNoAutoReset(t *testing.T, said string) (job Job, commands func() []string, board *os.File) {
	t.Helper()
	board, host := newPty(t)
	job, commands = scripted(t, Port{host.Name(), clone.USB}, rig.MegaTFT, 100, "[ -e \"$0.greeted\" ] && exit 0\necho '"+said+"' >&2; exit 1")
	usual := lookEvery
	lookEvery = time.Millisecond
	t.Cleanup(func() { lookEvery = usual })
	return job, commands, board
}

func TestAMegaIsFlashedHoweverLateItsResetIsPressed(t *testing.T) {
	for version, said := range silentMega {
		job, commands, board := megaWithNoAutoReset(t, said)
		var notes string
		job.Note = func(message string) { notes += message }
		go func() {
			const lost = 20 // more greetings than any avrdude sends
			heard := make([]byte, (lost+1)*7)
			if _, err := io.ReadFull(board, heard); err != nil || !bytes.HasSuffix(heard, []byte("\x1b\x01\x00\x01\x0e\x01\x14")) {
				return
			}
			_ = os.WriteFile(job.Avrdude.Path+".greeted", nil, 0o644)
			_, _ = board.WriteString("\x1b\x01\x00\x0b\x0e\x01\x00\x08AVRISP_2\x74")
		}()
		if err := job.Run(t.Context()); err != nil {
			t.Fatalf("avrdude %s: %v", version, err)
		}
		expect.Mentions(t, notes, "Press the board's reset button", "15 seconds")
		const write = "-c wiring -b 115200"
		if got := commands(); len(got) != 2 || got[1] != got[0] || !strings.Contains(got[1], write) {
			t.Errorf("avrdude %s ran as %q", version, got)
		}
	}
}

func TestAnEchoIsNotAMegasAnswer(t *testing.T) {
	job, commands, board := megaWithNoAutoReset(t, silentMega["8"])
	usual := resetWait
	resetWait = 50 * time.Millisecond
	t.Cleanup(func() { resetWait = usual })
	go func() { _, _ = io.Copy(board, board) }() // pin 1 wired to pin 0
	expect.Error(t, job.Run(t.Context()), "no sync", "pins 0 and 1", "reset button when you are asked")
	if got := commands(); len(got) != 1 {
		t.Errorf("ran %q", got)
	}
}
