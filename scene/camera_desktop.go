//go:build !baremetal

package scene

const hasCameras = true

func useCameras() {}

// towardsFloor returns the floor of the camera that holds a node. If none does, it returns the node itself.
func (n *Node) towardsFloor() *Node {
	if n.seal.floor == nil || n.item.node() != n { // a copy of an item is in no camera
		return n
	}
	return n.seal.floor
}
