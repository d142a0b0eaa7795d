//go:build linux

package onscreen

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	protocol "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

const loneFolder = "testdata/lone"

// pageBy returns the file of a game's page, building it for the first test that asks.
func pageBy(t testing.TB, compiler, game string) string {
	t.Helper()
	testenv.Need(t, "chromium") // without which the page is not worth building
	if compiler == "tinygo" {
		buildtest.NeedTinyGo(t)
	}
	file := filepath.Join(scratch, filepath.Base(game)+" страница "+compiler+".html")
	if _, err := os.Stat(file); err != nil {
		output(t, command(newHome(t), pocketcade(t), "build", game, "--web", "--compiler", compiler, "-o", file))
	}
	return file
}

func underBothCompilers(t *testing.T, game string, test func(t *testing.T, file string)) {
	for _, compiler := range []string{"go", "tinygo"} {
		t.Run(compiler, func(t *testing.T) { test(t, pageBy(t, compiler, game)) })
	}
}

// lockstep is a page whose clock is stopped, and the same game on the desktop. A test gives
// the page real input, and then says which events that should have made.
type lockstep struct {
	tab
	desktop *headless.Machine
}

const lockstepSeed = 1

// load opens a game's page, which must show the desktop's first picture for these saves.
func (b tab) load(address string, g game.Game, saves record.Memory) lockstep {
	b.t.Helper()
	b.stopClock(lockstepSeed)
	b.do(chromedp.Navigate(address))
	b.await(`document.getElementById("message").hidden && document.getElementById("keys").textContent.includes("F11")`)
	b.advance(0)
	desktop, err := headless.Start(g, lockstepSeed, saves)
	b.check(err)
	if !bytes.Equal(b.canvas().Pix, desktop.Image.RGBA().Pix) {
		b.t.Fatal("the page's first picture is not the desktop's")
	}
	return lockstep{b, desktop}
}

// gives runs two ticks, so that a key which is wrongly still down shows too.
func (l lockstep) gives(what string, events ...loop.Event) {
	l.t.Helper()
	l.playTicks(what, pageTick{Millis: l.desktop.Console.PeriodMillis(), Digest: tickOf(l.desktop, events...).Digest}, tickOf(l.desktop))
}

func (l lockstep) idle(ticks int) {
	l.t.Helper()
	var all []pageTick
	for range ticks {
		all = append(all, tickOf(l.desktop))
	}
	l.playTicks("with no input", all...)
}

func down(key loop.Key) loop.Event { return loop.Event{Kind: loop.EventPress, Key: key} }
func up(key loop.Key) loop.Event   { return loop.Event{Kind: loop.EventRelease, Key: key} }

func struck(key loop.Key) []loop.Event { return []loop.Event{down(key), up(key)} }

func tapped(x, y int16) []loop.Event {
	return []loop.Event{{Kind: loop.EventTouch, X: x, Y: y}, {Kind: loop.EventLift}}
}

// thumbs says where every thumb now is: one more, one moved or none. It returns once the page has heard.
func (l lockstep) thumbs(kind protocol.DispatchTouchEventType, places ...image.Point) {
	l.t.Helper()
	before := evaluate[int](l.tab, "standIns.pointerEvents")
	points := []*protocol.TouchPoint{}
	for i, at := range places {
		points = append(points, &protocol.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(i))})
	}
	_, err := chromedp.Call(l.ctx, protocol.DispatchTouchEvent, protocol.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	l.check(err)
	l.await(fmt.Sprint("standIns.pointerEvents > ", before))
}

func (l lockstep) land(at ...image.Point)  { l.thumbs(protocol.DispatchTouchEventTypeTouchStart, at...) }
func (l lockstep) slide(at ...image.Point) { l.thumbs(protocol.DispatchTouchEventTypeTouchMove, at...) }
func (l lockstep) liftAll()                { l.thumbs(protocol.DispatchTouchEventTypeTouchEnd) }

func (l lockstep) touch(at image.Point) {
	l.land(at)
	l.liftAll()
}

func (b tab) middleOf(selector string) image.Point {
	place := b.place(selector)
	return place.Min.Add(place.Max).Div(2)
}

func (b tab) padButton(name string) image.Point { return b.middleOf("[data-key=" + name + "]") }

// pixel is where the page shows a pixel of the game, whose picture is as wide as the canvas.
func (l lockstep) pixel(x, y int) image.Point {
	size, width := l.desktop.Image.Size(), l.place("canvas").Dx()
	return l.middleOf("canvas").Add(image.Pt(2*x+1-size.X, 2*y+1-size.Y).Mul(width).Div(2 * size.X))
}
