//go:build linux

package onscreen

import (
	"bytes"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/menu"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/onscreen/testdata/lone/gauge"
)

func fileURL(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

// desktopSize shows the picture at twice its size, above the line of keys.
var desktopSize = chromedp.EmulateViewport(800, 512)

func TestThePagePlaysAReplayAsTheDesktopDoes(t *testing.T) {
	sample, err := replay.ReadFile("../../../games/menu/sample.replay")
	if err != nil || sample.Seed != lockstepSeed {
		t.Fatalf("the sample must have seed %d (%v)", lockstepSeed, err)
	}
	underBothCompilers(t, "menu", func(t *testing.T, file string) {
		b := openTab(t, "{}")
		b.do(desktopSize)
		l := b.load(fileURL(file), menu.New(), nil)
		l.feedReplay(l.desktop, sample)
		if len(l.desktop.Saves) == 0 {
			t.Fatal("the replay saves nothing")
		}
		b.load(fileURL(file), menu.New(), l.desktop.Saves)
	})
}

func TestThePageByKeysGamepadAndMouse(t *testing.T) {
	underBothCompilers(t, "menu", func(t *testing.T, file string) {
		b := openTab(t, "{}")
		b.plugInGamepad()
		b.standIn("listen()")
		b.do(desktopSize)
		l := b.load(fileURL(file), menu.New(), nil)
		l.focus()
		l.awaitPicture("the menu", l.desktop.Image.RGBA())

		for _, stroke := range []struct {
			typed string
			key   loop.Key
		}{
			{kb.ArrowDown, loop.KeyDown}, {"w", loop.KeyUp}, {kb.ArrowRight, loop.KeyRight}, {kb.Enter, loop.KeyA},
			{"p", loop.KeyPause}, {"p", loop.KeyPause}, {" ", loop.KeyA},
		} {
			l.do(chromedp.KeyEvent(stroke.typed))
			l.gives(fmt.Sprintf("the key %q", stroke.typed), struck(stroke.key)...)
		}
		l.awaitTitle("Runner")
		for l.desktop.Console.Tone() == 0 {
			l.idle(1) // until the runner crashes
		}
		l.await("window.heard")
		l.do(chromedp.KeyEvent(kb.Escape))
		l.gives("Esc", struck(loop.KeyBack)...)

		l.execute("gamepad.axes[1] = 1")
		l.gives("the stick", down(loop.KeyDown))
		l.execute("gamepad.axes[1] = 0.3; gamepad.buttons[14].pressed = true")
		l.gives("the D-pad", up(loop.KeyDown), down(loop.KeyLeft))
		l.execute("gamepad.buttons[14].pressed = false; gamepad.buttons[0].pressed = true")
		l.gives("the bottom button", up(loop.KeyLeft), down(loop.KeyA))
		l.execute("gamepad.buttons[0].pressed = false")
		l.gives("letting go", up(loop.KeyA))
		l.awaitTitle("Tic-Tac-Toe")

		start := l.pixel(160, 200)
		l.do(chromedp.MouseClickXY(float64(start.X), float64(start.Y)))
		l.gives("a click", tapped(160, 200)...)
		l.execute("gamepad.buttons[9].pressed = true")
		l.gives("Start", down(loop.KeyPause))
		l.execute("gamepad.buttons[8].pressed = true")
		l.gives("Select", down(loop.KeyBack))
	})
}

func TestThePageByTouchFromAServer(t *testing.T) {
	underBothCompilers(t, "menu", func(t *testing.T, file string) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/" {
				t.Errorf("the page asks for %s", r.URL)
			}
			http.ServeFile(w, r, file)
		}))
		defer server.Close()
		b := openTab(t, "{}")
		b.holdPhone(360, 640)
		l := b.load(server.URL, menu.New(), nil)
		l.awaitPicture("the menu upright", l.desktop.Image.RGBA())
		l.touch(l.padButton("Down"))
		l.gives("the cross", struck(loop.KeyDown)...)
		l.touch(l.padButton("A"))
		l.gives("A", struck(loop.KeyA)...)
		l.awaitTitle("Tic-Tac-Toe")
		l.touch(l.pixel(160, 200))
		l.gives("a tap", tapped(160, 200)...)
		l.touch(l.padButton("Pause"))
		l.gives("Pause", struck(loop.KeyPause)...)
		l.holdPhone(760, 360)
		l.awaitPicture("the pause screen sideways", l.desktop.Image.RGBA())
	})
}

// The released page kept the desktop's text under this key.
func TestThePageOpensAReleasedSave(t *testing.T) {
	saved := expect.Contents(t, "../../host/saves/testdata/version1.txt")
	underBothCompilers(t, "menu", func(t *testing.T, file string) {
		b := openTab(t, "{}")
		b.beforeEachPage(fmt.Sprintf(`localStorage.setItem("pocketcade-saves", %q)`, saved))
		l := b.load(fileURL(file), menu.New(), record.Memory{"flappy": {Best: 12}, "tictactoe": {Slots: [game.Slots]uint16{3, 0, 7}}})
		if bytes.Equal(l.canvas().Pix, gametest.Start(t, menu.New(), 1).Picture().Pix) {
			t.Error("the menu looks the same with a best score as without")
		}
	})
}

func TestThePagePlaysOnWithStorageBlocked(t *testing.T) {
	file := pageBy(t, "tinygo", loneFolder)
	l := openTab(t, `{"profile": {"default_content_setting_values": {"cookies": 2}}}`).load(fileURL(file), &gauge.Game{}, nil)
	l.do(chromedp.KeyEvent(" "))
	l.gives("a round", struck(loop.KeyA)...)
	l.await(`document.getElementById("status").innerText.includes("scores may not be kept")`)
	l.idle(170)
	l.await(`document.getElementById("status").offsetHeight === 0`)
}

func TestATitleAndAPanicStayText(t *testing.T) {
	underBothCompilers(t, loneFolder, func(t *testing.T, file string) {
		l := openTab(t, "{}").load(fileURL(file), &gauge.Game{}, nil)
		l.awaitTitle(gauge.Title)
		l.do(chromedp.KeyEvent("x"))
		l.advance(30)
		l.await(`document.getElementById("message").innerText.includes("dropped the <b>ball</b>")`)
		if strings.HasSuffix(t.Name(), "/go") {
			l.await(`/gauge\.go:\d+/.test(document.getElementById("message").innerText)`)
		}
		if evaluate[bool](l.tab, `Boolean(window.hacked || document.querySelector("img, #message b"))`) {
			t.Error("the game's text became part of the page")
		}
	})
}

func TestASmallLayoutFillsThePageAndTheKeysFit(t *testing.T) {
	file := pageBy(t, "tinygo", loneFolder)
	b := openTab(t, "{}")
	b.do(desktopSize)
	l := b.load(fileURL(file), &gauge.Game{}, nil)
	for _, at := range []image.Point{{0, 0}, {100, 5}, {30, 63}} {
		on := l.pixel(at.X, at.Y)
		l.do(chromedp.MouseClickXY(float64(on.X), float64(on.Y)))
		l.gives(fmt.Sprint("a click at ", at), tapped(int16(at.X), int16(at.Y))...)
	}
	above := l.pixel(64, -4)
	l.do(chromedp.MouseClickXY(float64(above.X), float64(above.Y)))
	l.gives("a click beside the picture")

	for _, width := range []int{320, 480, 660, 800} {
		l.do(chromedp.EmulateViewport(int64(width), 512))
		l.await(fmt.Sprint("innerWidth === ", width))
		room := image.Rect(0, l.place("canvas").Max.Y, width, 512)
		for hint := range evaluate[int](l.tab, `document.getElementById("keys").children.length`) {
			if place := l.place(fmt.Sprintf("#keys > :nth-child(%d)", hint+1)); place.Empty() || !place.In(room) {
				t.Errorf("hint %d is at %v, outside %v", hint+1, place, room)
			}
		}
	}
}

func TestTheBrowserKeepsItsShortcuts(t *testing.T) {
	l := openLone(t)
	for event, taken := range map[string]bool{
		`code: "KeyS", ctrlKey: true`: false, `code: "KeyW", metaKey: true`: false, `code: "ArrowLeft", altKey: true`: false,
		`code: "F5"`: false, `code: "F11"`: false, `code: "Tab"`: false,
		`code: "ArrowDown", repeat: true`: true,
	} {
		if evaluate[bool](l.tab, `!dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, `+event+` }))`) != taken {
			t.Errorf("%s: want the page to take it to be %v", event, taken)
		}
	}
	l.gives("shortcuts")
}

func TestATuneKeepsItsTempoInThePage(t *testing.T) {
	l := openLone(t)
	l.do(chromedp.KeyEvent(kb.ArrowUp)) // sound starts with a key
	l.execute("for (let frame = 0; frame < 120; frame++) standIns.advance(frame %% 7 ? 16 : 27)")
	starts := evaluate[[]int](l.tab, "audio.notes.map((note) => note.millis)")
	if len(starts) < 15 {
		t.Fatalf("notes start at %v", starts)
	}
	for i, start := range starts[1:] {
		if off := start - starts[1] - i*gauge.NoteMillis; off < -1 || off > 1 {
			t.Fatalf("notes start at %v, want one every %d ms", starts, gauge.NoteMillis)
		}
	}
}

func TestASecondTabKnowsTheFirstOnesRecord(t *testing.T) {
	underBothCompilers(t, loneFolder, func(t *testing.T, file string) {
		first := openTab(t, "{}").load(fileURL(file), &gauge.Game{}, nil)
		first.execute(`addEventListener("blur", (event) => event.stopImmediatePropagation(), true);
			addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true)`) // or it would pause
		second := first.another().load(fileURL(file), &gauge.Game{}, nil)
		for range 3 {
			second.do(chromedp.KeyEvent(" "))
			second.gives("a record", struck(loop.KeyA)...)
		}
		first.focus()
		first.await(`localStorage.getItem("pocketcade-saves")?.includes("gauge 3")`)
		first.desktop.Saves["gauge"] = record.Record{Best: 3}
		first.desktop.Console.ReloadSave()
		first.do(chromedp.KeyEvent(" "))
		first.gives("a score that is no record", struck(loop.KeyA)...)
	})
}
