package window

import (
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/internal/console"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/panel"
)

func TestOnlyAChangedPictureIsUploaded(t *testing.T) {
	view := host.View{Picture: &panel.Image{}}
	p := newPicture(false)
	for _, step := range []struct {
		name    string
		change  func()
		status  string
		uploads int
	}{
		{"at first", func() {}, "", 1},
		{"unchanged", func() {}, "", 0},
		{"a new version", func() { view.Version++ }, "", 1},
		{"a status", func() {}, "Sound off", 1},
		{"the same status", func() {}, "Sound off", 0},
		{"a new target", p.forget, "Sound off", 1},
	} {
		step.change()
		uploads := 0
		for range 10 {
			p.show(view, step.status, func([]byte) { uploads++ })
		}
		if uploads != step.uploads {
			t.Errorf("%s: %d uploads in 10 frames, want %d", step.name, uploads, step.uploads)
		}
	}
}

func TestAStatusStripLeavesThePictureWhole(t *testing.T) {
	view := host.View{Picture: &panel.Image{}}
	view.Picture.Pixels[panel.Height-1][0] = 0xf800
	p := newPicture(true)
	p.show(view, "CPU 12%", func([]byte) {})
	if want := view.Picture.RGBA().Pix; !slices.Equal(p.Pix[:len(want)], want) {
		t.Error("the status covers the picture")
	}
	if !slices.Contains(p.Pix[p.PixOffset(0, panel.Height):], statusInk.R) {
		t.Error("the strip has no text")
	}
}

func TestButtons(t *testing.T) {
	const a = console.KeyA
	press, release := console.Event{Kind: console.EventPress, Key: a}, console.Event{Kind: console.EventRelease, Key: a}
	for name, test := range map[string]struct {
		was, down, struck console.Key
		want              []console.Event
	}{
		"a key goes down":            {0, a, a, []console.Event{press}},
		"a gamepad button goes down": {0, a, 0, []console.Event{press}},
		"held":                       {a, a, 0, nil},
		"let go":                     {a, 0, 0, []console.Event{release}},
		"tapped within a frame":      {0, 0, a, []console.Event{press, release}},
		"Enter while Space is held":  {a, a, a, []console.Event{release, press}},
	} {
		b := buttons{down: test.was}
		var got []console.Event
		b.update(test.down, test.struck, func(e console.Event) { got = append(got, e) })
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestAStickGivesOneDirection(t *testing.T) {
	for lean, want := range map[[2]float64]console.Key{
		{0.3, -0.4}: 0, {0.9, 0.6}: console.KeyRight, {-0.7, 0.1}: console.KeyLeft, {0.6, 0.8}: console.KeyDown, {0, -1}: console.KeyUp,
	} {
		if got := stickKey(lean[0], lean[1]); got != want {
			t.Errorf("%v: got key %d, want %d", lean, got, want)
		}
	}
}
