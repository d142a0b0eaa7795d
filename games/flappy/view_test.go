package flappy

import (
	"image/color"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/scene"
)

func TestLayoutAndColoursAreTheOriginals(t *testing.T) {
	player := gametest.Start(t, New(), 1)
	player.Tap(game.A)
	player.Tick(23) // the pillars are at x 250, and the gap at y 100
	picture := player.Picture()
	sky, green, black := color.RGBA{R: 114, G: 198, B: 206}, color.RGBA{G: 200, B: 20}, color.RGBA{}
	for point, want := range map[[2]int]color.RGBA{
		{0, 0}: sky, {0, 204}: sky, {0, 213}: {R: 47, G: 175, B: 68}, {0, 239}: {R: 221, G: 216, B: 148},
		{249, 50}: sky, {250, 50}: black, {251, 50}: green, {299, 50}: green, {300, 50}: black, {301, 50}: sky,
		{275, 0}: black, {275, 99}: green, {275, 100}: black, {275, 101}: sky,
		{275, 179}: sky, {275, 180}: black, {275, 181}: green, {275, 204}: black,
	} {
		if got := picture.RGBAAt(point[0], point[1]); scene.RGB(got.R, got.G, got.B) != scene.RGB(want.R, want.G, want.B) {
			t.Errorf("the pixel at %v is %v, want %v", point, got, want)
		}
	}
	if width, height := birdArt.Size(); width != 35 || height != 30 {
		t.Errorf("the bird is %dx%d", width, height)
	}
}

func TestTheFreezeAndEachDigitOfTheCountdownLastASecond(t *testing.T) {
	player := gametest.Start(t, New(), 1)
	player.Tap(game.A)
	crash(player)
	if want := []gametest.Round{{Tick: 1 + 28}}; !slices.Equal(player.Rounds(), want) {
		t.Errorf("untouched, the rounds are %v, want %v", player.Rounds(), want)
	}
	for _, want := range []string{"Best:", "2", "1", "TAP TO START"} {
		for tick := range 33 {
			texts := player.Texts()
			if !slices.Contains(texts, want) || slices.Contains(texts, "GAME OVER") != (len(want) == 1) || player.Shows("NEW RECORD") {
				t.Fatalf("tick %d of the second that should show %q shows %q", tick, want, texts)
			}
			player.Tick(1)
		}
	}
}

func TestTheWingBeatsOnTheTitleAndInFlight(t *testing.T) {
	g := New()
	player := gametest.Start(t, g, 1)
	for _, where := range []string{"on the title", "in flight"} {
		var shown [3]bool
		for range 4 * ticksPerWingFrame {
			player.Tick(1)
			shown[g.view.bird.Frame] = true
		}
		if shown != [3]bool{true, true, true} || birdArt.Frames() != 3 {
			t.Errorf("%s, of %d frames these showed: %v", where, birdArt.Frames(), shown)
		}
		player.Tap(game.A)
	}
}

func TestAFlapAPointAndACrashEachHaveASound(t *testing.T) {
	g := New()
	player := gametest.Start(t, g, 1)
	player.Tap(game.A)
	player.Tap(game.A)
	flap := player.Tone()
	player.Tick(1)
	glide := player.Tone()
	g.flight.pillarX = pillarGoneX + 1
	player.Tick(1)
	point := player.Tone()
	if crash(player); glide != 0 || player.Tone() == 0 || flap <= player.Tone() || point <= flap {
		t.Errorf("in hertz: a glide %d, a flap %d, a point %d, a crash %d", glide, flap, point, player.Tone())
	}
}
