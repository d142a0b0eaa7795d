//go:build linux

package onscreen

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	protocol "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// tab is a page in Chromium.
type tab struct {
	t   testing.TB
	ctx context.Context
}

// The tests share one Chromium, since starting it costs more than most of them do.
var (
	sharedChromium     context.Context
	stopSharedChromium = func() {}
	startingChromium   sync.Mutex
)

// openTab opens a tab with storage and a history of its own. Preferences, as JSON, other than {} take a new Chromium.
func openTab(t testing.TB, preferences string) tab {
	t.Helper()
	if preferences != "{}" {
		ctx, stop := startChromium(t, preferences)
		t.Cleanup(stop)
		return tab{t, ctx}
	}
	startingChromium.Lock()
	defer startingChromium.Unlock()
	if sharedChromium == nil {
		sharedChromium, stopSharedChromium = startChromium(t, preferences)
	}
	return tab{t, sharedChromium}.another(chromedp.WithNewBrowserContext())
}

// another opens a tab that shares this one's storage, unless an option says otherwise.
func (b tab) another(options ...chromedp.ContextOption) tab {
	ctx, closeTab := chromedp.NewContext(b.ctx, options...)
	b.t.Cleanup(closeTab)
	return tab{b.t, ctx}
}

func startChromium(t testing.TB, preferences string) (ctx context.Context, stop func()) {
	t.Helper()
	program := testenv.Need(t, "chromium")
	profile, err := os.MkdirTemp(scratch, "chromium")
	if err == nil {
		err = os.Mkdir(filepath.Join(profile, "Default"), 0o755)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(preferences), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.UserDataDir(profile),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.DisableGPU,
		// Each window would otherwise start processes for an address bar that nobody sees, and one to spare.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"+
			"PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	})
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	tab{t, ctx}.do()
	return ctx, func() {
		closeTab()
		stopBrowser()
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

func (b tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	b.check(err)
	return value
}

func (b tab) await(expression string) {
	b.t.Helper()
	waitFor(b.t, expression, func() bool { return evaluate[bool](b, "Boolean("+expression+")") })
}

func (b tab) awaitTitle(title string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.title === %q", title))
}

func (b tab) beforeEachPage(script string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.check(err)
}

// place is where an element is, in CSS pixels.
func (b tab) place(selector string) image.Rectangle {
	b.t.Helper()
	edges := evaluate[[4]int](b, fmt.Sprintf(
		"(r => [r.left, r.top, r.right, r.bottom].map(Math.round))(document.querySelector(%q).getBoundingClientRect())", selector))
	return image.Rect(edges[0], edges[1], edges[2], edges[3])
}

// tapPoint lifts at once, so the whole tap may fall between two frames.
func (b tab) tapPoint(at image.Point) {
	b.t.Helper()
	for _, event := range []protocol.DispatchTouchEventParams{
		{Type: protocol.DispatchTouchEventTypeTouchStart, TouchPoints: []*protocol.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}}},
		{Type: protocol.DispatchTouchEventTypeTouchEnd, TouchPoints: []*protocol.TouchPoint{}},
	} {
		_, err := chromedp.Call(b.ctx, protocol.DispatchTouchEvent, event)
		b.check(err)
	}
}

func (b tab) tap(x, y int) { b.tapPoint(within(b.place("canvas"), image.Pt(x, y))) }

func (b tab) tapButton(key string) {
	button := b.place("[data-key=" + key + "]")
	b.tapPoint(button.Min.Add(button.Max).Div(2))
}

// awaitPicture waits until the page shows want, and keeps the screenshot for go test -artifacts.
func (b tab) awaitPicture(what string, want image.Image) {
	b.t.Helper()
	// Scaling by a fraction may blur a few pixels, but far fewer than a letter has.
	const blurred = 8
	waitFor(b.t, what, func() bool {
		file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.check(err)
		b.check(os.WriteFile(filepath.Join(b.t.ArtifactDir(), strings.ReplaceAll(what, " ", "-")+".png"), file, 0o644))
		screenshot, err := png.Decode(bytes.NewReader(file))
		b.check(err)
		canvas, density := b.place("canvas"), evaluate[int](b, "devicePixelRatio")
		return differences(screenshot, image.Rectangle{canvas.Min.Mul(density), canvas.Max.Mul(density)}, want) <= blurred
	})
}
