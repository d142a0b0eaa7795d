package flappy

import "github.com/pocketcade/pocketcade/scene"

const (
	birdX     = 50
	gapHeight = 80
	grassY    = 205

	// In the top strip, a touch in the right corner is RESET. One below the strip starts play.
	resetFromX, resetToY = 250, 28
	startFromY           = 30

	ticksPerWingFrame = 3
)

// view holds the game's items. It only sets their fields: the scene works out what to repaint.
type view struct {
	device
	scene scene.Scene

	ground       ground
	score, best  scene.Number
	upper, lower scene.Box
	bird         scene.Sprite
	wingTicks    uint8

	title     titleCaptions
	titleBest scene.Number
	reset     scene.Text

	gameOver              gameOverCaptions
	finalScore, countdown scene.Number
}

func newView(d device) view {
	l, base := d.look(), fixed{device: d}
	pillar := scene.Box{Rect: scene.Rect{W: l.pillarWidth}, Color: l.pillar, Border: l.pillarBorder, BorderColor: black}
	return view{
		device: d,
		ground: ground{base},
		score:  l.score.number(),
		best:   l.best.number(),
		upper:  pillar,
		lower:  pillar,
		bird:   scene.Sprite{X: l.across.place(birdX), Picture: l.bird},

		title:     titleCaptions{base},
		titleBest: scene.Number{X: 120, Y: 5, Style: scene.Style{Font: scene.Bold}},
		reset:     scene.Text{X: l.reset.x, Y: l.reset.y, Style: l.reset.style},

		gameOver:   gameOverCaptions{fixed: fixed{d, scene.Node{Hidden: l.isCard}}},
		finalScore: l.final.number(),
		countdown:  l.countdown.number(),
	}
}

func (v *view) showTitle(best uint32) {
	l := v.look()
	if l.isCard && !v.gameOver.Hidden {
		v.hideCard(true)
	} else {
		v.scene.Clear(l.sky)
		v.scene.Add(&v.ground)
		v.scene.Add(&v.score)
		v.scene.Add(&v.best)
		v.scene.Add(&v.upper)
		v.scene.Add(&v.lower)
		v.scene.Add(&v.bird)
		v.scene.Add(&v.title)
		v.scene.Add(&v.titleBest)
		v.scene.Add(&v.reset)
	}
	if l.isCard {
		v.bird.Hidden = false
	}
	v.score.Hidden, v.upper.Hidden, v.lower.Hidden = l.hasTopStrip, true, true
	v.title.Hidden, v.titleBest.Hidden, v.reset.Hidden = false, !l.hasTopStrip, false
	v.bird.Frame, v.wingTicks = 0, 0
	v.showBest(best)
	v.askToConfirm(0)
}

func (v *view) showBest(best uint32) { v.best.Value, v.titleBest.Value = best, best }

// askToConfirm shows RESET as it is after some presses.
//
//go:noinline
func (v *view) askToConfirm(presses uint8) {
	l := v.look()
	offer, question, lastQuestion := ">RESET<", ">SURE?<", "REALLY?"
	if !l.hasTopStrip && !v.HasTouch() {
		offer, question, lastQuestion = "B/Left: reset", "Reset? 2 to go", "Reset? 1 to go"
	}
	v.reset.Text, v.reset.Color = offer, l.reset.style.Color
	if presses > 0 {
		v.reset.Text, v.reset.Color = question, l.alarm
	}
	if presses > 1 {
		v.reset.Text = lastQuestion
	}
}

// onReset and onStart say what a touch on the title means.
//
//go:inline
func (v *view) onReset(x, y int16) bool {
	if l := v.look(); !l.hasTopStrip {
		return l.resetZone.Contains(x, y)
	}
	return x >= resetFromX && y <= resetToY
}

//go:inline
func (v *view) onStart(x, y int16) bool {
	if !v.look().hasTopStrip {
		return !v.onReset(x, y)
	}
	return y >= startFromY
}

func (v *view) hideTitle() {
	v.title.Hidden, v.titleBest.Hidden, v.reset.Hidden = true, true, true
	v.score.Hidden = false
}

func (v *view) showPillars() { v.upper.Hidden, v.lower.Hidden = false, false }

//go:noinline
func (v *view) follow(f *flight) {
	l := v.look()
	v.bird.Y, v.score.Value = l.down.place(f.birdY), f.score
	x, gapEnd := l.across.place(f.pillarX), l.down.place(f.gapY+gapHeight)
	v.upper.X, v.upper.H = x, l.down.place(f.gapY)+1
	v.lower.X, v.lower.Y, v.lower.H = x, gapEnd, l.turfAt.Y-gapEnd
	if l.beside { // the pillars come out from behind the board
		width := max(0, min(l.pillarWidth, l.board.X-x))
		v.upper.W, v.lower.W = width, width
	}
}

// beatWing shows the frames up, level, down, level, in turn.
//
//go:noinline
func (v *view) beatWing() {
	if v.wingTicks++; v.wingTicks == 4*ticksPerWingFrame {
		v.wingTicks = 0
	}
	frame := v.wingTicks / ticksPerWingFrame
	v.bird.Frame = min(frame, 4-frame)
}

func (v *view) showGameOver(score uint32, newRecord bool) {
	if v.look().isCard {
		v.hideCard(false)
		v.best.Value = max(v.best.Value, score)
	} else {
		v.scene.Clear(black)
	}
	v.scene.Add(&v.gameOver)
	v.scene.Add(&v.finalScore)
	v.scene.Add(&v.countdown)
	v.gameOver.newRecord, v.finalScore.Value = newRecord, score
	v.showCountdown(2)
}

// makeRoomForCard empties the sky. What overlaps the card would be repainted
// along with it, and that is too much for one tick.
func (v *view) makeRoomForCard() {
	if v.look().isCard {
		v.upper.Hidden, v.lower.Hidden, v.bird.Hidden = true, true, true
	}
}

func (v *view) hideCard(hidden bool) {
	v.gameOver.Hidden, v.finalScore.Hidden, v.countdown.Hidden = hidden, hidden, hidden
}

func (v *view) showCountdown(seconds uint8) { v.countdown.Value = uint32(seconds) }
