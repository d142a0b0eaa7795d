//go:build linux

package onscreen

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/replay"
)

// device is a window or a terminal with a game in it.
type device interface {
	// send makes a real event: a key by its X11 name, or a click on a pixel.
	send(input)
	// await waits for the game's screen to show text, however briefly, after whatever was last awaited.
	await(text string)
}

type input struct {
	key string
	at  image.Point
}

func keys(names ...string) (inputs []input) {
	for _, name := range names {
		inputs = append(inputs, input{key: name})
	}
	return inputs
}

func click(x, y int) input { return input{at: image.Pt(x, y)} }

// script plays a game from its first screen to its last.
type script struct {
	game, by    string
	first, last string
	inputs      []input
}

// Tic-tac-toe is played by two players, so that no move has to wait for the computer's.
var scripts = []script{
	{"flappy", "keys", "TAP TO START", "GAME OVER", keys("space", "z")},
	{"flappy", "mouse", "TAP TO START", "GAME OVER", []input{click(160, 150)}},
	{"runner", "keys", "Tap to play", "New best", keys("Return")},
	{"runner", "mouse", "Tap to play", "New best", []input{click(160, 120)}},
	{"snake", "keys", "SNAKE", "GAME OVER", keys("Right", "space", "w")},
	{"snake", "mouse", "SNAKE", "GAME OVER", []input{click(145, 160), click(265, 135)}},
	{"tictactoe", "keys", "Start Game", "GAME OVER", keys("Right", "Right", "Right", "space", "Up", "Down", // a second space at once would be a double tap
		"space", "Left", "space", "Up", "space", "Right", "space", "Right", "space", "Down", "space", "Down", "Left", "Left", "space")},
	{"tictactoe", "mouse", "Start Game", "GAME OVER", []input{click(265, 100), click(160, 200),
		click(90, 50), click(90, 115), click(160, 50), click(160, 115), click(230, 50)}},
}

func (s script) name() string { return s.game + " by " + s.by }

func (s script) args(to recording) []string {
	return []string{"play", s.game, "--seed", "1", "--speed", "3", "--record", to.path}
}

func (s script) play(d device, to recording) {
	d.await(s.first)
	to.sendEach(d, s.inputs...)
	d.await(s.last)
}

// recording is the file that the game is writing, through which a test sees what has reached it.
type recording struct {
	t    *testing.T
	path string
}

func newRecording(t *testing.T) recording {
	return recording{t, filepath.Join(t.TempDir(), "моя игра.replay")}
}

func (r recording) read() (read *replay.Replay) {
	r.t.Helper()
	waitFor(r.t, "a whole recording", func() bool {
		var err error
		read, err = replay.ReadFile(r.path)
		return err == nil
	})
	return read
}

// strokes counts the keys and clicks that are over and done with.
func (r recording) strokes() int {
	read := r.read()
	return len(slices.DeleteFunc(slices.Collect(read.Events.All()), func(e replay.Event) bool {
		return e.Tick == read.End || e.Kind != loop.EventRelease && e.Kind != loop.EventLift
	}))
}

// sendEach lets each input reach the game before the next, however loaded the machine is.
func (r recording) sendEach(d device, inputs ...input) {
	r.t.Helper()
	for _, in := range inputs {
		before := r.strokes()
		d.send(in)
		waitFor(r.t, fmt.Sprint(in, " to reach the game"), func() bool { return r.strokes() > before })
	}
}
