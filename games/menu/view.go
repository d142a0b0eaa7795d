package menu

import "github.com/pocketcade/pocketcade/scene"

const (
	leftX, rightX = 8, 164
	topY, bottomY = 48, 144

	backColor scene.Color = 0x0909 // the wordmark's own background
)

type view struct {
	scene    scene.Scene
	wordmark scene.Sprite
	cards    [cardCount]card
}

// newView lays the cards out in the order of Game.games.
func newView() view {
	return view{
		wordmark: scene.Sprite{X: 20, Y: 7, Picture: wordmarkArt},
		cards: [...]card{
			{x: leftX, y: topY, title: "Flappy", picture: flappyArt},
			{x: rightX, y: topY, title: "Runner", picture: runnerArt},
			{x: leftX, y: bottomY, title: "Tic-tac-toe", picture: tictactoeArt, scoresResults: true},
			{x: rightX, y: bottomY, title: "Snake", picture: snakeArt},
		},
	}
}

func (v *view) show() {
	v.scene.Clear(backColor)
	v.scene.Add(&v.wordmark)
	for i := range uint8(cardCount) {
		v.scene.Add(&v.cards[i])
	}
}

func (v *view) choose(chosen uint8) {
	for i := range uint8(cardCount) {
		v.cards[i].setChosen(i == chosen)
	}
}

func (v *view) cardAt(x, y int16) (card uint8, ok bool) {
	for i := range uint8(cardCount) {
		if v.cards[i].Bounds().Contains(x, y) {
			return i, true
		}
	}
	return 0, false
}
