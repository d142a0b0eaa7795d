package upload

import "strings"

// ControlsAdvice says how to try the buttons, stick and keypad that a report names, or is "" if it names none.
func (r Report) ControlsAdvice() string {
	if r.Controls == "" {
		return ""
	}
	advice := "The controls are: " + r.Controls + ". Press each key in turn. Its dash on the screen should change to the first letter of its name, and the count should go up by one."
	if strings.Contains(r.Controls, "stick") {
		advice += " The stick's x and y should rest near 50. If one stays at 99, its wire is not connected. If the stick steers the wrong way, set flip_x or flip_y in the rig file, or swap x and y there."
	}
	if strings.Contains(r.Controls, "keypad") {
		advice += " If a key of the keypad shows as another, change ladder in the rig file to its other value."
	}
	return advice
}
