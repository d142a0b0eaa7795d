package build_test

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
)

// A program that the pass refuses is built all the same, so only a test shows that it has stopped understanding the kit.
func TestAGameIsShrunkOnEachKindOfChip(t *testing.T) {
	for _, r := range []rig.Rig{rig.UnoTFT, rig.MegaTFT, rig.UnoILI9341, rig.ArduboyRig} {
		f := buildtest.Shipped(t, "snake", r, build.Options{})
		if linked := len(f.AsLinked().Flash); len(f.Flash)*100 > linked*95 {
			_, err := f.AsLinked().Shrunk()
			t.Errorf("%s: %d bytes became %d, want a twentieth less (%v)", r.Name, linked, len(f.Flash), err)
		}
		for _, s := range f.Symbols {
			if strings.HasPrefix(s.Name, "reflect/types.") {
				t.Errorf("%s: %d bytes of RAM are spent on %s", r.Name, s.Size, s.Name)
			}
		}
	}
}

// A crash report steps from one call to the next by these sizes.
func TestAFrameCountsOnlyThePushesThatAreLeft(t *testing.T) {
	f := buildtest.Shipped(t, "snake", rig.UnoTFT, build.Options{})
	pushes := func(f *build.Firmware, s build.Symbol) (n int) {
		for binary.LittleEndian.Uint16(f.Flash[s.Address+2*n:])&0xFE0F == 0x920F {
			n++
		}
		return n
	}
	spared := 0
	for _, linked := range f.AsLinked().Symbols {
		i := slices.IndexFunc(f.Symbols, func(s build.Symbol) bool { return s.Name == linked.Name })
		if linked.Kind != build.Code || i < 0 || pushes(f, f.Symbols[i]) == 0 {
			continue
		}
		left := pushes(f, f.Symbols[i])
		if got := f.FrameAt(f.Symbols[i].Address + 2*(left-1)); got != left {
			t.Errorf("%s has pushed %d bytes, but its frame is said to be %d", linked.Name, left, got)
		}
		spared += pushes(f.AsLinked(), linked) - left
	}
	if spared == 0 {
		t.Error("every function still saves all that the compiler had it save")
	}
}

func TestTheELFFileDescribesTheShrunkImage(t *testing.T) {
	f := buildtest.Folder(t, "testdata/arithmetic", rig.UnoTFT, build.Options{})
	file, err := elf.NewFile(bytes.NewReader(f.DebugELF()))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := file.Section(".text").Data(); err != nil || !bytes.Equal(text, f.Flash) || len(text) >= len(f.AsLinked().Flash) {
		t.Errorf("it holds %d bytes that are not the shrunk image's %d (%v)", len(text), len(f.Flash), err)
	}
	divide := symbol(t, f, "main.divide")
	symbols, err := file.Symbols()
	if !slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return s.Name == divide.Name && int(s.Value) == divide.Address }) {
		t.Errorf("it lacks %+v (%v)", divide, err)
	}
	data, err := file.DWARF()
	if err != nil {
		t.Fatal(err)
	}
	unit, err := data.Reader().Next()
	if err != nil {
		t.Fatal(err)
	}
	lines, err := data.LineReader(unit)
	if err != nil {
		t.Fatal(err)
	}
	known := 0
	for at := divide.Address; at < divide.Address+divide.Size; at += 2 {
		var row dwarf.LineEntry
		if want := f.Source(at)[0]; want.Line > 0 {
			if known++; lines.SeekPC(uint64(at), &row) != nil || row.Line != want.Line || row.File.Name != want.File {
				t.Fatalf("%#x is at %+v, want %v", at, row, want)
			}
		}
	}
	if known == 0 {
		t.Error("no line of divide is known")
	}
}
