package replay

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestAFullDiskLeavesAWholeReplay(t *testing.T) {
	testenv.InOwnProcess(t, func() {
		for room := uint64(100); room < 130; room++ {
			path := filepath.Join(t.TempDir(), "r")
			recorder := startRecording(t, path)
			testenv.WithFullDisk(t, room, func() {
				for range 20 {
					recorder.Tick([]loop.Event{touch(100, 100)})
				}
			})
			if err := recorder.Close(); err == nil || !strings.Contains(err.Error(), "it holds the first") {
				t.Errorf("with room for %d bytes, Close gave %v", room, err)
			}
			if r, err := ReadFile(path); err != nil || r.End < 3 || r.Events.Len() != int(r.End) {
				t.Errorf("with room for %d bytes: %+v, %v", room, r, err)
			}
		}
	})
}
