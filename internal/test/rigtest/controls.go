package rigtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

// addControls gives two rigs in three some more controls, on the pins that a file leaves free.
func addControls(text string, random *rand.Rand) string {
	if random.IntN(3) == 0 {
		return text
	}
	r := Parse(text)
	taken := r.Claimed()
	free := slices.DeleteFunc(usablePins(r.Board), func(pin rig.Pin) bool {
		return pin == rig.LEDPin || slices.ContainsFunc(taken, func(wire rig.Wire) bool { return wire.Pin == pin })
	})
	random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	take := func(pin rig.Pin) rig.Pin {
		free = slices.DeleteFunc(free, func(other rig.Pin) bool { return other == pin })
		return pin
	}
	const backlight rig.Pin = 10
	analog := slices.DeleteFunc(slices.Clone(free), func(pin rig.Pin) bool { return pin < rig.A0 })
	if len(analog) > 0 && slices.Contains(free, backlight) && random.IntN(2) == 0 {
		take(backlight)
		text += fmt.Sprintf("keypad = { pin = %q, ladder = '1.%d' }\n", take(analog[0]), random.IntN(2))
		analog = analog[1:]
	}
	if len(analog) > 1 && random.IntN(2) == 0 {
		text += fmt.Sprintf("stick = { x = %q, y = %q, flip_x = %t, flip_y = %t, dead_zone = %d }\n",
			take(analog[0]), take(analog[1]), random.IntN(2) == 0, random.IntN(2) == 0, 10+random.IntN(71))
	}
	for _, line := range rig.ButtonLines[1:] {
		if len(free) > 0 && random.IntN(2) == 0 {
			text += fmt.Sprintf("buttons.%s = %q\n", strings.ToLower(line), take(free[0]))
		}
	}
	return text
}
