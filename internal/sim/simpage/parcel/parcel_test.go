package parcel

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/crash/atlas"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
)

func TestAnyRigComesBackWholeAndACutParcelIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		want := Parcel{
			Title: "змейка", Rig: rigtest.AnyKind(random), Turn: host.Half, Ours: true, EEPROMKey: "key",
			Board: sim.Options{Flash: []byte{1, 2}, EEPROM: []byte{3}, Controller: "ili9325", Wiring: 2, Orientation: 5, Noise: true, Bounce: true, AutoplayLink: true},
			Atlas: atlas.Atlas{
				Functions: []atlas.Function{{Start: 2, End: 70000, Name: "f"}},
				Calls:     []atlas.Call{{At: 4, ReturnsTo: 8, Enters: atlas.Anywhere, Lines: "a.go:1"}},
				Panics:    []atlas.Panic{{At: 6, Report: "nil pointer"}},
			},
		}
		want.Rig.File, want.Rig.Warnings = "", nil
		packed := want.Pack()
		if got, err := Unpack(packed); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v and %v, want %+v", got, err, want)
		}
		if _, err := Unpack(packed[:random.IntN(len(packed))]); err == nil {
			t.Fatal("a parcel that was cut short is taken")
		}
		packed[random.IntN(len(packed))] = byte(random.Uint32())
		_, _ = Unpack(packed) // it may pass for another parcel, but must not panic
	}
}
