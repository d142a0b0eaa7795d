// A small game with no menu, for the tests of a page.
package main

import (
	"github.com/pocketcade/pocketcade/internal/test/onscreen/testdata/lone/gauge"
	"github.com/pocketcade/pocketcade/run"
)

func main() { run.Play(&gauge.Game{}) }
