package scene_test

import (
	"runtime"
	"testing"

	"github.com/pocketcade/pocketcade/scene"
)

func TestMeetAllocatesNothingAfterACollection(t *testing.T) {
	a, b := &scene.Box{Rect: scene.Rect{W: 8, H: 8}}, &scene.Box{Rect: scene.Rect{X: 4, W: 8, H: 8}}
	met := false
	allocations := testing.AllocsPerRun(20, func() {
		runtime.GC()
		runtime.GC()
		met = scene.Meet(a, b)
	})
	if allocations != 0 || !met {
		t.Errorf("%v allocations, and met is %v", allocations, met)
	}
}
