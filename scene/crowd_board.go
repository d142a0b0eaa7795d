//go:build baremetal

package scene

// A board has no room for a crowd of items.

func (*Scene) sortCrowd()              {}
func (*Scene) paintCrowd(*Canvas) bool { return false }

//go:inline
func (*Scene) crowded() bool { return false }
