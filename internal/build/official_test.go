package build_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/cli/catalog"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
)

// officialRoutines are in the runtime, compiler-rt or picolibc of a TinyGo 0.41
// release. The TinyGo that setup builds has libgcc and avr-libc, which offer more.
var officialRoutines = strings.Fields(`main memcmp memcpy memmove memset __mulqi3 __mulhi3 __mulsi3 __divsi3 __udivsi3
	__divmodqi4 __divmodhi4 __divmodsi4 __udivmodqi4 __udivmodhi4 __udivmodsi4`)

func TestShippedFirmwareCallsOnlyWhatAnOfficialTinyGoHas(t *testing.T) {
	for _, entry := range append(catalog.All(), catalog.Entry{Name: build.SelfTest, Rigs: rig.All()}) {
		for _, r := range entry.Rigs {
			t.Run(entry.Name+"/"+r.Name, func(t *testing.T) {
				t.Parallel()
				for _, s := range buildtest.Shipped(t, entry.Name, r, build.Options{}).Symbols {
					fromLibrary := s.Kind == build.Code && !s.IsShared() && !strings.Contains(s.Name, ".") && !strings.HasPrefix(s.Name, "__vector_")
					if fromLibrary && !slices.Contains(officialRoutines, s.Name) {
						t.Errorf("it calls %s", s.Name)
					}
				}
			})
		}
	}
}

// A release has no abort either, so the linker script supplies it.
func TestAPanicHaltsTheBoard(t *testing.T) {
	f := buildtest.Folder(t, gameFolder(t, `
		var cells [3]uint8
		func tick() { cells[in()+3]++; out(cells[in()]) }`), rig.UnoLCD, build.Options{})
	err := simtest.Boot(t, rig.UnoLCD, sim.Options{Flash: f.Flash}).RunFor(10 * time.Millisecond)
	if err == nil || !strings.Contains(err.Error(), "halted") {
		t.Errorf("got %v", err)
	}
}
