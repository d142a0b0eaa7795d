package tictactoe

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

// Layouts implements game.LaidOut.
func (*Game) Layouts() []game.Layout {
	return []game.Layout{{Width: 320, Height: 240}, {Width: 160, Height: 128}, {Width: 128, Height: 64, Mono: true}}
}

// look is all that differs from one layout to the next. A board has one
// layout, so its look becomes constants and the others are left out.
type look struct {
	// A small layout shows only the chosen button of each row, and changes screens part by part.
	small, mono bool
	frame       scene.Rect

	headingX                          int16
	headingStyle                      scene.Style
	headingCell                       point // the size of a character
	makerY, nameY, gameOverY, resultY int16
	resultOverMenuY                   int16

	opponents, starters      scene.Rect // in a small layout
	play, again, setup, menu scene.Rect
	buttonFont               scene.Font
	labelDrop                int16 // from a button's top to its label's
	// A button's face: at rest, chosen, where the keys act, and on the one that starts play.
	idle, chosen, focus, action scene.Color

	tally tallyMeasures
	board boardMeasures
}

// The tally is three tiles, side by side or stacked. These places are the first tile's.
type tallyMeasures struct {
	box                      scene.Rect
	pitch                    uint8
	stacked                  bool
	caption, count           point
	captionBox               scene.Rect
	captionStyle, countStyle scene.Style
}

type boardMeasures struct {
	marks, slants        scene.Picture
	markSize, cursorSize int16
	// The middle of the top left cell, and how far apart the cells are.
	center, pitch point
	// The bars start here, and the cells that a finger sees are split here.
	firstBar, secondBar point
	barWidth            int16
	bars                scene.Rect // the box round them
	whole               scene.Rect // that and the names

	// The players' names are left and right of the bars, with a lamp under the one to move.
	xNameX, oNameX, nameY int16
	lampWidth, lampHeight int16

	strikeWidth int16
	// A frame of the slants is one step of a diagonal strike, and this much more on each side.
	slantMargin int16
}

type point struct{ x, y int16 }

// device is what the game is played on.
type device struct{ game.Device }

//go:inline
func (d device) look() *look {
	switch layout := d.Layout(); {
	case layout.Mono:
		return &monoLook
	case layout.Width < scene.Width:
		return &halfLook
	}
	return &fullLook
}

// All but yellow have two equal bytes, which an 8-bit shield fills twice as fast.
// A black-and-white screen shows every one as white.
const (
	blue  scene.Color = 0x1c1c
	red   scene.Color = 0xe0e0
	green scene.Color = 0x0707
	slate scene.Color = 0x2929
	grey  scene.Color = 0xb5b5

	cursorColor scene.Color = 0x4a4a
)

var fullLook = look{
	frame: scene.Rect{W: 319, H: 240},

	headingX: 162, headingCell: point{24, 32}, headingStyle: scene.Style{Size: 4, Align: scene.Center},
	makerY: 10, nameY: 45, gameOverY: 30, resultY: 100, resultOverMenuY: 100,

	play:       scene.Rect{X: 60, Y: 180, W: 200, H: 40},
	setup:      scene.Rect{X: 5, Y: 185, W: 50, H: 30},
	menu:       scene.Rect{X: 5, Y: 5, W: 44, H: 30},
	buttonFont: scene.Bold, labelDrop: 9,
	idle: slate, chosen: scene.White, focus: scene.Yellow, action: red,

	tally: tallyMeasures{
		box: scene.Rect{X: 26, Y: 160, W: 240, H: 12}, pitch: 100,
		caption: point{66, 160}, captionBox: scene.Rect{X: 26, Y: 160, W: 40, H: 12},
		count:        point{74, 160},
		captionStyle: scene.Style{Color: grey, Font: scene.Bold, Align: scene.Right},
		countStyle:   scene.Style{Color: scene.White, Font: scene.Bold},
	},
	board: boardMeasures{
		marks: marksArt, slants: slantsArt, markSize: 51, cursorSize: 59,
		center: point{88, 48}, pitch: point{75, 70},
		firstBar: point{125, 80}, secondBar: point{195, 150}, barWidth: 7,
		bars:   scene.Rect{X: 60, Y: 20, W: 211, H: 201},
		whole:  scene.Rect{X: 10, Y: 10, W: 300, H: 211},
		xNameX: 30, oNameX: 290, nameY: 105, lampWidth: 30, lampHeight: 5,
		strikeWidth: 7, slantMargin: 5,
	},
}

var halfLook = look{
	small: true,
	frame: scene.Rect{W: 160, H: 128},

	headingX: 81, headingCell: point{12, 16}, headingStyle: scene.Style{Size: 2, Align: scene.Center},
	makerY: 5, nameY: 22, gameOverY: 14, resultY: 46, resultOverMenuY: 38,

	opponents:  scene.Rect{X: 26, Y: 42, W: 108, H: 16},
	starters:   scene.Rect{X: 26, Y: 61, W: 108, H: 16},
	play:       scene.Rect{X: 26, Y: 105, W: 108, H: 16},
	setup:      scene.Rect{X: 14, Y: 105, W: 62, H: 16},
	again:      scene.Rect{X: 84, Y: 105, W: 62, H: 16},
	menu:       scene.Rect{X: 49, Y: 61, W: 62, H: 16},
	buttonFont: scene.Bold, labelDrop: 2,
	idle: slate, chosen: slate, focus: scene.Yellow, action: red,

	tally: tallyMeasures{
		box: scene.Rect{X: 23, Y: 83, W: 116, H: 8}, pitch: 43,
		caption: point{38, 83}, captionBox: scene.Rect{X: 23, Y: 83, W: 30, H: 8},
		count:        point{38, 93},
		captionStyle: scene.Style{Color: grey, Align: scene.Center},
		countStyle:   scene.Style{Color: scene.White, Align: scene.Center},
	},
	board: boardMeasures{
		marks: halfMarksArt, slants: halfSlantsArt, markSize: 25, cursorSize: 29,
		center: point{45, 29}, pitch: point{35, 35},
		firstBar: point{62, 46}, secondBar: point{97, 81}, barWidth: 2,
		bars:   scene.Rect{X: 31, Y: 15, W: 99, H: 99},
		whole:  scene.Rect{X: 4, Y: 15, W: 153, H: 99},
		xNameX: 16, oNameX: 145, nameY: 55, lampWidth: 22, lampHeight: 3,
		strikeWidth: 3, slantMargin: 2,
	},
}

var monoLook = look{
	small: true, mono: true,

	headingX: 45, headingCell: point{8, 12}, headingStyle: scene.Style{Font: scene.Bold, Align: scene.Center},
	nameY: 2, gameOverY: 2, resultY: 25, resultOverMenuY: 18,

	opponents:  scene.Rect{X: 1, Y: 18, W: 84, H: 13},
	starters:   scene.Rect{X: 1, Y: 32, W: 84, H: 13},
	play:       scene.Rect{X: 1, Y: 50, W: 84, H: 13},
	setup:      scene.Rect{X: 1, Y: 50, W: 40, H: 13},
	again:      scene.Rect{X: 45, Y: 50, W: 40, H: 13},
	menu:       scene.Rect{X: 23, Y: 34, W: 40, H: 13},
	buttonFont: scene.Thin, labelDrop: 3,
	idle: scene.Black, chosen: scene.Black, focus: scene.White, action: scene.Black,

	tally: tallyMeasures{
		box: scene.Rect{X: 92, Y: 2, W: 30, H: 52}, pitch: 22, stacked: true,
		caption: point{107, 2}, captionBox: scene.Rect{X: 92, Y: 2, W: 30, H: 8},
		count:        point{107, 11},
		captionStyle: scene.Style{Color: scene.White, Align: scene.Center},
		countStyle:   scene.Style{Color: scene.White, Align: scene.Center},
	},
	board: boardMeasures{
		marks: marksMono, slants: slantsMono, markSize: 13, cursorSize: 17,
		center: point{44, 12}, pitch: point{20, 20},
		firstBar: point{54, 22}, secondBar: point{74, 42}, barWidth: 1,
		bars:   scene.Rect{X: 35, Y: 3, W: 59, H: 59},
		whole:  scene.Rect{X: 4, Y: 3, W: 121, H: 59},
		xNameX: 16, oNameX: 113, nameY: 20, lampWidth: 22, lampHeight: 2,
		strikeWidth: 5, slantMargin: 3,
	},
}
