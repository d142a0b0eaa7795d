//go:build linux

package onscreen

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
	"github.com/pocketcade/pocketcade/scene"
)

// devServer is a running "pocketcade dev".
type devServer struct {
	*process
	printed       *transcript
	address, temp string
}

func startDev(t testing.TB, dir string, args ...string) devServer {
	t.Helper()
	cmd := command(newHome(t), pocketcade(t), append([]string{"dev", "--no-open", "--seed", "1"}, args...)...)
	d := devServer{printed: new(transcript), temp: t.TempDir()}
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.Env = dir, d.printed, d.printed, append(cmd.Env, "TMPDIR="+d.temp)
	d.process = startProcess(t, cmd)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("dev printed:\n%s", d.printed)
		}
	})
	waitFor(t, "the first build", func() bool { return strings.Contains(d.printed.String(), "built ") || d.hasEnded() })
	if d.address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(d.printed.String()); d.address == "" || d.hasEnded() {
		t.Fatal("dev serves nothing")
	}
	return d
}

// interrupt presses Ctrl-C.
func (d devServer) interrupt(t *testing.T) {
	t.Helper()
	d.stop(syscall.SIGINT)
	if left, _ := os.ReadDir(d.temp); d.exitCode(t) != 0 || len(left) > 0 {
		t.Errorf("dev ended with status %d, and left %v behind", d.exitCode(t), left)
	}
}

// devTab is the page of a devServer.
type devTab struct{ tab }

func (b devTab) open(d devServer) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(640, 700), chromedp.Navigate(d.address))
	b.await(`document.getElementById("message").hidden`)
}

func (b devTab) text(id string) string {
	b.t.Helper()
	return evaluate[string](b.tab, fmt.Sprintf("document.getElementById(%q).textContent", id))
}

// awaitText waits until an element shows text that matches a pattern.
func (b devTab) awaitText(id, pattern string) {
	b.t.Helper()
	defer func() {
		if b.t.Failed() {
			b.t.Logf("%s has %q, at %s", id, b.text(id), b.text("tick"))
		}
	}()
	b.await(fmt.Sprintf("(e => e.checkVisibility() && RegExp(%q).test(e.textContent))(document.getElementById(%q))", pattern, id))
}

func (b devTab) awaitTick(now, end int) {
	b.t.Helper()
	b.awaitText("tick", fmt.Sprintf("^tick %d of %d$", now, end))
}

func (b devTab) click(id string) {
	b.t.Helper()
	at := b.middleOf("#" + id)
	b.do(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
}

// rewind leaves the page paused on the first screen of an empty run.
func (b devTab) rewind() {
	b.t.Helper()
	b.do(chromedp.KeyEvent("k"))
	b.awaitText("state", "Paused")
	b.click("restart")
	b.awaitTick(0, 0)
}

func (b devTab) chooseRig(name string) {
	b.t.Helper()
	b.execute(`Object.assign(document.getElementById("rig"), { value: %q }).dispatchEvent(new Event("change"))`, name)
}

// saveReplay returns the file that the page offers to download.
func (b devTab) saveReplay() string {
	b.t.Helper()
	b.execute(`window.saved = undefined; URL.createObjectURL = (blob) => (blob.text().then((text) => window.saved = text), "javascript:")`)
	b.click("save")
	b.await("window.saved")
	return evaluate[string](b.tab, "window.saved")
}

// awaitReplaysPicture holds the page to what the replay command makes of the run that it saves.
func (b devTab) awaitReplaysPicture(flags ...string) {
	b.t.Helper()
	dir := b.t.TempDir()
	file, picture := filepath.Join(dir, "run.replay"), filepath.Join(dir, "run.png")
	b.check(os.WriteFile(file, []byte(b.saveReplay()), 0o644))
	output(b.t, command(dir, pocketcade(b.t), append([]string{"replay", file, "--png", picture}, flags...)...))
	decoded, err := png.Decode(bytes.NewReader(expect.Contents(b.t, picture)))
	b.check(err)
	want := image.NewRGBA(decoded.Bounds())
	draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
	b.awaitCanvas("the replay's picture", want)
}

func (b devTab) awaitCanvas(what string, want *image.RGBA) {
	b.t.Helper()
	waitFor(b.t, what, func() bool { return bytes.Equal(b.canvas().Pix, want.Pix) })
}

func TestDevPlaysRewindsAndMeasuresAShippedGame(t *testing.T) {
	b := devTab{openTab(t, "{}")}
	server := startDev(t, t.TempDir(), "flappy")
	b.plugInGamepad()
	b.open(server)
	b.focus()
	b.rewind()
	if first, second := b.place("#keys > :nth-child(1)"), b.place("#keys > :nth-child(2)"); second.Min.X-first.Max.X < 8 {
		t.Errorf("the hints at %v and %v run together", first, second)
	}

	// Restart was clicked last, and Space must not click it again.
	steps := strings.Repeat(".", 5)
	b.do(chromedp.KeyEvent(steps + " " + steps))
	b.awaitTick(10, 10)
	b.tapPoint(b.middleOf("#picture"))
	b.do(chromedp.KeyEvent(steps))
	b.awaitTick(15, 15)
	b.execute("gamepad.buttons[0] = { pressed: true, value: 1 }; requestAnimationFrame(() => window.polled = true)")
	b.await("window.polled")
	b.do(chromedp.KeyEvent(steps + "o"))
	b.awaitTick(20, 20)
	b.execute("gamepad.buttons[0] = { pressed: false, value: 0 }")
	const played = `^pocketcade replay 1\ngame flappy\nseed 1\n6 press a\n6 release a\n11 touch 1[56]\d 1[12]\d\n11 lift\n16 press a\n20 end\n$`
	if run := b.saveReplay(); !regexp.MustCompile(played).MatchString(run) {
		t.Fatalf("the run is\n%s", run)
	}
	b.awaitReplaysPicture()
	b.awaitText("pixels", "^[1-9]")
	last := b.canvas()

	b.click("timeline")
	b.awaitTick(10, 20)
	b.do(chromedp.KeyEvent(","))
	b.awaitTick(9, 20)
	b.awaitReplaysPicture()
	b.do(chromedp.KeyEvent(steps + steps + "."))
	b.awaitTick(20, 20)
	b.awaitCanvas("the run's end again", last)

	// A page that is opened again has the run, and does not keep the pad's button down.
	run := b.saveReplay()
	waitFor(t, "the server to have the run and its tick", func() bool {
		text, header := fetched(t, server.address+"/run")
		return text == run && header.Get("Tick") == "20"
	})
	b.open(server)
	b.awaitTick(20, 20)
	b.awaitCanvas("the run's end in a new page", last)
	b.do(chromedp.KeyEvent("."))
	b.awaitTick(21, 21)
	expect.Mentions(t, b.saveReplay(), "21 release a\n")

	// Playing on from before the touch discards it, and a trip to the editor presses no Pause.
	b.click("timeline")
	b.awaitText("tick", "^tick 1[01] ")
	b.do(chromedp.KeyEvent(",,k"))
	b.awaitText("tick", `^tick (2[2-9]|[3-9]\d|\d{3,}) `)
	b.execute(`dispatchEvent(new Event("blur"))`)
	b.awaitText("state", "Press a key")
	if run := b.saveReplay(); strings.Contains(run, "touch") || strings.Contains(run, "pause") {
		t.Errorf("the run is\n%s", run)
	}
	b.do(chromedp.KeyEvent(" "))
	b.awaitText("play", "Pause")
	b.do(chromedp.KeyEvent("k"))
	b.awaitText("state", "Paused")

	b.chooseRig("uno-lcd")
	b.awaitText("cause", "flappy draws pixels, and uno-lcd has only a character screen")
	b.awaitReplaysPicture()
	b.chooseRig("uno-oled")
	b.awaitReplaysPicture("--rig", "uno-oled")
	buildtest.NeedTinyGo(t)
	b.awaitText("cycles", `^this tick [\d,]{5,} of 480,000 cycles$`)
	b.awaitText("flash", `^flash \d\d,\d{3} of 32,256 bytes$`)
	b.awaitText("ram", `^RAM [\d,]{3,5} of 2,048 bytes$`)
	b.awaitText("late", " of "+strings.Fields(b.text("tick"))[3]+" ticks late")
	server.interrupt(t)
	b.awaitText("state", "has stopped")
}

// starterFolder is a new game.
type starterFolder struct {
	t   testing.TB
	dir string
}

func newStarter(t testing.TB) starterFolder {
	t.Helper()
	home := newHome(t)
	dir := filepath.Join(home, "stars")
	output(t, command(home, pocketcade(t), "new", dir))
	return starterFolder{t, dir}
}

// edit replaces what a pattern matches in a file, and returns the number of that line.
func (s starterFolder) edit(name, pattern, text string) (line int) {
	s.t.Helper()
	path := filepath.Join(s.dir, name)
	old := string(expect.Contents(s.t, path))
	at := regexp.MustCompile(pattern).FindStringIndex(old)
	if at == nil {
		s.t.Fatalf("%s has no %s", name, pattern)
	}
	expect.NoError(s.t, os.WriteFile(path, []byte(old[:at[0]]+text+old[at[1]:]), 0o644))
	return 1 + strings.Count(old[:at[0]], "\n")
}

// paintSky changes the background, and returns an expression for whether the page shows that.
func (s starterFolder) paintSky(red, green, blue uint8) (shown string) {
	s.t.Helper()
	s.edit("view.go", `:= scene\.RGB\(.*?\)`, fmt.Sprintf(":= scene.RGB(%d, %d, %d)", red, green, blue))
	return showsAt(0, 0, red, green, blue)
}

func showsAt(x, y int, red, green, blue uint8) string {
	red, green, blue = panel.RGB(uint16(scene.RGB(red, green, blue)))
	return fmt.Sprintf(`document.getElementById("picture").getContext("2d").getImageData(%d, %d, 1, 1).data.join() === "%d,%d,%d,255"`, x, y, red, green, blue)
}

func TestDevFollowsEditsAndKeepsTheLastGoodBuild(t *testing.T) {
	b, game := devTab{openTab(t, "{}")}, newStarter(t)
	server := startDev(t, game.dir)
	b.open(server)
	b.rewind()
	b.do(chromedp.KeyEvent(" " + strings.Repeat(".", 20)))
	b.awaitTick(20, 20)
	before := b.canvas()

	game.paintSky(0, 0, 0) // a later save takes its place
	b.await(game.paintSky(200, 0, 0))
	b.awaitTick(20, 20)
	b.awaitText("state", "Paused")

	line := game.edit("main.go", "// twinkle", `; var _ int = "<b>" // twinkle`)
	b.awaitText("cause", fmt.Sprintf(`^\./main.go:%d:\d+: cannot use "<b>"`, line))
	b.awaitText("behind", "an earlier build")
	b.do(chromedp.KeyEvent("."))
	b.awaitTick(21, 21)

	// The star starts at -18 and falls by 3, so it is at 0 on tick 7, and at 48 on tick 23.
	game.edit("main.go", "; var _.*", `; if g.starY == 0 { panic("<b>dropped") } // twinkle`)
	b.awaitText("cause", fmt.Sprintf(`^on tick 7, panic: <b>dropped\nmain.go:%d in \(\*catcher\).fall\nmain.go:\d+ in \(\*catcher\).Tick$`, line))
	b.awaitText("behind", "an earlier build")
	b.do(chromedp.KeyEvent("."))
	b.awaitTick(22, 22)

	game.edit("main.go", "g.starY == 0", "g.starY == 48")
	b.await(`document.getElementById("problem").hidden`)
	b.click("play")
	b.awaitText("cause", "^on tick 23, panic: <b>dropped")
	b.awaitTick(22, 23)
	b.await(`document.getElementById("behind").hidden`) // this is the newest build
	expect.Mentions(t, b.saveReplay(), "\n23 end\n")

	game.edit("main.go", "; if g.starY == 48.*", "")
	game.paintSky(24, 24, 72)
	b.awaitTick(23, 23)
	b.do(chromedp.KeyEvent(",,,"))
	b.awaitCanvas("the first build's picture", before)

	moon := filepath.Join(game.dir, "art", "moon.png")
	b.check(os.WriteFile(moon, []byte("half saved"), 0o644))
	b.awaitText("cause", `^main.go:\d+: art/moon.png`)
	b.await(`document.getElementById("behind").hidden`)
	var file bytes.Buffer
	b.check(png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{color.RGBA{G: 255, A: 255}})))
	b.check(os.WriteFile(moon, file.Bytes(), 0o644))
	b.await(showsAt(264, 30, 0, 255, 0))
	b.awaitTick(20, 23)
	if strings.Count(server.printed.String(), "wrote ") != 1 || evaluate[bool](b.tab, `Boolean(document.querySelector("#cause b"))`) {
		t.Error("art.go was not written just once, or a message became part of the page")
	}

	game.paintSky(1, 2, 3)
	b.awaitText("state", "Building")
	server.interrupt(t)
}

func TestDevBuildsAGameWithTheFirstReleasesKit(t *testing.T) {
	archive, err := zip.OpenReader(filepath.Join(testenv.Root(t), "testdata", "a743d24", "oldgame.zip"))
	expect.NoError(t, err)
	defer func() { _ = archive.Close() }()
	dir := t.TempDir()
	expect.NoError(t, os.CopyFS(dir, archive))
	server := startDev(t, dir)
	expect.Mentions(t, server.printed.String(), "too old for this")
	program, _ := fetched(t, server.address+"/build/"+regexp.MustCompile(`built (\w+)`).FindStringSubmatch(server.printed.String())[1])
	expect.Mentions(t, program, "giveRun")
	server.interrupt(t)
}

func fetched(t *testing.T, address string) (string, http.Header) {
	t.Helper()
	reply, err := http.Get(address)
	expect.NoError(t, err)
	defer func() { _ = reply.Body.Close() }()
	text, err := io.ReadAll(reply.Body)
	expect.NoError(t, err)
	return string(text), reply.Header
}
