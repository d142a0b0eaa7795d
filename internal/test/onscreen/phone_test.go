//go:build linux

package onscreen

import (
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pocketcade/pocketcade/games/menu"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/test/onscreen/testdata/lone/gauge"
)

func (b tab) holdPhone(width, height int64) {
	b.t.Helper()
	way := chromedp.EmulatePortrait
	if width > height {
		way = chromedp.EmulateLandscape
	}
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch, way))
}

// openLone opens the small game on an upright phone, whose speaker is a stand-in.
func openLone(t *testing.T) lockstep {
	t.Helper()
	file := pageBy(t, "tinygo", loneFolder)
	b := openTab(t, "{}")
	b.standIn("replaceAudio()")
	b.holdPhone(360, 640)
	return b.load(fileURL(file), &gauge.Game{}, nil)
}

func TestThePadFitsAPhoneAndBackIsFarFromPause(t *testing.T) {
	const fingertip = 40
	l := openLone(t)
	for _, size := range []image.Point{{360, 640}, {320, 568}, {760, 360}, {667, 375}} {
		l.holdPhone(int64(size.X), int64(size.Y))
		l.await(fmt.Sprint("innerWidth === ", size.X))
		parts := []image.Rectangle{l.place("canvas")}
		if size.X != 667 && parts[0].Dx() != size.X && parts[0].Dy() != size.Y { // at 16:9 the pad takes some of the height
			t.Errorf("the picture is at %v on a screen of %v", parts[0], size)
		}
		for _, part := range []string{"#cross", "[data-key=A]", "[data-key=Back]", "[data-key=Pause]", "#sound", "#fullscreen"} {
			place := l.place(part)
			for _, other := range parts {
				if min(place.Dx(), place.Dy()) < fingertip || place.Overlaps(other) || !place.In(image.Rectangle{Max: size}) {
					t.Errorf("%s is at %v, with something at %v, on a screen of %v", part, place, other, size)
				}
			}
			parts = append(parts, place)
		}
		if gap := l.place("[data-key=Pause]").Min.X - l.place("[data-key=Back]").Max.X; gap < size.X/2 {
			t.Errorf("Back is %d from Pause on a screen of %v", gap, size)
		}
	}
}

func TestAThumbSlidesOverTheCross(t *testing.T) {
	l := openLone(t)
	middle := l.middleOf("#cross")
	l.land(l.padButton("Up"))
	l.gives("landing on Up", down(loop.KeyUp))
	l.slide(middle.Add(image.Pt(42, -40)))
	l.gives("a diagonal")
	l.slide(l.padButton("Right"))
	l.gives("sliding to Right", up(loop.KeyUp), down(loop.KeyRight))
	if lit := evaluate[string](l.tab, `[...document.querySelectorAll(".down")].map((button) => button.dataset.key).join()`); lit != "Right" {
		t.Errorf("the lit buttons are %q", lit)
	}
	l.slide(middle)
	l.gives("the middle", up(loop.KeyRight))
	beyond := middle.Add(image.Pt(0, -150))
	l.slide(beyond)
	l.gives("sliding off the top", down(loop.KeyUp))
	l.land(beyond, l.padButton("A"))
	l.gives("a second thumb", down(loop.KeyA))
	l.liftAll()
	l.await(`!document.querySelector(".down")`)
	l.gives("lifting both", up(loop.KeyUp), up(loop.KeyA))
}

func TestBackOnThePadMustBeHeld(t *testing.T) {
	l := openLone(t)
	l.execute(`window.timers = new Map(); window.lastTimer = 0;
		window.setTimeout = (call) => (timers.set(++lastTimer, call), lastTimer);
		window.clearTimeout = (id) => timers.delete(id)`)
	waitOut := func() { l.execute("timers.forEach((call) => call()); timers.clear()") }
	back := l.padButton("Back")
	l.touch(l.padButton("A"))
	l.gives("a round, which Back would clear", struck(loop.KeyA)...)

	l.touch(back)
	waitOut()
	l.gives("a stray touch")
	l.land(back)
	l.slide(l.middleOf("#cross"))
	waitOut()
	l.gives("a thumb that slides away")
	l.liftAll()

	l.land(back)
	l.gives("the start of a hold")
	l.await(`getComputedStyle(document.querySelector("[data-key=Back]")).backgroundSize.startsWith("100%")`)
	waitOut()
	l.gives("a hold", down(loop.KeyBack))
}

func TestTheSoundButtonShowsItsState(t *testing.T) {
	l := openLone(t)
	check := func(label string, sounds bool) {
		t.Helper()
		l.await(fmt.Sprintf(`document.getElementById("sound").innerText === %q`, label))
		l.execute("audio.notes = []")
		l.idle(10)
		if status := evaluate[string](l.tab, `document.getElementById("status").innerText`); status != label {
			t.Errorf("the button says %q and the status line %q", label, status)
		}
		if evaluate[bool](l.tab, "audio.notes.length > 0") != sounds {
			t.Errorf("the button says %q, and the speaker does otherwise", label)
		}
	}
	l.touch(l.middleOf("#sound"))
	check("Sound off", false)
	l.do(chromedp.KeyEvent("m"))
	check("Sound on", true)
	l.do(chromedp.KeyEvent("m"))
	check("Sound off", false)
}

func TestSoundComesBackAfterAnInterruption(t *testing.T) {
	l := openLone(t)
	l.touch(l.padButton("Up"))
	for _, state := range []string{"interrupted", "suspended"} {
		for how, comeBack := range map[string]func(){
			"a touch":  func() { l.touch(l.padButton("Up")) },
			"a return": func() { l.execute(`document.dispatchEvent(new Event("visibilitychange"))`) },
		} {
			l.execute("audio.state = %q; audio.notes = []", state)
			comeBack()
			if l.advance(60); evaluate[int](l.tab, "audio.notes.length") == 0 {
				t.Errorf("sound that was %s is silent after %s", state, how)
			}
		}
	}
}

func TestTurningThePhonePauses(t *testing.T) {
	l := openLone(t)
	l.execute(`screen.orientation.addEventListener("change", () => window.turned = true)`)
	l.holdPhone(760, 360)
	l.await("window.turned")
	l.gives("turning", struck(loop.KeyPause)...)
}

// goBack presses the browser's Back.
func (b tab) goBack() {
	b.t.Helper()
	history, err := chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{})
	b.check(err)
	_, err = chromedp.Call(b.ctx, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID})
	b.check(err)
}

func (b tab) goBackWithinThePage() {
	b.t.Helper()
	b.execute(`window.popped = false; addEventListener("popstate", () => popped = true)`)
	b.goBack()
	b.await("window.popped")
}

func (b tab) goBackAndLeave() {
	b.t.Helper()
	b.goBack()
	waitFor(b.t, "the page to be left", func() bool {
		// The question fails while the page is changing.
		address, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("location.href"))
		return err == nil && address == "about:blank"
	})
}

func TestTheBrowsersBackGoesToTheMenuAndThenLeaves(t *testing.T) {
	underBothCompilers(t, "menu", func(t *testing.T, file string) {
		l := openTab(t, "{}").load(fileURL(file), menu.New(), nil)
		for range 2 {
			l.do(chromedp.KeyEvent(kb.Enter))
			l.gives("choosing a game", struck(loop.KeyA)...)
			l.goBackWithinThePage()
			l.gives("the browser's Back", down(loop.KeyBack))
		}
		l.goBackAndLeave()

		l = l.load(fileURL(file), menu.New(), nil)
		l.do(chromedp.KeyEvent(kb.ArrowDown))
		l.gives("a move in the menu", struck(loop.KeyDown)...)
		l.goBackAndLeave()
	})
}

func TestTheBrowsersBackPausesALoneGameAndThenLeaves(t *testing.T) {
	l := openLone(t)
	l.touch(l.padButton("Up"))
	l.gives("playing", struck(loop.KeyUp)...)
	l.goBackWithinThePage()
	l.gives("the browser's Back", struck(loop.KeyPause)...)
	l.touch(l.padButton("Down"))
	l.gives("a move on the pause screen", struck(loop.KeyDown)...)
	l.goBackAndLeave()
}
