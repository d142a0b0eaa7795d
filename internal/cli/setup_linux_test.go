package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/cache"
	"github.com/pocketcade/pocketcade/internal/ihex"
	"github.com/pocketcade/pocketcade/internal/upload"
)

// pretendMachine leaves only these shell scripts on PATH, with an empty home and cache.
func pretendMachine(t *testing.T, programs map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, script := range programs {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
	t.Setenv("HOME", dir)
	t.Setenv("ARDUINO_DIRECTORIES_DATA", "")
	t.Setenv(cache.Variable, t.TempDir())
	return dir
}

func TestSetupAsksBeforeInstalling(t *testing.T) {
	for _, c := range []struct {
		answer   string
		args     []string
		installs bool
	}{
		{"", []string{"setup"}, false},
		{"n\n", []string{"setup"}, false},
		{"Yes\r\n", []string{"setup"}, true},
		{"", []string{"setup", "--yes"}, true},
	} {
		dir := pretendMachine(t, map[string]string{
			"go": "", "tinygo": "echo tinygo version 0.41.1", "dpkg-query": "echo gcc installed",
			"sudo": `exec "$@"`, "env": `shift; exec "$@"`, "apt-get": `echo "$*" >>"$0.log"`,
		})
		stdout, stderr, status := runFromCheckout(t, c.answer, c.args...)
		mentions(t, stdout, "apt-get will install", "avrdude")
		log, _ := os.ReadFile(filepath.Join(dir, "apt-get.log"))
		if installed := strings.Contains(string(log), "install -y"); installed != c.installs || (status == 0) != c.installs {
			t.Errorf("%q answered %q: status %d, apt-get ran %q\n%s", c.args, c.answer, status, log, stderr)
		}
		if strings.Contains(stdout, "llvm") || strings.Contains(stdout, " gcc ") {
			t.Errorf("offers what is not needed:\n%s", stdout)
		}
	}
}

func TestABareMachineIsToldWhatToGet(t *testing.T) {
	dir := pretendMachine(t, nil)
	withPorts(t)
	mentions(t, succeed(t, "doctor"), "missing  Go", "missing  TinyGo", "missing  avrdude", "libsimavr-dev", "CH340")
	mentions(t, fail(t, "setup"), "only on Debian and Ubuntu")
	mentions(t, fail(t, "flash", "flappy", "--rig", "uno-tft"), "needs TinyGo")
	sketch := filepath.Join(dir, "sketch.hex")
	if err := os.WriteFile(sketch, ihex.Encode([]byte{1}), 0o644); err != nil {
		t.Fatal(err)
	}
	mentions(t, fail(t, "flash", sketch, "--rig", "uno-tft"), "needs avrdude", "Arduino IDE")
}

func TestDoctorListsWhatIsThere(t *testing.T) {
	dir := pretendMachine(t, map[string]string{"go": "exit 1", "tinygo": "echo tinygo version 0.41.1", "avrdude": ""})
	withPorts(t, upload.Port{Name: filepath.Join(dir, "go"), USB: "1A86:7523"})
	mentions(t, succeed(t, "doctor"), "ok       TinyGo     "+dir, "ok       avrdude    "+dir, "(CH340 bridge)")
}
