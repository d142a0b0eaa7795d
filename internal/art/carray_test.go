package art

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestCArrayAsPeopleSaveIt(t *testing.T) {
	clean := string(fixture(t, "colour/utft.c"))
	want := convertOne(t, "testdata/colour/clean.png", Options{}).Data
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"crlf.c":          strings.ReplaceAll(clean, "\n", "\r\n"),
		"bom.c":           "\ufeff" + clean,
		"utf-16.c":        utf16,
		"UPPER.C":         strings.ToUpper(clean),
		"tabs.h":          strings.ToLower(strings.ReplaceAll(clean, " ", "\t")),
		"decimal.c":       strings.ReplaceAll(clean, "0xF81F", "63519"),
		"no-last-comma.c": strings.Replace(clean, ", };\n", "}", 1),
		"comments.c":      strings.Replace(clean, "={", "= /* {1} */\n{ // }\n", 1),
		"no-length.c":     "extern int other[7];\n" + strings.Replace(clean, "[0x99]", "[]", 1),
		"no-size.17x9.c":  strings.Replace(clean, "Dimensions", "", 1),
	} {
		if got := convertOne(t, tempFile(t, name, []byte(text)), Options{}); !bytes.Equal(got.Data, want) {
			t.Errorf("%s differs from the clean file", name)
		}
	}
}

func TestCArrayFaults(t *testing.T) {
	const top = "// Dimensions: 2x1 pixels\n"
	for text, want := range map[string]string{
		"":                                 "a.c: it holds no array",
		"int main() { return 0; }":         "a.c: it holds no array",
		"short a[] = {1, 2};":              "a.c: no comment gives the size of its 2 pixels; give it with --frame",
		top + "// Skj\xe6re":               "a.c:2: this is not UTF-8 text",
		top + "short a[] = {};":            "a.c:2: the array is empty",
		top + "short a[] = {1,\n0x10000};": `a.c:3: "0x10000" is not an RGB565 colour`,
		top + "short a[] = {1,\n\nRED};":   `a.c:4: "RED" is not an RGB565 colour`,
		top + "short a[] = {1,,2};":        `a.c:2: "," is not an RGB565 colour`,
		top + "short a[] = {1\n2};":        `a.c:3: a comma is missing before "2"`,
		top + "short a[] = {1,\n2":         "a.c:3: the file ends before",
		top + "short a[3] = {1, 2};":       "a.c:2: the array is declared with 3 values, but has 2",
		top + "short a[] = {1, 2, 3};":     "a.c:2: the array has 3 values, which is not 2x1 pixels",
		top + "short a[]={1,2};\nb[]={3};": "a.c:3: a second array",
	} {
		if _, err := Convert([]string{tempFile(t, "a.c", []byte(text))}, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzCArray(f *testing.F) {
	f.Add([]byte("// Dimensions: 2x1\nshort a[0x2] PROGMEM ={0xF800, 31, };"), uint8(0), uint8(0))
	f.Add([]byte("a[]={1,2,/* */3,4}"), uint8(2), uint8(1))
	f.Fuzz(func(t *testing.T, data []byte, width, height uint8) {
		frame, _ := ParseSize(fmt.Sprintf("%dx%d", width, height))
		img, err := decodeCArray(data, frame)
		if err != nil {
			return
		}
		if count := img.Bounds().Dx() * img.Bounds().Dy(); count < 1 || count > len(data)/2 {
			t.Errorf("%d pixels came from %d bytes", count, len(data))
		}
	})
}

func BenchmarkCArray(b *testing.B) {
	for _, rows := range []int{24, 240, 2400} {
		text := []byte("a[]={" + strings.Repeat("0xF81F, ", 320*rows) + "};")
		b.Run(fmt.Sprint(rows, "rows"), func(b *testing.B) {
			for b.Loop() {
				if _, err := decodeCArray(text, image.Pt(320, 1)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
