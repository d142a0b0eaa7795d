//go:build linux

package onscreen

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

const maxBoardPageBytes = 2_500_000

// boardPage returns the address of the page that sim --web makes of an image.
func boardPage(t testing.TB, name string, flash []byte, r rig.Rig) string {
	t.Helper()
	testenv.Need(t, "chromium")
	hex, file := filepath.Join(t.TempDir(), name+".hex"), filepath.Join(t.TempDir(), "board.html")
	expect.NoError(t, os.WriteFile(hex, ihex.Encode(flash), 0o644))
	output(t, command(newHome(t), pocketcade(t), "sim", hex, "--rig", r.Name, "--web", "-o", file))
	if size := len(expect.Contents(t, file)); size > maxBoardPageBytes {
		t.Errorf("the page has %d bytes, want at most %d", size, maxBoardPageBytes)
	}
	return fileURL(file)
}

// powerBoard opens a board's page in a tab whose clock is stopped.
func (b tab) powerBoard(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate(address))
	b.await(`document.getElementById("keys").textContent.includes("mute")`)
	b.advance(0)
}

func (b tab) runBoard(millis int) {
	b.t.Helper()
	b.execute("for (let left = %d; left > 0; left -= 20) standIns.advance(20)", millis)
}

func (b tab) paneText(id string) string {
	b.t.Helper()
	return evaluate[string](b, fmt.Sprintf("document.getElementById(%q).textContent", id))
}

// boardTick runs 30 ms on the desktop's simulator, and returns the same for a page.
func boardTick(t *testing.T, desktop host.Machine, events ...loop.Event) pageTick {
	for _, event := range events {
		desktop.Apply(event)
	}
	for range 3 {
		expect.NoError(t, desktop.Tick())
	}
	view := desktop.View()
	picture := image.NewRGBA(image.Rectangle{Max: view.Pose().Size()})
	view.Pose().Draw(picture, view.Picture)
	return pageTick{events, 30, digest(picture)}
}

func TestTheBoardsPageShowsWhatTheDesktopSimulatorDoes(t *testing.T) {
	flash := buildtest.Shipped(t, "flappy", rig.MegaTFT, build.Options{}).Flash
	sample, err := replay.ReadFile("../../../games/flappy/sample.replay")
	expect.NoError(t, err)
	session, err := play.Start(play.Setup{Rig: rig.MegaTFT, Board: sim.Options{Flash: flash}, EEPROMFile: filepath.Join(t.TempDir(), "new")})
	expect.NoError(t, err)
	desktop, pictures := session.Machine(""), map[string]bool{}
	var ticks []pageTick
	for range 50 { // while the board starts
		ticks = append(ticks, boardTick(t, desktop))
	}
	for tick := range uint32(300) {
		var events []loop.Event
		for event := range sample.At(tick + 1) {
			events = append(events, event.Event)
		}
		ticks = append(ticks, boardTick(t, desktop, events...))
		pictures[ticks[len(ticks)-1].Digest] = true
	}
	if len(pictures) < 50 {
		t.Fatalf("the replay has only %d pictures", len(pictures))
	}
	b := openTab(t, "{}")
	b.stopClock(1)
	b.do(chromedp.EmulateViewport(1280, 720))
	b.powerBoard(boardPage(t, "flappy", flash, rig.MegaTFT))
	b.playTicks("the replay", ticks...)
}

func TestTheBoardsPageWithASketch(t *testing.T) {
	const hostile = `<img src=x onerror=alert(1)>`
	address := boardPage(t, hostile, simtest.CompileC(t, rig.Uno, string(expect.Contents(t, "testdata/talker.c"))), rig.UnoLCD)
	b := openTab(t, "{}")
	b.stopClock(1)
	b.plugInGamepad()
	b.do(chromedp.EmulateViewport(1280, 720))
	b.powerBoard(address)
	b.focus()
	var sent string
	hears := func(what, text string) {
		t.Helper()
		b.runBoard(200)
		if sent += text; b.paneText("serial") != sent {
			t.Fatalf("after %s the serial pane has %q, want %q", what, b.paneText("serial"), sent)
		}
	}
	enter := func(line string) {
		b.execute(`document.getElementById("line").focus()`)
		b.do(chromedp.KeyEvent(line + kb.Enter))
		b.execute(`document.getElementById("line").blur()`)
	}
	hears("the start", "run 0\n")
	expect.Mentions(t, b.paneText("name"), hostile+".hex on a simulated uno-lcd")
	b.do(chromedp.KeyEvent(" " + kb.Escape + "x"))
	hears("Space, and keys that the rig lacks", "A\n")
	b.execute("gamepad.buttons[0].pressed = true")
	hears("the gamepad", "A\n")
	b.execute("gamepad.buttons[0].pressed = false")
	enter(hostile)
	hears("typing", hostile+"\n")
	if evaluate[int](b, "document.images.length") != 0 {
		t.Error("a title or serial text became markup")
	}

	enter("?!")
	hears("a misuse and a crash", "")
	expect.Mentions(t, b.paneText("complaints"), "address 2000 is past")
	expect.Mentions(t, b.paneText("crash"), "halted for good")
	b.execute(`document.getElementById("reset").click()`)
	hears("Reset", "run 1\n")
	if left := b.paneText("crash") + b.paneText("complaints") + b.paneText("slow"); left != "" {
		t.Errorf("after Reset the page says %q", left)
	}
	b.execute("for (let i = 0; i < 10; i++) standIns.advance(500)")
	expect.Mentions(t, b.paneText("slow"), "cannot keep up")

	b.holdPhone(360, 640)
	b.powerBoard(address)
	sent = ""
	hears("a reload", "run 2\n")
	shown := evaluate[[]string](b, `[...document.querySelectorAll("[data-key]")].filter(b => b.checkVisibility({visibilityProperty: true})).map(b => b.dataset.key)`)
	if strings.Join(shown, " ") != "A" {
		t.Errorf("the pad has %v, and the rig has only A", shown)
	}
	b.tapButton("A")
	hears("the pad", "A\n")
	b.tap(100, 100)
	hears("a touch", "A\n")

	// The serial pane covers a phone's whole page, so its button must show the way back.
	for _, label := range []string{"Close", "Serial"} {
		b.tapPoint(b.middleOf("#open"))
		b.await(fmt.Sprintf(`document.getElementById("open").textContent === %q`, label))
	}
}

func TestFlagsThatABoardsPageCannotUseAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"--web --replay r": "--replay is for", "--web --eeprom e": "--eeprom is for", "--web --speed 2": "--speed is for",
		"-o new.html": "add --web", "--web -o doc.go": "doc.go is a name for Go source",
	} {
		said, err := command(newHome(t), pocketcade(t), strings.Fields("sim runner --rig uno-lcd "+args)...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), want) {
			t.Errorf("%s: got %q and %v, want %q", args, said, err, want)
		}
	}
}

// BenchmarkABoardsPage reports in the CPU time of the page's thread.
func BenchmarkABoardsPage(b *testing.B) {
	for _, c := range []struct {
		name  string
		rig   rig.Rig
		flash []byte
	}{
		{"flappy", rig.MegaTFT, buildtest.Shipped(b, "flappy", rig.MegaTFT, build.Options{}).Flash},
		{"tictactoe", rig.UnoILI9341, buildtest.Shipped(b, "tictactoe", rig.UnoILI9341, build.Options{}).Flash},
		{"busy", rig.UnoLCD, simtest.CompileC(b, rig.Uno, string(expect.Contents(b, "../reference/testdata/busy.c")))},
	} {
		b.Run(c.name, func(b *testing.B) {
			page, address := openTab(b, "{}"), boardPage(b, c.name, c.flash, c.rig)
			page.stopClock(1)
			_, err := chromedp.Call(page.ctx, performance.Enable, performance.EnableParams{})
			page.check(err)
			const steps, millis = 40, 200 // short of the 10 s that a sketch may leave its display off
			var total, worst float64
			for b.Loop() {
				page.powerBoard(address)
				for step := range steps {
					if step >= 5 && step%2 == 0 {
						page.do(chromedp.KeyEvent(" "))
					}
					before := page.threadSeconds()
					page.runBoard(millis)
					took := page.threadSeconds() - before
					total, worst = total+took, max(worst, took)
				}
			}
			b.ReportMetric(float64(b.N)*steps*millis/1000/total, "times-real-time")
			b.ReportMetric(1000*worst, "ms-for-the-slowest-200")
		})
	}
}

func (b tab) threadSeconds() float64 {
	result, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
	b.check(err)
	return result.Metrics[slices.IndexFunc(result.Metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })].Value
}
