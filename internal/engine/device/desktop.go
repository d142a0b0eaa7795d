//go:build !baremetal

package device

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pocketcade/pocketcade/internal/engine/message"
)

// Full is the largest layout, and that of a game which lists none.
var Full = Layout{Width: 320, Height: 240}

// Standard lists the layouts of the shipped games, and of the picture of a character screen.
var Standard = []Layout{Full, {Width: 160, Height: 128}, {Width: 128, Height: 64, Mono: true}}

// Fits reports whether some glass can show the layout.
func (l Layout) Fits(glass Layout) bool {
	return l.Width <= glass.Width && l.Height <= glass.Height && (l.Mono || !glass.Mono)
}

// Best returns the layout that suits some glass best: one in colour if it can, and then the one with the most pixels.
func Best(layouts []Layout, glass Layout) (best Layout, found bool) {
	fitting := slices.DeleteFunc(slices.Clone(layouts), func(l Layout) bool { return !l.Fits(glass) })
	if len(fitting) == 0 {
		return best, false
	}
	worth := func(l Layout) int {
		pixels := int(l.Width) * int(l.Height)
		if l.Mono {
			return pixels - int(Full.Width)*int(Full.Height)
		}
		return pixels
	}
	return slices.MaxFunc(fitting, func(a, b Layout) int { return cmp.Compare(worth(a), worth(b)) }), true
}

func (l Layout) String() string {
	if l.Mono {
		return message.Sprintf("%dx%d in black and white", l.Width, l.Height)
	}
	return message.Sprintf("%dx%d in colour", l.Width, l.Height)
}

// Smallest has room for the pause screen.
var Smallest = Layout{Width: 64, Height: 32}

// CheckLayouts reports what is wrong with the list that a game's Layouts method gives.
func CheckLayouts(layouts []Layout) error {
	if len(layouts) == 0 {
		return errors.New("the game's Layouts method lists nothing: add a layout, or remove the method")
	}
	for _, l := range layouts {
		if l.Width < Smallest.Width || l.Height < Smallest.Height || !l.Fits(Full) {
			return message.Errorf("the game's Layouts method lists %s, and a layout is from %dx%d to %dx%d",
				l, Smallest.Width, Smallest.Height, Full.Width, Full.Height)
		}
	}
	return nil
}
