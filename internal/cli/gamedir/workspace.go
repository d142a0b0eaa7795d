package gamedir

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
	"github.com/pocketcade/pocketcade/internal/build/workspace"
)

const ownWorkspace = `// This file makes the game a workspace of its own, so that Go does not use a go.work in a folder above.
go %s

use .
`

// LeaveWorkspace gives the game in dir a go.work of its own, if one above it would stop Go from building it.
// Listing it there would not do for a second game, since a workspace can have only one copy of the kit.
// The note tells the user what was done, and is empty if nothing is in the way.
func LeaveWorkspace(dir string) (note string, err error) {
	obstacle, own := workspace.Obstacle(dir), filepath.Join(dir, "go.work")
	if obstacle == "" {
		return "", nil
	}
	if _, err := os.Lstat(own); err == nil || os.Getenv("GOWORK") == obstacle {
		return fmt.Sprintf("Go cannot build the game in the workspace %s. Set GOWORK=off for 'go run' and 'go test'.", obstacle), nil
	}
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return "", err
	}
	game, err := modfile.ParseLax("go.mod", text, nil)
	if err != nil || game.Go == nil {
		return "", err
	}
	note = fmt.Sprintf("Go could not build the game in the workspace %s, so the game now has a go.work of its own. Yours is unchanged.", obstacle)
	return note, atomicfile.Write(own, fmt.Appendf(nil, ownWorkspace, game.Go.Version))
}
