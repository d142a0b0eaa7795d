package source

// Release numbers this source. Raise it for each release, since "upgrade" tells a newer kit from an older one by it.
// It is written here, and not taken from git, so that every way of building the program gives the same.
const Release = "v0.3.0"

// Version is the release and the tree's hash, which tells two builds of one release apart.
func (t Tree) Version() (string, error) {
	hash, err := t.Hash()
	return Release + "+" + hash, err
}
