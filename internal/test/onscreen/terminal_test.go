//go:build linux

package onscreen

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func (term *terminal) quit(key string) (printed string) {
	term.t.Helper()
	term.send(input{key: key})
	status, printed := term.finish()
	if status != 0 {
		term.t.Errorf("quitting gave status %d:\n%s", status, printed)
	}
	return printed
}

func TestEachGameInATerminal(t *testing.T) {
	for _, s := range scripts {
		t.Run(s.name(), func(t *testing.T) {
			t.Parallel()
			home, recorded := newHome(t), newRecording(t)
			term := startTerminal(t, command(home, pocketcade(t), s.args(recorded)...))
			s.play(term, recorded)
			term.quit("Escape")
			expect.Mentions(t, output(t, command(home, pocketcade(t), "replay", recorded.path)), " score ", "end tick")
		})
	}
}

func TestTheMenuKeepsABestScoreOverARestart(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	term := startTerminal(t, command(home, pocketcade(t), "--seed", "1", "--speed", "3"))
	term.clickCell(term.find("Runner"))
	term.await("Tap to play")
	term.send(input{key: "space"})
	term.await("New best 3")
	term.send(input{key: "Escape"})
	term.await("Tic-tac-toe")
	term.quit("Escape")

	term = startTerminal(t, command(home, pocketcade(t), "play", "runner"))
	term.await("Best 3")
	term.quit("ctrl+c")
}

// A snake that goes straight up eats once, and in Wrap it never dies.
func TestARecordIsOnDiskInMidRoundAndOutlastsCtrlC(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	term := startTerminal(t, command(home, pocketcade(t), "play", "snake", "--seed", "1", "--speed", "3"))
	term.await("WALLS")
	term.send(input{key: "space"})
	term.send(input{key: "w"})
	isSaved := func() bool {
		text, err := os.ReadFile(filepath.Join(home, "saves.txt"))
		return err == nil && strings.Contains(string(text), "\nsnake 1 1\n")
	}
	waitFor(t, "the record to be saved", func() bool {
		term.catchUp()
		return isSaved()
	})
	if term.quit("ctrl+c"); !isSaved() {
		t.Error("the record has gone")
	}
}

func TestResizeAndFocusInATerminal(t *testing.T) {
	t.Parallel()
	term := startTerminal(t, command(newHome(t), pocketcade(t), "play", "tictactoe"))
	term.await("Start Game")
	term.resize(30, 10)
	term.await("40x15")
	term.resize(160, 50)
	column, row := term.find("Start Game")
	if row < 35 {
		t.Errorf("in 50 rows the button is still on row %d", row)
	}
	term.write("\x1b[O")
	term.clickCell(term.find("RESUME"))
	waitFor(t, "the pause screen to go", func() bool {
		term.catchUp()
		return !strings.Contains(term.screen(), "PAUSED")
	})
	term.clickCell(column, row)
	waitFor(t, "the board", func() bool {
		term.catchUp()
		return !strings.Contains(term.screen(), "Start Game")
	})
	term.quit("ctrl+c")
}

func TestAStillScreenSendsNothing(t *testing.T) {
	t.Parallel()
	recorded := newRecording(t)
	term := startTerminal(t, command(newHome(t), faultyGame(t), "--speed", "5", "--record", recorded.path))
	term.await("Ready")
	sizeAfterTicks := func(ticks uint32) int {
		end := recorded.read().End + ticks
		waitFor(t, "some ticks", func() bool { return recorded.read().End >= end })
		return len(term.received.String())
	}
	if before, after := sizeAfterTicks(100), sizeAfterTicks(100); after != before {
		t.Errorf("100 still ticks sent %q", term.received.String()[before:])
	}
	term.quit("ctrl+c")
}

func TestEveryExitRestoresTheTerminalAndKeepsTheRecording(t *testing.T) {
	signal := func(s syscall.Signal) func(*terminal, recording) {
		return func(term *terminal, _ recording) { _ = term.Process.Signal(s) }
	}
	for name, test := range map[string]struct {
		end   func(*terminal, recording)
		fails bool
		says  string
	}{
		"Ctrl-C":  {end: func(term *terminal, _ recording) { term.send(input{key: "ctrl+c"}) }, says: "recorded"},
		"SIGINT":  {end: signal(syscall.SIGINT), fails: true},
		"SIGTERM": {end: signal(syscall.SIGTERM), fails: true},
		"SIGHUP":  {end: signal(syscall.SIGHUP), fails: true},
		"SIGQUIT": {end: signal(syscall.SIGQUIT), fails: true},
		"panic":   {end: func(term *terminal, _ recording) { term.write("x") }, fails: true, says: "faulty/main.go:"},
		"endless tick": {end: func(term *terminal, r recording) {
			before := r.read().Events.Len()
			term.write("s")
			waitFor(term.t, "the endless tick", func() bool { return r.read().Events.Len() > before })
			term.send(input{key: "ctrl+c"})
		}, fails: true, says: "stuck in a tick"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, recorded := newHome(t), newRecording(t)
			term := startTerminal(t, command(home, faultyGame(t), "--record", recorded.path))
			term.await("Ready")
			recorded.sendEach(term, input{key: "space"})
			test.end(term, recorded)
			status, printed := term.finish()
			if (status != 0) != test.fails {
				t.Errorf("status %d:\n%s", status, printed)
			}
			expect.Mentions(t, printed, test.says)
			expect.Mentions(t, output(t, command(home, pocketcade(t), "list")), "faulty")
			if name != "endless tick" {
				replayed, _ := command(home, faultyGame(t), "--replay", recorded.path).CombinedOutput()
				expect.Mentions(t, string(replayed), "score 7", map[bool]string{false: "end tick", true: "dropped the"}[name == "panic"])
			}
		})
	}
}

func TestClosingTheTerminalEndsTheGame(t *testing.T) {
	t.Parallel()
	home, recorded := newHome(t), newRecording(t)
	term := startTerminal(t, command(home, faultyGame(t), "--record", recorded.path))
	term.await("Ready")
	recorded.sendEach(term, input{key: "space"})
	if err := term.master.Close(); err != nil {
		t.Fatal(err)
	}
	_, _ = term.tty.WriteString(".") // ends the read that holds the master open
	if status := term.exitCode(t); status != 1 {
		t.Errorf("status %d, want 1", status)
	}
	expect.Mentions(t, output(t, command(home, pocketcade(t), "list")), "faulty")
}

func TestAFolderIsPlayedAndReplayed(t *testing.T) {
	t.Parallel()
	home, recorded := newHome(t), newRecording(t)
	term := startTerminal(t, command(home, pocketcade(t), "play", faultyFolder, "--seed", "42", "--record", recorded.path))
	term.await("Ready")
	recorded.sendEach(term, input{key: "space"})
	_ = term.Process.Signal(syscall.SIGTERM) // which the game hears of only through the command
	if status, printed := term.finish(); status == 0 || recorded.read().Seed != 42 {
		t.Errorf("status %d and seed %d:\n%s", status, recorded.read().Seed, printed)
	}
	term = startTerminal(t, command(home, pocketcade(t), "replay", recorded.path, "--game", faultyFolder, "--show", "--speed", "5"))
	term.await("Ready")
	_, printed := term.finish()
	expect.Mentions(t, printed, "score 7")
}

func TestSavesThatCannotBeKeptAreMentionedOnce(t *testing.T) {
	t.Parallel()
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	term := startTerminal(t, command(notAFolder, pocketcade(t), "play", "runner", "--seed", "1", "--speed", "3"))
	term.await("Tap to play")
	term.send(input{key: "space"})
	term.await("Trouble with the saves")
	term.await("New best 3")
	if printed := term.quit("ctrl+c"); strings.Count(printed, "pocketcade:") != 1 || !strings.Contains(printed, notAFolder) {
		t.Errorf("want one message that names the file, got:\n%s", printed)
	}
}

func TestPlainTerminals(t *testing.T) {
	deadDisplay := "DISPLAY=" + filepath.Join(t.TempDir(), "gone") + ":0"
	for _, setting := range []string{"TERM=xterm", "TERM=screen", "TERM=linux", "LC_ALL=C", "LC_ALL=de_DE.ISO-8859-1", "NO_COLOR=1", deadDisplay} {
		cmd := command(newHome(t), pocketcade(t), "play", "snake")
		cmd.Env = append(cmd.Env, setting)
		term := startTerminal(t, cmd)
		term.await("WALLS")
		term.send(input{key: "ctrl+c"})
		if status := term.exitCode(t); status != 0 {
			t.Errorf("%s: status %d", setting, status)
		}
	}
}

func TestATerminalListsOnlyTheKeysThatWork(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	term := startTerminal(t, command(home, pocketcade(t), "play", "snake"))
	term.await("Arrows  move")
	term.quit("Escape")

	sample := filepath.Join(testenv.Root(t), "games", "snake", "sample.replay")
	term = startTerminal(t, command(home, pocketcade(t), "replay", sample, "--show"))
	term.await("Esc     leave")
	if strings.Contains(term.screen(), "Arrows  move") {
		t.Errorf("a replay lists a game's keys:\n%s", term.screen())
	}
	term.quit("Escape")
}

func TestASecondCopyKnowsTheFirstOnesRecordUnlessItRecords(t *testing.T) {
	for last, flags := range map[string][]string{"9999": nil, "New best": {"--record", newRecording(t).path}} {
		home := newHome(t)
		term := startTerminal(t, command(home, pocketcade(t), append([]string{"play", "runner", "--seed", "1", "--speed", "3"}, flags...)...))
		term.await("Tap to play")
		expect.NoError(t, os.WriteFile(filepath.Join(home, "saves.txt"), []byte("pocketcade save 1\nrunner 9999\nend\n"), 0o644))
		term.send(input{key: "Return"})
		term.await(last)
	}
}
