package snake

import "github.com/pocketcade/pocketcade/scene"

const (
	tileSize       = 10
	boardX, boardY = 10, 20
	boardPixels    = boardSize * tileSize
)

// A large area gets a colour whose two bytes are equal: a shield fills it twice as fast.
const (
	backColor  scene.Color = 0x0909
	faceColor  scene.Color = 0x324f
	labelColor scene.Color = 0x9dbb
	goldColor  scene.Color = 0xfe47
)

// view owns the scene. The items on the board read the rules for themselves.
type view struct {
	scene       scene.Scene
	floor       scene.Grid
	wall        wallItem
	food, berry fruitItem
	snake       snakeItem
	panel       panel
	card        card
}

// connect sets what never changes. For a board this runs in the compiler, so it costs no code.
func (v *view) connect(r *rules) {
	v.floor = scene.Grid{X: boardX, Y: boardY, Columns: boardSize, Rows: boardSize, Tiles: floorArt}
	v.wall = wallItem{cells: &r.walls}
	v.food = fruitItem{rules: r, frame: foodFrame}
	v.berry = fruitItem{rules: r, frame: berryFrame}
	v.snake = snakeItem{rules: r}
	v.panel = newPanel(r)
	v.card = newCard()
}

func (v *view) showBoard(best uint16) {
	r := v.snake.rules
	v.wall.Hidden = r.mode == wrapMode
	v.snake.crashed = false
	v.card.Hidden, v.card.choice = true, r.mode
	v.panel.best.Value = uint32(best)
	v.panel.update(r)

	v.scene.Clear(backColor)
	v.panel.addTo(&v.scene)
	v.scene.Add(&v.floor, &v.wall, &v.berry, &v.food, &v.snake, &v.card)
}

func (v *view) showTitle() {
	v.panel.hint.Hidden = true
	v.card.Hidden, v.card.isTitle = false, true
}

func (v *view) showResult(how result, best uint16) {
	v.panel.best.Value = uint32(best)
	v.card.Hidden, v.card.isTitle = false, false
	v.card.result, v.card.score.Value = how, v.panel.score.Value
}

func boardRect() scene.Rect {
	return scene.Rect{X: boardX, Y: boardY, W: boardPixels, H: boardPixels}
}

// rect is where a cell is on the screen.
func (c cell) rect() scene.Rect {
	return scene.Rect{X: boardX + int16(c.column*tileSize), Y: boardY + int16(c.row*tileSize), W: tileSize, H: tileSize}
}

// grown returns a rectangle with a margin added all round.
func grown(r scene.Rect, margin int16) scene.Rect {
	return scene.Rect{X: r.X - margin, Y: r.Y - margin, W: r.W + 2*margin, H: r.H + 2*margin}
}
