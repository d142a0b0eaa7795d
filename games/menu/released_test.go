package menu

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/flappy"
	"github.com/pocketcade/pocketcade/games/runner"
	"github.com/pocketcade/pocketcade/games/snake"
	"github.com/pocketcade/pocketcade/games/tictactoe"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestReleasedReplaysKeepTheirScores(t *testing.T) {
	type rounds = []gametest.Round
	for name, c := range map[string]struct {
		game game.Game
		want rounds
	}{
		"flappy-sample":    {flappy.New(), rounds{{Tick: 2379, Score: 32}}},
		"one-flap":         {flappy.New(), rounds{{Tick: 59}}},
		"version1":         {flappy.New(), rounds{{Tick: 67}}},
		"menu-sample":      {New(), rounds{{Tick: 96}, {Tick: 178, Score: 3}, {Tick: 340, Score: 2}, {Tick: 423, Score: 1}}},
		"runner-sample":    {runner.New(), rounds{{Tick: 38, Score: 3}, {Tick: 355, Score: 38}}},
		"runner-button":    {runner.New(), rounds{{Tick: 38, Score: 3}, {Tick: 355, Score: 38}}},
		"snake-sample":     {snake.New(), rounds{{Tick: 739, Score: 6}, {Tick: 1118, Score: 3}}},
		"snake-full":       {snake.New(), rounds{{Tick: 39469, Score: 510}}},
		"tictactoe-sample": {tictactoe.New(), rounds{{Tick: 145, Score: 2}, {Tick: 413}, {Tick: 660, Score: 1}}},
	} {
		r, err := replay.ReadFile(filepath.Join(testenv.Root(t), "testdata", "a743d24", "replays", name+".replay"))
		if err != nil {
			t.Fatal(err)
		}
		m, err := headless.StartReplay(c.game, r)
		if err != nil {
			t.Fatal(err)
		}
		var got rounds
		for m.Ticks < r.End {
			m.Step(r)
			if score, ended := m.Console.Round(); ended {
				got = append(got, gametest.Round{Tick: int(m.Ticks), Score: score})
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the rounds are %v, want %v", name, got, c.want)
		}
	}
}
