package upload

import (
	"io"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/pocketcade/pocketcade/internal/firmware/mcu/avr"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// scripted returns a job whose avrdude is a shell script, and the command lines that it has been given.
func scripted(t *testing.T, port Port, r rig.Rig, size int, script string) (Job, func() []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "avrdude")
	if err := os.WriteFile(path, []byte("#!/bin/sh\necho \"$*\" >>\"$0.log\"\n"+script), 0o755); err != nil {
		t.Fatal(err)
	}
	job := Job{Avrdude: Avrdude{Path: path}, Port: port, Rig: r, Flash: make([]byte, size), Note: func(string) {}}
	return job, func() []string {
		log, _ := os.ReadFile(path + ".log")
		return strings.Split(strings.TrimSpace(string(log)), "\n")
	}
}

// oldNano answers only at its own speed. Otherwise it complains, as avrdude 6 does, until it is stopped.
const oldNano = `case "$*" in *57600*) exit 0 ;; esac
while :; do echo "avrdude: stk500_getsync() attempt 1 of 10: not in sync: resp=0x00" >&2; done`

func TestANanoWithTheOldBootloaderIsTriedSecond(t *testing.T) {
	job, commands := scripted(t, clone, rig.UnoLCD, 30720, oldNano)
	job.Avrdude.Config = "ide.conf"
	if err := job.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	const want = "-p atmega328p -c arduino -b 115200 -P COM5 -D -C ide.conf -U flash:w:firmware.hex:i"
	if got := commands(); len(got) != 2 || got[0] != want || got[1] != strings.Replace(want, "115200", "57600", 1) {
		t.Errorf("ran %q", got)
	}
}

func TestANanoIsNotSentMoreThanItHolds(t *testing.T) {
	job, commands := scripted(t, clone, rig.UnoTFT, 30721, oldNano)
	expect.Error(t, job.Run(t.Context()), "30721 bytes", "Arduino Nano has 30720")
	if got := commands(); strings.Contains(got[1], "-U") {
		t.Errorf("ran %q", got)
	}
}

func TestAnUnoIsNotTriedAtANanosSpeed(t *testing.T) {
	job, commands := scripted(t, uno, rig.UnoLCD, 100, oldNano)
	expect.Error(t, job.Run(t.Context()), "no sync")
	if got := commands(); len(got) != 1 {
		t.Errorf("ran %q", got)
	}
}

func TestEachFailureHasItsOwnMessage(t *testing.T) {
	for _, c := range []struct {
		port       Port
		size       int
		said, want string
	}{
		{mega, 100, "", "this is an Arduino Mega 2560, and uno-tft needs an Arduino Uno"},
		{uno, 32257, "", "1 too many"},
		{clone, 100, "avrdude: Expected signature for ATmega328P is 1E 95 0F", "the chip is not the atmega328p"},
		{uno, 31000, "avrdude: verification error, first mismatch at byte 0x0000", "differs from what was sent"},
		{clone, 31000, "avrdude error: verification mismatch", "as it would on a Nano"},
		{uno, 100, "something new", "It said:\nsomething new"},
	} {
		job, _ := scripted(t, c.port, rig.UnoTFT, c.size, "echo '"+c.said+"' >&2; exit 1")
		expect.Error(t, job.Run(t.Context()), c.want)
	}
}

func newPty(t *testing.T) (board, host *os.File) {
	t.Helper()
	board, host, err := pty.Open()
	if err != nil {
		testenv.Missing(t, "a pty")
	}
	t.Cleanup(func() { _, _ = board.Close(), host.Close() })
	return board, host
}

// onPty returns a job for the real avrdude, and both ends of its port.
func onPty(t *testing.T) (job Job, board, host *os.File) {
	t.Helper()
	avrdude := Avrdude{Path: testenv.Need(t, "avrdude")}
	board, host = newPty(t)
	return Job{Avrdude: avrdude, Port: Port{host.Name(), uno.USB}, Rig: rig.UnoLCD, Flash: []byte{1}}, board, host
}

func TestRealAvrdudeWithNoBootloader(t *testing.T) {
	job, board, _ := onPty(t)
	go func() { _, _ = io.Copy(board, board) }() // pin 1 wired to pin 0
	expect.Error(t, job.Run(t.Context()), "no sync", "pins 0 and 1", "autoplay link")
}

func TestRealAvrdudeWithNoSuchPort(t *testing.T) {
	job, _, _ := onPty(t)
	job.Port.Name = filepath.Join(t.TempDir(), "ttyUSB0")
	expect.Error(t, job.Run(t.Context()), "no such port")
}

func TestRealAvrdudeWithABusyPort(t *testing.T) {
	job, _, host := onPty(t)
	monitor, err := open(host.Name(), avr.Baud)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = monitor.Close() })
	if err := host.Chmod(0o666); err != nil {
		t.Fatal(err)
	}
	testenv.WithoutRoot(t, func() { expect.Error(t, job.Run(t.Context()), "busy", "serial monitor") })
}

func TestRealAvrdudeWithoutPermission(t *testing.T) {
	job, _, host := onPty(t)
	info, err := host.Stat()
	if err != nil {
		t.Fatal(err)
	}
	group, err := user.LookupGroupId(strconv.Itoa(int(info.Sys().(*syscall.Stat_t).Gid)))
	if err != nil {
		t.Fatal(err)
	}
	if os.Geteuid() == 0 {
		if group, err = user.LookupGroup("dialout"); err != nil {
			t.Fatal(err)
		}
		id, _ := strconv.Atoi(group.Gid)
		if err := host.Chown(0, id); err != nil {
			t.Fatal(err)
		}
	}
	if err := host.Chmod(0o060); err != nil {
		t.Fatal(err)
	}
	testenv.WithoutRoot(t, func() { expect.Error(t, job.Run(t.Context()), "permission denied", "sudo usermod -aG "+group.Name+" ") })
}
