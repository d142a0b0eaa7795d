//go:build baremetal

package scene

import "unsafe"

// A board keeps no notes for naming an overwritten item. It only stops at one.
type (
	nodeSeal  struct{}
	sceneSeal struct{}
)

// The fields are the desktop's. Here they take no room.
var _, _ = Node{seal: nodeSeal{}}, Scene{seal: sceneSeal{}}

func (*Scene) checkItems()        {}
func (*Scene) sealAdded(*Node)    {}
func (*Node) sealChanged()        {}
func (*Scene) checkFrame(*Damage) {}
func (*Scene) sealFrame(*Damage)  {}

//go:inline
func (s *Scene) searchFrom(*Node) *Node { return s.front }

// haltIfOverwritten stops the board before it follows a link that may lead round in a
// circle. It also stops at a fresh literal, which has no item to ask.
//
//go:inline
func (n *Node) haltIfOverwritten() {
	if n.item.node() != n {
		panic("an item in the scene was overwritten by an assignment: set its fields one by one")
	}
}

// haltIfOverwrittenQuickly is for every tick, in more bytes and fewer cycles. Most items start
// with their Node, whose address is then the second word of the interface.
//
//go:inline
func (n *Node) haltIfOverwrittenQuickly() {
	if (*[2]*Node)(unsafe.Pointer(&n.item))[1] != n {
		n.haltIfOverwritten()
	}
}
