//go:build !unix

package atomicfile

const shared, exclusive = 0, 1

// lockFolder always fails, since Windows and browsers have no locks on folders.
func lockFolder(string, int) (release func(), locked bool) { return func() {}, false }
