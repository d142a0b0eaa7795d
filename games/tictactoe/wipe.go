package tictactoe

// A small display is too slow to change whole in one tick. So the parts of the
// old screen go one by one, and then those of the new one come.

// parts is a set of the things that screens are made of.
type parts uint8

const (
	setupPart parts = 1 << iota // and Menu
	headingsPart
	choicesPart
	tallyPart
	playPart
	boardPart
	namesPart
)

// toward takes away the first part that is not wanted, or else adds the first that is.
func (p parts) toward(wanted parts) parts {
	wrong := p &^ wanted
	if wrong == 0 {
		wrong = wanted &^ p
	}
	return p ^ wrong&-wrong
}

func (p parts) unless(hidden bool) parts {
	if hidden {
		return 0
	}
	return p
}

// shownParts reads the parts off the items, so a layout with no wipe spends no RAM on it.
//
//go:noinline
func (v *view) shownParts() parts {
	return setupPart.unless(v.buttons[setupButton].Hidden) |
		headingsPart.unless(v.headings[0].Hidden) |
		choicesPart.unless(v.buttons[oFirstButton].Hidden && v.buttons[xFirstButton].Hidden) |
		tallyPart.unless(v.tally.Hidden) |
		playPart.unless(v.buttons[playButton].Hidden) |
		boardPart.unless(v.board.Hidden) |
		namesPart.unless(v.board.Hidden || v.board.lamp == offScreen)
}

func (v *view) showParts(p parts, s *state) {
	v.buttons[setupButton].Hidden = p&setupPart == 0
	v.buttons[menuButton].Hidden = p&setupPart == 0 || !s.hasMenu
	v.headings[0].Hidden, v.headings[1].Hidden = p&headingsPart == 0, p&headingsPart == 0
	for i := range playButton {
		v.buttons[i].Hidden = p&choicesPart == 0 || !s.hasChosen(i)
	}
	v.showTally(s, p&tallyPart == 0)
	v.buttons[playButton].Hidden = p&playPart == 0
	v.board.Hidden = p&boardPart == 0
	v.strike.Hidden = v.strike.Hidden || v.board.Hidden
	if p&namesPart == 0 {
		v.board.lamp = offScreen
	}
}
