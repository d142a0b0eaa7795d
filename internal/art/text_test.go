package art

import (
	"strings"
	"testing"
)

func utf16Of(text string) string { return strings.Join(strings.Split(text, ""), "\x00") + "\x00" }

func TestEveryTextFileIsUTF8OrHasAMark(t *testing.T) {
	for name, text := range map[string]string{
		"a.1x1.c": "short a[] = {1};", "a.csv": "1,2\n", "a.rtttl": "a:d=4:c\n",
		"a.tmx": string(fixture(t, "../tilemap/testdata/same-embedded.tmx")),
		"a.bdf": strings.ToValidUTF8(string(fixture(t, "../typeface/testdata/sample.bdf")), ""),
	} {
		want := convertOne(t, tempFile(t, name, []byte(text)), Options{}).Data
		for _, marked := range []string{"\ufeff" + text, "\xff\xfe" + utf16Of(text)} {
			if got := convertOne(t, tempFile(t, name, []byte(marked)), Options{}).Data; string(got) != string(want) {
				t.Errorf("%s that starts %.4q differs from the clean file", name, marked)
			}
		}
		for _, bad := range []string{utf16Of(text), text + "\n\xe9"} {
			file := tempFile(t, name, []byte(bad))
			if _, err := Convert([]string{file}, Options{}); err == nil || !strings.HasPrefix(err.Error(), file) || !strings.Contains(err.Error(), "save it as UTF-8") {
				t.Errorf("%s that starts %.4q: got %v", name, bad, err)
			}
		}
	}
}

func TestEarlierOutputIsKnownAfterAnEditorSavesIt(t *testing.T) {
	for text, ours := range map[string]bool{
		header + "\r\n": true, "\ufeff" + header: true, "\xff\xfe" + utf16Of(header): true, "\ufeffpackage main": false,
	} {
		if err := CheckReplaceable(tempFile(t, "art.go", []byte(text))); (err == nil) != ours {
			t.Errorf("%.8q: got %v", text, err)
		}
	}
}
