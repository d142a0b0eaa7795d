//go:build linux

package onscreen

import (
	"crypto/sha256"
	_ "embed" // the stand-ins' script
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/replay"
)

//go:embed testdata/standins.js
var standInsScript string

// standIn makes a call of testdata/standins.js before each page loads.
func (b tab) standIn(call string) {
	b.t.Helper()
	b.beforeEachPage("{" + standInsScript + "}standIns." + call)
}

// stopClock makes time pass only by advance and playTicks, and fixes the seed that a game is given.
func (b tab) stopClock(seed uint32) {
	b.t.Helper()
	b.standIn(fmt.Sprintf("stopClock(%v)", (float64(seed)-0.5)/game.MaxSeed))
}

// plugInGamepad adds a pad that a test works through window.gamepad, once the page has the focus.
func (b tab) plugInGamepad() {
	b.t.Helper()
	b.standIn("plugInGamepad()")
}

func (b tab) focus() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	b.check(err)
	b.await("document.hasFocus()")
}

// execute runs statements in the page.
func (b tab) execute(format string, values ...any) {
	b.t.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf(format, values...)))
}

// advance moves a stopped clock on, and draws one frame. A machine's time starts at its first frame.
func (b tab) advance(millis int) {
	b.t.Helper()
	b.execute("standIns.advance(%d)", millis)
}

// canvas returns the pixels of the page's picture, before they are scaled.
func (b tab) canvas() *image.RGBA {
	b.t.Helper()
	file, err := png.Decode(base64.NewDecoder(base64.StdEncoding,
		strings.NewReader(evaluate[string](b, `document.querySelector("canvas").toDataURL().split(",")[1]`))))
	b.check(err)
	picture := image.NewRGBA(file.Bounds())
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.Set(x, y, file.At(x, y))
		}
	}
	return picture
}

// pageTick is input for a page, the time that then passes, and what its canvas should then hold.
type pageTick struct {
	Events []loop.Event
	Millis uint8
	Digest string
}

func digest(picture *image.RGBA) string {
	return fmt.Sprintf("%dx%d %x", picture.Rect.Dx(), picture.Rect.Dy(), sha256.Sum256(picture.Pix))
}

// tickOf runs a tick on the desktop, and returns the same for a page.
func tickOf(desktop *headless.Machine, events ...loop.Event) pageTick {
	millis := desktop.Console.PeriodMillis()
	for _, event := range events {
		desktop.Console.Apply(event)
	}
	desktop.Tick()
	return pageTick{events, millis, digest(desktop.Image.RGBA())}
}

// playTicks gives a page with a stopped clock each tick's input, as key and pointer events, and compares each picture.
func (b tab) playTicks(what string, ticks ...pageTick) {
	b.t.Helper()
	list, err := json.Marshal(ticks)
	b.check(err)
	alike, err := chromedp.Run(b.ctx, chromedp.Evaluate[int](fmt.Sprintf("standIns.playTicks(%s)", list), chromedp.EvalAwaitPromise))
	b.check(err)
	if alike != len(ticks) {
		file, err := os.Create(filepath.Join(b.t.ArtifactDir(), "canvas.png"))
		b.check(err)
		b.check(png.Encode(file, b.canvas()))
		b.check(file.Close())
		b.t.Fatalf("%s: on tick %d of %d the page's picture is not the desktop's; go test -artifacts keeps it", what, alike+1, len(ticks))
	}
}

// feedReplay plays the rest of a replay on the desktop and in the page, which must stand at the same tick.
func (b tab) feedReplay(desktop *headless.Machine, r *replay.Replay) {
	b.t.Helper()
	var ticks []pageTick
	for desktop.Ticks < r.End {
		var events []loop.Event
		for event := range r.At(desktop.Ticks + 1) {
			events = append(events, event.Event)
		}
		ticks = append(ticks, tickOf(desktop, events...))
	}
	b.playTicks("the replay", ticks...)
}
