//go:build !baremetal

package room

import "unsafe"

// Copy is *to = *from, which TinyGo would spell out field by field in a page.
func Copy[G any](to, from *G) { copy(unsafe.Slice(to, 1), unsafe.Slice(from, 1)) }
