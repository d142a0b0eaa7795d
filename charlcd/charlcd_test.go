package charlcd

import "testing"

func TestTextAndNumbersAreCutAtTheEdges(t *testing.T) {
	var s Screen
	s.Clear()
	s.Print(12, 0, "overflow")
	s.Print(0, Rows, "below")
	s.Print(255, 0, "beyond")
	s.PrintNumber(15, Rows, 7)
	if first := s.PrintNumber(15, 1, 1<<32-1); first != 6 {
		t.Errorf("the number starts in column %d, want 6", first)
	}
	s.PrintNumber(1, 1, 1234)
	s.PrintNumber(3, 0, 0)
	for row, want := range [Rows]string{"   0        over", "34    4294967295"} {
		if got := string(s.Cells[row][:]); got != want {
			t.Errorf("row %d is %q, want %q", row, got, want)
		}
	}
}

func TestLoadGlyphsStopsAtTheLastCode(t *testing.T) {
	var s Screen
	data := make([]byte, 3*8)
	data[0], data[15] = 1, 2
	s.LoadGlyphs(6, data)
	if want := ([8][8]byte{6: {0: 1}, 7: {7: 2}}); s.Glyphs != want {
		t.Errorf("got %v, want %v", s.Glyphs, want)
	}
}
