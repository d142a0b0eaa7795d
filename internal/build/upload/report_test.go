package upload

import (
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

const version1 = "pocketcade selftest 1\r\nrig uno-tft\r\nid 9341\r\ndriver ili9341\r\ntouch XP=6 XM=A2 YP=A1 YM=7\r\nend\r\n"

func TestAReportIsFoundAfterNoiseAndHalfAReport(t *testing.T) {
	input := []byte("\x14\x10\xff" + version1[30:] + version1[:40] + version1)
	for cut := range input {
		if _, found, err := findReport(input[:cut]); found || err != nil {
			t.Fatalf("after %d bytes: %v, %v", cut, found, err)
		}
	}
	want := Report{"uno-tft", "9341", "ili9341", "XP=6 XM=A2 YP=A1 YM=7", "", ""}
	if got, _, err := findReport(input); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	_, _, err := findReport([]byte("pocketcade selftest 2\r\n"))
	expect.Error(t, err, "newer Pocketcade")
}

func TestAdvice(t *testing.T) {
	for _, c := range []struct {
		rig    rig.Rig
		report Report
		want   string
	}{
		{rig.UnoTFT, Report{ID: "9328", Driver: "ili9325"}, "an ILI9328, which Pocketcade drives"},
		{rig.UnoTFT, Report{ID: "9341", Driver: "ili9325"}, "leave --panel out"},
		{rig.UnoTFT, Report{ID: "9486", Driver: "ili9486"}, "an ILI9486, which Pocketcade drives. Its screen has 480x320"},
		{rig.UnoTFT, Report{ID: "8552", Driver: "ili9341"}, "an ST7789V, but it is driven as ILI9341"},
		{rig.UnoTFT, Report{ID: "8000", Driver: "ili9341"}, "an HX8357, which Pocketcade does not drive"},
		{rig.UnoTFT, Report{ID: "1581", Driver: "ili9341", Replies: "00=0000"}, "raw replies are 00=0000"},
		{rig.MegaTFT, Report{ID: "none", Driver: "ssd1289"}, "add --mirror. If the word RED is blue, add --bgr"},
		{rig.UnoTFT, Report{ID: "d3d3", Driver: "ili9341"}, "No controller answered"},
		{rig.UnoTFT, Report{ID: "abcd", Driver: "ili9341"}, "The ID ABCD is not one"},
		{rig.UnoTFT, Report{ID: "9341", Driver: "ili9341", Touch: "none"}, "No touch panel"},
		{rig.MegaTFT, Report{ID: "none", Driver: "ssd1289"}, "try --panel ili9341"},
		{rig.MegaTFT, Report{ID: "none", Driver: "ili9341"}, "try --panel ssd1289"},
		{rig.MegaTFT, Report{ID: "none", Driver: "ssd1289", Touch: "none"}, "touch chip does not answer"},
		{rig.UnoLCD, Report{ID: "none"}, "row of boxes"},
		{rig.UnoOLED, Report{ID: "003d", Driver: "sh1106"}, "answers at 0x3d, and is driven as SH1106"},
		{rig.UnoOLED, Report{ID: "003c", Driver: "ssd1306"}, "try --panel sh1106"},
		{rig.UnoOLED, Report{ID: "none", Driver: "none"}, "SDA goes to pin A4 and SCL to pin A5"},
		{rig.UnoOLED, Report{ID: "none", Driver: "stuck"}, "held low"},
		{rig.UnoOLED, Report{ID: "0027", Driver: "none"}, "what answers at 0x27 is not this rig's display"},
		{rig.UnoLCDI2C, Report{ID: "003f", Driver: "hd44780"}, `variant = "mjkdz"`},
	} {
		if got := strings.Join(c.report.Advice(c.rig), "\n"); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %s\nwant %q in it", c.report, got, c.want)
		}
	}
}

func TestEveryWayOutOfAWhiteScreenNamesSlowBus(t *testing.T) {
	for _, r := range []rig.Rig{rig.UnoTFT, rig.MegaTFT, rig.UnoST7735, rig.UnoILI9341} {
		for _, id := range []string{"9341", "9320", "none", "abcd"} {
			ways := 0
			for _, paragraph := range (Report{ID: id, Driver: "ili9341"}).Advice(r) {
				if strings.Contains(paragraph, "stays white") {
					ways++
					expect.Mentions(t, paragraph, "--slow-bus")
				}
			}
			if ways == 0 {
				t.Errorf("%s with the ID %s has no advice on a white screen", r.Name, id)
			}
		}
	}
}

func FuzzFindReport(f *testing.F) {
	f.Add([]byte(version1))
	f.Fuzz(func(t *testing.T, input []byte) {
		if report, found, _ := findReport(input); found && report.Advice(rig.UnoTFT)[0] == "" {
			t.Errorf("no advice for %+v", report)
		}
	})
}

func TestAReportMayNameTheControls(t *testing.T) {
	got, _, err := findReport([]byte(strings.Replace(version1, "end", "controls A Pause stick\r\nend", 1)))
	expect.NoError(t, err)
	expect.Mentions(t, got.ControlsAdvice(), "A Pause stick", "flip_x")
}
