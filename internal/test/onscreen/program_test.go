//go:build linux

package onscreen

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

// patience is long because it only bounds a failure: every wait ends on its condition.
const patience = 2 * time.Minute

const faultyFolder = "testdata/faulty"

// scratch holds what the tests share.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "pocketcade-playtest-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	defer func() { stopSharedChromium() }()
	m.Run()
}

func buildOnce(name, mainPackage string) func(testing.TB) string {
	build := sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", "build", "-buildvcs=false", "-o", filepath.Join(scratch, name), mainPackage).CombinedOutput()
	})
	return func(t testing.TB) string {
		t.Helper()
		if output, err := build(); err != nil {
			t.Fatalf("building %s: %v\n%s", name, err, output)
		}
		return filepath.Join(scratch, name)
	}
}

var (
	pocketcade = buildOnce("pocketcade", "../../..")
	faultyGame = buildOnce("faulty", "./"+faultyFolder)
)

// newHome gives a folder for saves, with a name that is awkward on purpose.
func newHome(t testing.TB) string {
	home := filepath.Join(t.TempDir(), "мои игры")
	if err := os.Mkdir(home, 0o755); err != nil {
		t.Fatal(err)
	}
	return home
}

// command runs with no display and no sound device. ALSA has much to say about that.
func command(home, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "POCKETCADE_HOME="+home, "DISPLAY=", "WAYLAND_DISPLAY=",
		"PULSE_SERVER=unix:"+filepath.Join(home, "no-sound"), "ALSA_CONFIG_PATH="+os.DevNull,
		"TERM=xterm-256color", "LC_ALL=C.UTF-8", "COLORTERM=", "NO_COLOR=", "LINES=", "COLUMNS=")
	return cmd
}

func output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, &stderr)
	}
	return string(stdout)
}

func waitFor(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// transcript collects output while it is being read.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (s *transcript) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.Write(data)
}

func (s *transcript) String() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.String()
}

// process is a running program, which is killed with its children if the test ends first.
type process struct {
	*exec.Cmd
	ended chan struct{}
}

func startProcess(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	p := &process{cmd, make(chan struct{})}
	go func() {
		_ = cmd.Wait() // exitCode reports it
		close(p.ended)
	}()
	t.Cleanup(func() { p.stop(syscall.SIGKILL) })
	return p
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func (p *process) stop(signal syscall.Signal) {
	if !p.hasEnded() {
		_ = syscall.Kill(-p.Process.Pid, signal)
		<-p.ended
	}
}

func (p *process) exitCode(t testing.TB) int {
	t.Helper()
	waitFor(t, "the program to end", p.hasEnded)
	return p.ProcessState.ExitCode()
}

func TestWhatCannotBePlayedIsExplained(t *testing.T) {
	home := newHome(t)
	for _, test := range []struct {
		args []string
		want string
	}{
		{nil, "neither a display nor a terminal"},
		{[]string{"play", "FLAPPY"}, "pocketcade replay FILE"},
		{[]string{"play"}, "flappy, runner"},
		{[]string{"play", "tic-tac-toe"}, "tictactoe"},
		{[]string{"play", "./nowhere"}, "no folder ./nowhere"},
		{[]string{"play", "doc.go"}, "doc.go is a file"},
		{[]string{"play", "snake", "--ui", "window"}, "no display"},
		{[]string{"play", "snake", "--ui", "terminal"}, "needs a terminal"},
		{[]string{"play", "snake", "--ui", "windwo"}, "window"},
		{[]string{"play", "snake", "--seed", "0"}, "a seed is 1 to 2147483646"},
		{[]string{"play", "snake", "--seed", "2147483647"}, "a seed is 1 to 2147483646"},
		{[]string{"play", "snake", "--speed", "0"}, "a speed is 0.01 to 100"},
		{[]string{"play", "snake", "--speed", "NaN"}, "a speed is 0.01 to 100"},
		{[]string{"build", "snake", "--web", "--rig", "uno-tft"}, "--rig is for firmware"},
		{[]string{"build", home, "--web"}, "has no Go files"},
		{[]string{"build", ".", "--web"}, "is not a game"},
	} {
		var stderr strings.Builder
		cmd := command(home, pocketcade(t), test.args...)
		cmd.Stderr = &stderr
		if stdout, err := cmd.Output(); err == nil || len(stdout) > 0 {
			t.Errorf("%v: got %q and %v, want only an error", test.args, stdout, err)
		}
		expect.Mentions(t, stderr.String(), test.want)
	}
}
