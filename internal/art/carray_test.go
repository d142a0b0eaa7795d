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
		"":                                      "a.c: it holds no array",
		"int main() { return 0; }":              "a.c: it holds no array",
		"short a[] = {1, 2};":                   "a.c: no comment gives the size of its 2 pixels; give it with --frame",
		top + "// Skj\xe6re":                    "a.c:2: this is not UTF-8 text",
		top + "short a[] = {};":                 "a.c:2: the array is empty",
		top + "short a[] = {1,\n0x10000};":      `a.c:3: "0x10000" is not an RGB565 colour`,
		top + "short a[] = {1,\n\nRED};":        `a.c:4: "RED" is not an RGB565 colour`,
		top + "short a[] = {1,,2};":             `a.c:2: "," is not an RGB565 colour`,
		top + "short a[] = {1\n2};":             `a.c:3: a comma is missing before "2"`,
		top + "short a[] = {1,\n2":              "a.c:3: the file ends before",
		top + "short a[3] = {1, 2};":            "a.c:2: the array is declared with 3 values, but has 2",
		top + "short a[] = {1, 2, 3};":          "a.c:2: the array has 3 values, which is not 2x1 pixels",
		top + "short a[]={1,2};\nb[]={3};":      "a.c:3: the array has 1 values",
		top + "short a[]={1,2};\nA[]={3,4};":    `a.c:3: the array "A" would get the same name as the one that ends on line 2`,
		top + "uint8_t a[] = {0xc0};":           "a.c:2: the array has 1 bytes, which is not 2x1 pixels of two bytes each",
		top + "short a[2][2] = {{1},{2}};":      "declared with 4 values, but has 2",
		strings.Repeat("a[]={1};", MaxArrays+1): "limit of 1000 arrays",
	} {
		if _, err := Convert([]string{tempFile(t, "a.c", []byte(text))}, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestCArraysOfBytesAndSeveralInAFile(t *testing.T) {
	const redBlue = "aArt 2x1 f800 001f"
	for _, c := range []struct{ name, text, want string }{
		{"a.2x1.c", "/* big-endian */ const uint8_t x[] PROGMEM = {0xF8, 0, 0, 0x1F};", redBlue},
		{"a.2x1.c", "// Low byte first\nstatic byte x[4] = {0, 0xF8, 0x1F, 0};", redBlue},
		{"a.2x1.c", "prog_uchar x[] = {0xF8, 0, 0, 0x1F};", redBlue + " (is read as RGB565 colours with the high byte first)"},
		{"a.2x1.c", "#define u8 char\nchar other;\nuint16_t x[] = {1, 2};", "aArt 2x1 0001 0002"},
		{"a.2x1.c", "char x[] = {0xF800, 0x1F};", redBlue},
		{"a.1x1.c", "short x[2][1] = {{0xF800}, {0x1F},};", "aArt 1x1 f800 | 001f"},
		{"a.1x1.c", "// high byte first\nchar x[] = {0xF8, 0, 0, 0x1F};", "aArt 1x1 f800 | 001f"},
		{"a.1x1.c", "char x[] = {0xF8, 0, 0, 0x1F};", "(may be 2 frames of RGB565 colours, or fewer in another format)"},
		{"a.1x1.h", "// high byte first\nchar up[] = {1, 2}, down[] = {3, 4};", "upArt 1x1 0102; downArt 1x1 0304"},
		{"a.2x1.h", "const std::array<uint16_t, 2> x = {0xF800, 31};", redBlue},
		{"a_2x1.c", "short x[] = {1, 2};", "a2x1Art 2x1 0001 0002"},
		{"a.2x1.c", "short x[2*1] = {0xF800, 31};\nconst tImage i = {x, 2, 1};", redBlue},
		{"a.h", "// Dimensions: 1x1\nshort up[] = {1}, down[] = {2};", "upArt 1x1 0001; downArt 1x1 0002"},
		{"a.h", "// 'sun', 2x1px\nconst uint16_t big_sun [] PROGMEM = {1, 2};\n// 'moon', 1x1px\nconst uint16_t PROGMEM moon [] = {3};\n" +
			"const int all_LEN = 2;\nconst uint16_t* all[2] = {big_sun, moon};", "bigSunArt 2x1 0001 0002; moonArt 1x1 0003"},
	} {
		expectArt(t, c.want, Options{}, tempFile(t, c.name, []byte(c.text)))
	}
}

func FuzzCArray(f *testing.F) {
	f.Add([]byte("// Dimensions: 2x1\nshort a[0x2] PROGMEM ={0xF800, 31, };"), uint8(0), uint8(0))
	f.Add([]byte("a[]={1,2,/* */3,4}"), uint8(2), uint8(1))
	f.Add([]byte("// low byte first\nchar a[2][2]={{1,2},{3,4}}; char *l[]={a}; byte b[]={5,6};"), uint8(1), uint8(1))
	f.Fuzz(func(t *testing.T, data []byte, width, height uint8) {
		frame, _ := ParseSize(fmt.Sprintf("%dx%d", width, height))
		drawings, _ := decodeCArrays(data, frame)
		for _, d := range drawings {
			if size := d.frames[0].Bounds().Size(); size.X*size.Y < 1 || size.X*size.Y > len(data)/2 {
				t.Errorf("%v pixels came from %d bytes", size, len(data))
			}
		}
	})
}

func BenchmarkCArray(b *testing.B) {
	for _, rows := range []int{24, 240, 2400} {
		text := []byte("a[]={" + strings.Repeat("0xF81F, ", 320*rows) + "};")
		b.Run(fmt.Sprint(rows, "rows"), func(b *testing.B) {
			for b.Loop() {
				if _, err := decodeCArrays(text, image.Pt(320, 1)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
