package scene_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
	"github.com/pocketcade/pocketcade/internal/test/paneltest"
	"github.com/pocketcade/pocketcade/scene"
)

func TestEveryKindOfItemHasTheSamePixelsInACrowd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s stage
		var camera scene.Camera
		var got paneltest.Strict
		layout := rapid.SampledFrom([]device.Layout{device.Full, device.Full, {Width: 160, Height: 120}}).Draw(t, "layout")
		on := device.New(layout, device.Full, device.A)
		s.painter.ShowOn(on)
		add, inCamera := s.scene.Add, rapid.Bool().Draw(t, "in a camera")
		if inCamera {
			s.scene.Add(&camera)
			add = camera.Add
		}
		for range scene.CrowdSize {
			add(&scene.Box{})
		}
		actors := randomActors(t)
		for _, a := range append(actors, actors[0]) { // which is there already, and stays at the back
			add(a.item)
		}
		for frame := range 3 {
			s.painter.OfferShift(&got)
			s.frame(&got)
			var want panel.Image
			for _, a := range actors {
				a.plot(func(x, y int, color scene.Color) {
					if x, y = x-int(camera.X), y-int(camera.Y); !a.node.Hidden && x >= 0 && x < panel.Width && y >= 0 && y < panel.Height {
						want.Pixels[y][x] = uint16(color)
					}
				})
			}
			if _, err := got.EndFrame(); err != nil {
				t.Fatalf("frame %d: %v", frame, err)
			}
			if err := paneltest.Compare(&got.Image, onGlass(on, &want)); err != nil {
				t.Fatalf("frame %d: %v", frame, err)
			}
			for _, a := range actors {
				a.change(t)
			}
			if inCamera {
				move(t, &camera.X, &camera.Y)
			}
		}
	})
}

func TestAnOverwrittenItemInACrowdIsNamed(t *testing.T) {
	var s stage
	boxes := make([]scene.Box, 2*scene.CrowdSize)
	for i := range boxes {
		s.scene.Add(&boxes[i])
	}
	boxes[6] = scene.Box{}
	s.scene.Add(&boxes[6])
	if err := paint.CatchMisuse(func() { s.frame(new(panel.Image)) }); !namesOverwrite(err, 7) {
		t.Errorf("got %v", err)
	}
}

// quietBox moves without saying so.
type quietBox struct{ scene.Box }

func (*quietBox) Changes(*scene.Damage) {}

func TestAFullRepaintOfACrowdShowsAnUnreportedMove(t *testing.T) {
	var s stage
	var got panel.Image
	quiet := quietBox{scene.Box{Rect: scene.Rect{W: 4, H: 4}, Color: scene.Red}}
	for range scene.CrowdSize {
		s.scene.Add(&scene.Box{})
	}
	s.scene.Add(&quiet)
	s.frame(&got)
	quiet.X = 100
	s.painter.Damage.Add(paint.Screen())
	paint.WithFreshBounds(&s.scene, func() { s.painter.Paint(&s, &got) })
	if got.Pixels[0][100] != uint16(scene.Red) {
		t.Error("the repaint went by the old bounds")
	}
}
