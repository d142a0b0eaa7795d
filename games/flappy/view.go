package flappy

import "github.com/pocketcade/pocketcade/scene"

const (
	birdX       = 50
	pillarWidth = 51
	gapHeight   = 80
	grassY      = 205

	ticksPerWingFrame = 3
)

var (
	skyColor    = scene.RGB(114, 198, 206)
	soilColor   = scene.RGB(221, 216, 148)
	pillarColor = scene.RGB(0, 200, 20)
)

// view holds the game's items. It only sets their fields: the scene works out what to repaint.
type view struct {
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

func newView() view {
	pillar := scene.Box{Rect: scene.Rect{W: pillarWidth}, Color: pillarColor, Border: 1, BorderColor: scene.Black}
	return view{
		score: scene.Number{X: 100, Y: 220, Style: scene.Style{Size: 2}},
		best:  scene.Number{X: 228, Y: 222, Style: scene.Style{Font: scene.Bold}},
		upper: pillar,
		lower: pillar,
		bird:  scene.Sprite{X: birdX, Picture: birdArt},

		titleBest: scene.Number{X: 120, Y: 5, Style: scene.Style{Font: scene.Bold}},
		reset:     scene.Text{X: 255, Y: 5, Style: scene.Style{Font: scene.Bold}},

		finalScore: scene.Number{X: 200, Y: 80, Style: whiteText(2, scene.Left)},
		countdown:  scene.Number{X: scene.Width / 2, Y: 150, Style: whiteText(4, scene.Center)},
	}
}

func (v *view) showTitle(best uint32) {
	v.scene.Clear(skyColor)
	v.scene.Add(&v.ground, &v.score, &v.best, &v.upper, &v.lower, &v.bird, &v.title, &v.titleBest, &v.reset)
	v.score.Hidden, v.upper.Hidden, v.lower.Hidden = true, true, true
	v.title.Hidden, v.titleBest.Hidden, v.reset.Hidden = false, false, false
	v.bird.Frame, v.wingTicks = 0, 0
	v.showBest(best)
	v.askToConfirm(false)
}

func (v *view) showBest(best uint32) { v.best.Value, v.titleBest.Value = best, best }

func (v *view) askToConfirm(asking bool) {
	v.reset.Text, v.reset.Color = ">RESET<", scene.Black
	if asking {
		v.reset.Text, v.reset.Color = ">SURE?<", scene.RGB(200, 0, 0)
	}
}

func (v *view) hideTitle() {
	v.title.Hidden, v.titleBest.Hidden, v.reset.Hidden = true, true, true
	v.score.Hidden = false
}

func (v *view) showPillars() { v.upper.Hidden, v.lower.Hidden = false, false }

func (v *view) follow(f *flight) {
	v.bird.Y, v.score.Value = f.birdY, f.score
	v.upper.X, v.upper.H = f.pillarX, f.gapY+1
	v.lower.X, v.lower.Y, v.lower.H = f.pillarX, f.gapY+gapHeight, grassY-f.gapY-gapHeight
}

// beatWing shows the frames up, level, down, level, in turn.
func (v *view) beatWing() {
	if v.wingTicks++; v.wingTicks == 4*ticksPerWingFrame {
		v.wingTicks = 0
	}
	switch v.wingTicks {
	case 0:
		v.bird.Frame = 0
	case ticksPerWingFrame, 3 * ticksPerWingFrame:
		v.bird.Frame = 1
	case 2 * ticksPerWingFrame:
		v.bird.Frame = 2
	}
}

func (v *view) showGameOver(score uint32, newRecord bool) {
	v.scene.Clear(scene.Black)
	v.scene.Add(&v.gameOver, &v.finalScore, &v.countdown)
	v.gameOver.newRecord, v.finalScore.Value = newRecord, score
	v.showCountdown(2)
}

func (v *view) showCountdown(seconds uint8) { v.countdown.Value = uint32(seconds) }
