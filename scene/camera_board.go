//go:build baremetal

package scene

import "github.com/pocketcade/pocketcade/internal/engine/paint"

// hasCameras is never set in a game with no Camera, so the compiler leaves out all that it guards.
var hasCameras bool

//go:inline
func useCameras() {
	hasCameras = true
	paint.UseScrolling()
}

// towardsFloor returns the node at the back, which in a camera is its floor.
// It leaves an overwritten item to the next walk of the scene, which halts at it.
//
//go:inline
func (n *Node) towardsFloor() *Node {
	for n.behind != nil {
		n = n.behind
	}
	return n
}
