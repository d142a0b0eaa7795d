package gametest

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/scene"
)

// bar is an item that reports no change, unless it is honest.
type bar struct {
	scene.Node
	rect   scene.Rect
	color  scene.Color
	honest bool
}

func (b *bar) Bounds() scene.Rect    { return b.rect }
func (b *bar) Paint(c *scene.Canvas) { c.Fill(b.rect, b.color) }

func (b *bar) Changes(d *scene.Damage) {
	if b.honest {
		d.All()
	}
}

// toy ends a round on A. B, Right and Down change its bar.
type toy struct {
	scene scene.Scene
	bar   bar
	label scene.Text
	score scene.Number
	last  game.Input
}

func (*toy) Info() game.Info       { return game.Info{Name: "toy", TickMillis: 30} }
func (g *toy) Screen() game.Screen { return &g.scene }

func (g *toy) Start(kit game.Kit) {
	g.bar.rect, g.bar.color = scene.Rect{X: 10, Y: 100, W: 20, H: 5}, scene.Red
	g.label = scene.Text{Y: 20, Text: "SCORE", Style: scene.Style{Color: scene.White}}
	g.score = scene.Number{X: 50, Y: 20, Value: kit.Best(), Style: g.label.Style}
	g.scene.Clear(scene.Blue)
	g.scene.Add(&g.bar, &g.score, &g.label)
}

func (g *toy) Tick(kit game.Kit, in game.Input) {
	switch g.last = in; in.Pressed {
	case game.A:
		g.score.Value++
		kit.EndRound(g.score.Value)
		kit.Tally(2)
		kit.Tone(440, 1)
		kit.Signal(false)
	case game.B:
		g.bar.color++
	case game.Right:
		g.bar.rect.W++
	case game.Down:
		g.bar.rect.Y += 50
	}
}

// spy is a test whose failure is what is being tested.
type spy struct {
	testing.TB
	failure  string
	cleanups []func()
}

func (s *spy) Errorf(format string, args ...any) { s.failure += fmt.Sprintf(format, args...) }
func (s *spy) Fatal(args ...any)                 { s.failure += fmt.Sprint(args...); runtime.Goexit() }
func (s *spy) Failed() bool                      { return s.failure != "" }
func (s *spy) Cleanup(f func())                  { s.cleanups = append(s.cleanups, f) }

func wantFailure(t *testing.T, want string, test func(t testing.TB)) {
	t.Helper()
	s, done := &spy{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		test(s)
		for _, cleanup := range s.cleanups {
			cleanup()
		}
	}()
	if <-done; !strings.Contains(s.failure, want) {
		t.Errorf("the failure is %q, want %q", s.failure, want)
	}
}

func TestWhatAPlayerSees(t *testing.T) {
	p := Start(t, new(toy), 1, Save{Best: 4, Slots: [game.Slots]uint16{2: 9}})
	p.Tick(2)
	p.Tap(game.A)
	want := Save{Game: "toy", Best: 5, Slots: [game.Slots]uint16{2: 10}}
	if !slices.Equal(p.Rounds(), []Round{{3, 5}}) || p.Save() != want || p.Tone() != 440 || p.Signal() {
		t.Errorf("rounds %v, save %v, tone %d, signal %v", p.Rounds(), p.Save(), p.Tone(), p.Signal())
	}
	if !slices.Equal(p.Texts(), []string{"SCORE", "5"}) || p.Picture().RGBAAt(10, 100).R != 255 {
		t.Errorf("texts %q, bar %v", p.Texts(), p.Picture().RGBAAt(10, 100))
	}
	if p.Pause(); !p.Paused() || !p.Shows("PAUSED") {
		t.Errorf("after Pause the screen says %q", p.Texts())
	}
	if p.Back(); p.Paused() || !p.Signal() || p.Ticks() != 5 {
		t.Error("Back did not start the game again")
	}
}

func TestWhatAGameSees(t *testing.T) {
	var g toy
	p := Start(t, &g, 1)
	p.Press(game.Up | game.Left)
	p.Touch(3, 4)
	p.Tick(1)
	p.Release(game.Up)
	p.Lift()
	if p.Tick(1); g.last != (game.Input{Held: game.Left, X: 3, Y: 4}) {
		t.Errorf("after letting go: %+v", g.last)
	}
	if p.TapAt(5, 6); g.last != (game.Input{Pressed: game.Touch, Held: game.Left | game.Touch, X: 5, Y: 6}) {
		t.Errorf("after a tap: %+v", g.last)
	}
}

func TestAnUnreportedChangeFails(t *testing.T) {
	for button, want := range map[game.Buttons]string{
		game.B:     "100 pixels in x 10 to 29, y 100 to 104",
		game.Right: "5 pixels in x 30 to 30",
		game.Down:  "200 pixels",
	} {
		for _, wait := range []int{0, alwaysVerifiedTicks + 1} {
			wantFailure(t, want, func(t testing.TB) {
				p := Start(t, new(toy), 1)
				p.Tick(wait)
				p.Tap(button)
			})
		}
		Start(t, &toy{bar: bar{honest: true}}, 1).Tap(button)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	p := Start(t, &toy{bar: bar{honest: true}}, 1)
	if places := Allocations(func() {
		for range 400 {
			p.Tap(game.A)
			p.TapAt(1, 1)
			_, _, _ = p.Rounds(), p.Best(), p.Tone()
		}
	}); places != nil {
		t.Errorf("allocations at %q", places)
	}
}

func TestReplay(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = "pocketcade replay 1\ngame toy\nseed 1\nsave toy 00000010\n4 press a\n9 end\n"
	for name, content := range map[string]string{"toy": text, "other": strings.Replace(text, "toy", "other", 1)} {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if p := Replay(t, new(toy), "toy"); p.Ticks() != 9 || !slices.Equal(p.Rounds(), []Round{{4, 17}}) {
		t.Errorf("%d ticks, rounds %v", p.Ticks(), p.Rounds())
	}
	wantFailure(t, "the replay is of other, but the game is toy", func(t testing.TB) { Replay(t, new(toy), "other") })
	wantFailure(t, "cannot read the replay", func(t testing.TB) { Replay(t, new(toy), "missing") })
}

func TestGolden(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	t.Chdir(t.TempDir())
	setFlag(t, "update", "false")
	wantFailure(t, "go test -update", func(t testing.TB) { Start(t, new(toy), 1).Golden("title") })
	setFlag(t, "update", "true")
	Start(t, new(toy), 1).Golden("title")
	setFlag(t, "update", "false")
	Start(t, new(toy), 1).Golden("title")
	wantFailure(t, "the screen differs from", func(t testing.TB) { Start(t, new(toy), 1, Save{Best: 1}).Golden("title") })
}

// clumsy assigns over its label: on Up, or in Start if it is early.
type clumsy struct {
	toy
	early bool
}

func (g *clumsy) Start(kit game.Kit) {
	if g.toy.Start(kit); g.early {
		g.label = scene.Text{}
	}
}

func (g *clumsy) Tick(_ game.Kit, in game.Input) {
	if in.Pressed.Has(game.Up) {
		g.label = scene.Text{Text: "OVER"}
	}
}

func TestAnOverwrittenItemFailsTheTestInItsTick(t *testing.T) {
	const fault = "an item in the scene was overwritten by an assignment (item 3,"
	wantFailure(t, fault, func(t testing.TB) { Start(t, &clumsy{early: true}, 1) })
	wantFailure(t, "on tick 5, "+fault, func(t testing.TB) {
		p := Start(t, new(clumsy), 1)
		p.Tick(4)
		p.Tap(game.Up)
	})
}

type nameless struct{ toy }

func (*nameless) Info() game.Info { return game.Info{} }

type blind struct{ toy }

func (*blind) Screen() game.Screen { return nil }

func TestMisuseIsExplained(t *testing.T) {
	wantFailure(t, "seed 0 must be", func(t testing.TB) { Start(t, new(toy), 0) })
	wantFailure(t, "has no name", func(t testing.TB) { Start(t, new(nameless), 1) })
	wantFailure(t, "must return a *scene.Scene", func(t testing.TB) { Start(t, new(blind), 1) })
	wantFailure(t, "use Touch", func(t testing.TB) { Start(t, new(toy), 1).Tap(game.Touch) })
	wantFailure(t, "use Texts", func(t testing.TB) { Start(t, new(toy), 1).Rows() })
}
