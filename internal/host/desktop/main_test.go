package desktop

import (
	"io"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func TestAGamesOwnProgramRefusesAnotherFormatsEnding(t *testing.T) {
	for line, advice := range map[string]string{"--replay none --png a.gif": "--gif", "--replay none --gif a.png": "--png", "--record a.go": "a.replay"} {
		var said strings.Builder
		if status := Main(&counter{}, strings.Fields(line), io.Discard, &said); status != 1 {
			t.Errorf("%s gave status %d", line, status)
		}
		expect.Mentions(t, said.String(), "is a name for", advice)
	}
}
