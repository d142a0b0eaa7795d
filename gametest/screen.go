package gametest

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/internal/engine/font"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
	"github.com/pocketcade/pocketcade/internal/engine/panel"
)

// Picture returns a copy of the screen, which has the size of the layout.
func (p *Player) Picture() *image.RGBA {
	p.must(p.machine.Verify())
	return p.machine.Image.RGBA()
}

// Rows returns the codes in the cells of a character screen. A glyph is a byte
// from 0 to 7, even if Print has drawn a letter in it; Texts has the letters.
func (p *Player) Rows() [charlcd.Rows]string {
	screen, ok := p.machine.Console.Screen().(*charlcd.Screen)
	if !ok {
		p.must(errors.New("the game has no character screen, so it has no Rows: use Texts"))
	}
	return [...]string{string(screen.Cells[0][:]), string(screen.Cells[1][:])}
}

// Texts returns the lines of text and the numbers that can be read, from the
// top down and then from the left. One that is partly covered is left out. On
// a character screen, they are its rows. A character that the fonts lack is
// U+FFFD, or on a character screen the '?' that its cell holds.
func (p *Player) Texts() []string {
	if screen, ok := p.characters(); ok {
		return []string{readRow(screen, 0), readRow(screen, 1)}
	}
	labels := paint.WithoutText(&p.machine.Display, p.machine.Console.Device(), new(panel.Image))
	slices.SortStableFunc(labels, func(a, b paint.Label) int {
		return cmp.Or(cmp.Compare(a.Box.Min.Y, b.Box.Min.Y), cmp.Compare(a.Box.Min.X, b.Box.Min.X))
	})
	texts := make([]string, len(labels))
	for i, label := range labels {
		texts[i] = label.Text
	}
	return texts
}

// Shows reports whether text is part of one of Texts. It is false for text with a character that
// its font lacks. On a character screen it also searches the codes that Rows returns, and it
// accepts a letter that is shown as another that looks the same.
func (p *Player) Shows(text string) bool {
	if screen, ok := p.characters(); ok {
		return showsInCells(screen, text)
	}
	if joined := font.Shown(text); !strings.ContainsRune(joined, utf8.RuneError) {
		text = joined
	} else if strings.ContainsRune(text, utf8.RuneError) {
		return false
	}
	return slices.ContainsFunc(p.Texts(), func(line string) bool { return strings.Contains(line, text) })
}
