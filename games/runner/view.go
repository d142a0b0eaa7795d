package runner

import (
	"github.com/pocketcade/pocketcade/charlcd"
	"github.com/pocketcade/pocketcade/game"
)

//go:generate go run github.com/pocketcade/pocketcade art --glyphs art

// The codes of the glyphs in art/runner.png.
const (
	runAGlyph byte = iota + 1
	runBGlyph
	jumpGlyph
	bodyGlyph // a jumper between the rows, whose head is a full stop
	fullGlyph // then the right part and the left part, in the order of their cells
)

const (
	upperRow   = 0
	lowerRow   = 1
	lastColumn = charlcd.Columns - 1
)

// heroChars holds each pose's upper character, or its only one.
var heroChars = [...]byte{
	runA: runAGlyph, runB: runBGlyph,
	takingOff: jumpGlyph, rising: '.',
	flying1: jumpGlyph, flying2: jumpGlyph, flying3: jumpGlyph, flying4: jumpGlyph,
	falling: '.', landing: jumpGlyph,
	onBlockA: runAGlyph, onBlockB: runBGlyph,
}

func loadGlyphs(screen *charlcd.Screen) { screen.LoadGlyphs(runAGlyph, runnerGlyphs[:]) }

// drawCourse writes every cell. That is cheap, as only the ones that come out
// different are sent to the display.
func (g *Game) drawCourse() {
	g.drawTerrain()
	g.drawHero()
	if g.hasAutoplay() && g.playing {
		g.drawNotice()
	}
	g.drawScore()
}

// drawNotice leaves the hero and the cell in front of him in view, and every block once the player has taken over.
func (g *Game) drawNotice() {
	const column = heroColumn + 2
	switch {
	case g.notice > noticeTicks:
		g.screen.Print(column, upperRow, "Autoplay")
	case g.notice > 0:
		g.screen.Print(column, upperRow, "Not kept")
	}
	for i := uint8(column); i < columns && !g.autoplay; i++ {
		if block := g.course.upper[i]; block != empty {
			g.screen.Cells[upperRow][i] = block.char()
		}
	}
}

func (g *Game) drawAttract(best uint32) {
	if g.blink < heroTicks {
		g.drawCourse()
	} else {
		g.drawPrompt()
	}
	switch {
	case g.hasAutoplay() && g.autoplay:
		g.screen.Print(heroColumn+1, lowerRow, "Auto: not kept")
	case g.isPractice():
		g.screen.Print(heroColumn+1, lowerRow, "Score not kept")
	case best != 0:
		g.drawBest(best)
	}
}

func (g *Game) drawBest(best uint32) {
	label := " Best "
	if g.newBest {
		label = " New best "
	}
	digits := g.screen.PrintNumber(lastColumn, lowerRow, best)
	g.screen.Print(digits-uint8(len(label)), lowerRow, label)
}

func (g *Game) drawPrompt() {
	g.drawTerrain()
	g.screen.Print(0, upperRow, g.prompt())
	g.drawScore()
}

//go:inline
func (g *Game) prompt() string {
	switch {
	case g.device.HasTouch():
		return "Tap to play"
	case g.device.HasButton(game.B):
		return "Press A"
	}
	return "Push button"
}

func (g *Game) drawTerrain() {
	cells := &g.screen.Cells
	for column := range uint8(columns) {
		cells[upperRow][column], cells[lowerRow][column] = g.course.upper[column].char(), g.course.lower[column].char()
	}
}

func (c cell) char() byte {
	if c == empty {
		return ' '
	}
	return fullGlyph + byte(c-full)
}

func (g *Game) drawHero() {
	hero, cells := g.course.hero, &g.screen.Cells
	char := heroChars[hero]
	if hero.inUpperLane() {
		cells[upperRow][heroColumn], char = char, bodyGlyph
	}
	if hero.inLowerLane() {
		cells[lowerRow][heroColumn] = char
	}
}

func (g *Game) drawScore() { g.screen.PrintNumber(lastColumn, upperRow, g.course.score()) }
