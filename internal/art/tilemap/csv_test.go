package tilemap

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCSVAsPeopleSaveIt(t *testing.T) {
	for name, text := range map[string]string{
		"Tiled":         fixture(t, "same-export.csv"),
		"Excel":         "\ufeff,,,5\r\n0,,1,\r\n2,2,3,4\r\n",
		"semicolons":    "sep=;\r\n;;;5;;\r\n0;;1;;;\r\n2;2;3;4;;\r\n;;;;;\r\n",
		"decimal comma": ";;;5,00\n0,00;;1,0;\n2;2;3;4",
		"tabs":          "\t\t\t5\r0\t\t1\t\r2\t2\t3\t4",
		"quoted":        `"","",\u22121,"5.0"` + "\n\"0\",\"\",\"1\",\"\"\n2,2,3,4",
		"typed":         "# the first; an easy one\n-1, -1, -1,  5,\n\n 0, -1,  1, -1,\n  \n 2,  2,  3,  4\n",
		"UTF-16":        "\xff\xfe" + strings.Join(strings.Split(",,,5\n0,,1,\n2,2,3,4", ""), "\x00") + "\x00",
		"tabs as space": "-1,\t-1,\t-1,\t5\n0,\t-1,\t1,\t-1\n2,\t2,\t3,\t4",
	} {
		path := filepath.Join(t.TempDir(), "level.csv")
		if err := os.WriteFile(path, []byte(strings.ReplaceAll(text, `\u2212`, "\u2212")), 0o644); err != nil {
			t.Fatal(err)
		}
		got, err := ReadCSV(path)
		if diff := cmp.Diff(Map{Layers: []Layer{{Rows: level}}}, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestFaultyCSVIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		fixture(t, "flipped.csv"):       "line 2, cell 3: the tile is flipped horizontally",
		"1,1073741825":                  "line 1, cell 2: the tile is flipped vertically",
		"A,B\n1,2":                      `line 1, cell 1: "A" is not a tile's number`,
		"sep=;\n1;1,5":                  `line 2, cell 2: "1,5" is not`,
		"1,2,3\n\n1,2\n":                "line 3 ends after cell 2, but line 1 has 3",
		"1,2\n1,2,3\n1,2":               "line 1 ends after cell 2, but line 2 has 3",
		"1;1,000":                       `line 1, cell 2: "1,000" is not`,
		"11111\n10001":                  `line 1: "11111" is not one tile's number; put a comma`,
		"0 1 -1":                        `line 1: "0 1 -1" is not one tile's number; put a comma`,
		"1,2\n#N/A,2":                   `line 2, cell 1: "#N/A" is not`,
		"1,255":                         "line 1, cell 2: it has tile 255",
		"1,-2":                          "line 1, cell 2: it has tile -2",
		"1,\"2":                         "line 1",
		",,\n":                          "no cells",
		strings.Repeat("1,1\n", 40_000): "2x40000 cells",
		strings.Repeat(",", 1_000_000):  "more than 65535 cells",
	} {
		if _, err := parseCSV(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestAMapDrawnInSignsIsNotPassedOver(t *testing.T) {
	for text, want := range map[string]bool{
		"#;#;#\n#;;#": true, "X,X,X\nX,к,X": true, "file,author\ntiles,Ana": false, "плитки;Оля": false, "\xce\xeb\xff;\xb3": false, ";;\n": false, "": false,
	} {
		path := filepath.Join(t.TempDir(), "level.csv")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := IsCSVMap(path); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestDamagedCSVGivesAGridOrAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	text, read := fixture(t, "same-export.csv"), 0
	for range 5000 {
		input := damage(random, text)
		if rows, err := parseCSV(string(input)); err == nil {
			checkGrid(t, input, rows)
			read++
		}
	}
	if read < 100 {
		t.Errorf("only %d were read, so little was checked", read)
	}
}

func FuzzCSV(f *testing.F) {
	f.Add([]byte(fixture(f, "same-export.csv")))
	f.Add([]byte("sep=;\r\n# a title\r\n\"0\";;1,0;\r\n"))
	f.Fuzz(func(t *testing.T, input []byte) {
		if rows, err := parseCSV(string(input)); err == nil {
			checkGrid(t, input, rows)
		}
	})
}
