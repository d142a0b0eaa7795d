package ihex

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

const (
	first = ":04000000DEADBEEFC4\n"
	next  = ":020004000102F7\n"
	end   = ":00000001FF\n"
	clean = first + next + end
)

func TestVariantsReadAsTheCleanFile(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want := Image{{0, []byte{0xDE, 0xAD, 0xBE, 0xEF, 1, 2}}}
	for name, text := range map[string]string{
		"clean":                   clean,
		"CRLF":                    strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                      strings.ReplaceAll(clean, "\n", "\r"),
		"lower case":              strings.ToLower(clean),
		"blank lines and spaces":  strings.ReplaceAll(clean, "\n", " \t\n\n "),
		"no final newline":        strings.TrimSpace(clean),
		"Ctrl-Z":                  clean + "\x1a",
		"BOM":                     "\ufeff" + clean,
		"UTF-16":                  utf16,
		"out of order":            next + first + end,
		"a repeated record":       first + clean,
		"a linear address":        ":020000040000FA\n" + clean,
		"a segment address":       ":020000020000FC\n" + clean,
		"a segment start address": first + next + ":0400000300007E007B\n" + end,
		"a linear start address":  first + next + ":0400000500000000F7\n" + end,
	} {
		got, err := Decode("f.hex", []byte(text))
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestExtendedAddressesReachTheMegasBootloader(t *testing.T) {
	for _, base := range []string{":020000023000CC\n", ":020000040003F7\n"} {
		image, err := Decode("f.hex", []byte(first+base+":01E000004AD5\n"+end))
		if err != nil || len(image) != 2 || image[1].Address != 0x3E000 {
			t.Fatalf("%s: got %v, %v", base, image, err)
		}
		if flat := image.Flat(); len(flat) != 0x3E001 || flat[3] != 0xEF || flat[4] != 0xFF || flat[0x3E000] != 0x4A {
			t.Errorf("%s: flattened wrongly", base)
		}
	}
}

func TestFaultsGetTheirLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "f.hex: holds no program",
		end:                               "f.hex: holds no program",
		"\x7fELF":                         "f.hex: an ELF file",
		first + "hello\n":                 "f.hex:2: not Intel HEX",
		first + next:                      "f.hex:2: no end record",
		first + ":0200040001":             "f.hex:2: the line says that it has 2 bytes, but it has 0",
		first + ":020":                    "f.hex:2: the line is cut short",
		first + ":02000400010GF7\n":       "f.hex:2: 'G' is not a hex digit",
		"\r\n\r\n:020004000102F8\r\n":     "f.hex:3: wrong checksum",
		first + ":0100000000FF\n":         "f.hex:2: address 0x0 already has another value",
		clean + first:                     "f.hex:4: more follows the end record",
		":00000006FA\n":                   "f.hex:1: unknown record type 06",
		":0100000400FB\n":                 "f.hex:1: a record of type 04 cannot hold 1 bytes",
		":02000004008179\n" + first + end: "f.hex:2: address 0x810000 is beyond any board's flash",
	} {
		if _, err := Decode("f.hex", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.hex")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(path); err == nil || !strings.Contains(err.Error(), "larger than 8 MiB") {
		t.Errorf("got %v", err)
	}
}

func pattern(size int) []byte {
	flash := make([]byte, size)
	for i := range flash {
		flash[i] = byte(i * i >> 7)
	}
	return flash
}

func TestObjcopyAgreesBothWays(t *testing.T) {
	objcopy := testenv.Need(t, "avr-objcopy")
	t.Chdir(t.TempDir())
	flash := pattern(200_001)
	if err := os.WriteFile("ours.hex", Encode(flash), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, args := range []string{"-I ihex -O binary ours.hex flat", "-I binary -O ihex flat theirs.hex"} {
		if out, err := exec.Command(objcopy, strings.Fields(args)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	flat, _ := os.ReadFile("flat")
	theirs, err := ReadFile("theirs.hex")
	if err != nil || !bytes.Equal(flat, flash) || !bytes.Equal(theirs.Flat(), flash) {
		t.Errorf("the bytes changed on the way (%v)", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte(":020000023000CC\n:02FFFF000102FD\n" + end))
	f.Fuzz(func(t *testing.T, text []byte) {
		image, err := Decode("f.hex", text)
		if err != nil {
			return
		}
		again, err := Decode("again.hex", Encode(image.Flat()))
		if err != nil || !bytes.Equal(again.Flat(), image.Flat()) || len(image.Flat()) > MaxAddress {
			t.Errorf("does not survive being written: %v", err)
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	for _, size := range []int{25_000, 250_000} {
		text := Encode(pattern(size))
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				if _, err := Decode("f.hex", text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
