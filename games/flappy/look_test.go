package flappy

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/scene"
)

func inEachLayout(t *testing.T, test func(t *testing.T, layout game.Layout)) {
	for _, layout := range New().Layouts() {
		t.Run(sizeOf(layout), func(t *testing.T) { test(t, layout) })
	}
}

func sizeOf(layout game.Layout) string { return fmt.Sprintf("%dx%d", layout.Width, layout.Height) }

func withButtons(layout game.Layout, g *Game) game.Game {
	return gametest.On(gametest.Device{Layout: layout, NoTouch: true}, g)
}

func TestEveryScreenByButtons(t *testing.T) {
	inEachLayout(t, func(t *testing.T, layout game.Layout) {
		player := gametest.Start(t, withButtons(layout, New()), 1, gametest.Save{Best: 1})
		golden := func(name string) {
			if words := strings.ToLower(strings.Join(player.Texts(), " ")); strings.Contains(words, "tap") {
				t.Errorf("with no touch, %s says %q", name, words)
			}
			if layout.Width < scene.Width || name == "title" { // the rest are as they are with touch
				player.Golden(sizeOf(layout) + "-" + name)
			}
		}
		golden("title")
		player.Tap(game.Left)
		golden("reset")
		playTrace(t, player, 305)
		golden("play")
		crash(player)
		golden("crash")
		player.Tick(second)
		golden("record")
		player.Tick(2 * second)
		player.Tap(game.A)
		crash(player)
		player.Tick(2 * second)
		golden("gameover")

		player.Tap(game.A)
		for range resetPresses - 1 {
			player.Tap(game.Left)
			player.Tick(gapTicks)
		}
		golden("really")
		if player.Tap(game.Left); player.Best() != 0 || player.Shows("GAME OVER") {
			t.Errorf("Left, three times, leaves a record of %d and the screen %q", player.Best(), player.Texts())
		}
	})
}

func TestButtonsScoreTheSameInEveryLayout(t *testing.T) {
	play := func(g game.Game) []gametest.Round {
		player := gametest.Start(t, g, 1)
		playTrace(t, player, 700)
		for range 20 {
			player.Tap(game.A)
			player.Tick(16)
		}
		return player.Rounds()
	}
	want := play(New())
	if len(want) < 3 || want[0].Score < 5 {
		t.Fatalf("the rounds are only %v", want)
	}
	for _, layout := range New().Layouts() {
		if got := play(withButtons(layout, New())); !slices.Equal(got, want) {
			t.Errorf("%s: rounds %v, want %v", sizeOf(layout), got, want)
		}
	}
}

func TestATouchOnResetIsInTheLayoutsOwnPixels(t *testing.T) {
	inEachLayout(t, func(t *testing.T, layout game.Layout) {
		g := New()
		player := gametest.Start(t, gametest.On(gametest.Device{Layout: layout}, g), 1, gametest.Save{Best: 7})
		word := g.view.reset.Bounds()
		for range resetPresses - 1 {
			player.TapAt(word.X, word.Y)
			player.Tick(gapTicks)
		}
		if player.TapAt(word.X+word.W-1, word.Y+word.H-1); player.Best() != 0 || g.phase != onTitle {
			t.Errorf("three taps leave a record of %d, in phase %d", player.Best(), g.phase)
		}
		if player.TapAt(layout.Width/2, layout.Height/2); g.phase != takingOff {
			t.Error("a tap in the middle does not start play")
		}
	})
}

// The rules forgive 9 of the bird's 30 rows, and no layout may look much harsher or kinder.
func TestThePicturesAreHonestAboutCrashes(t *testing.T) {
	box := func(r scene.Rect) image.Rectangle {
		return image.Rect(0, 0, int(r.W), int(r.H)).Add(image.Pt(int(r.X), int(r.Y)))
	}
	inEachLayout(t, func(t *testing.T, layout game.Layout) {
		g := New()
		gametest.Start(t, withButtons(layout, g), 1)
		v := newView(g.view.device)
		turf := box(v.look().turfAt)
		for f := (flight{gapY: 20}); f.gapY < 120; f.gapY++ {
			for _, f.pillarX = range []int16{-10, passFromX, 45, passToX, passToX + 1} {
				for f.birdY = 1; f.birdY <= groundY; f.birdY++ {
					v.follow(&f)
					bird, touching := box(v.bird.Bounds()), false
					for _, thing := range []image.Rectangle{box(v.upper.Rect), box(v.lower.Rect), turf} {
						touching = touching || bird.Inset(-1).Overlaps(thing)
						if depth := bird.Intersect(thing).Dy(); !f.hasCrashed() && 3*(depth-1) > bird.Dy() {
							t.Fatalf("in %+v the bird lives, %d rows deep in %v", f, depth, thing)
						}
					}
					if f.hasCrashed() && !touching {
						t.Fatalf("in %+v the bird crashes at %v, clear of everything", f, bird)
					}
				}
			}
		}
	})
}
