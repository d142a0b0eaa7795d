package timeline

import (
	"image"
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/flappy"
	"github.com/pocketcade/pocketcade/games/menu"
	"github.com/pocketcade/pocketcade/games/runner"
	"github.com/pocketcade/pocketcade/games/snake"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host/controls"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/onboard/testdata/scroll/world"
	"github.com/pocketcade/pocketcade/scene"
)

func start(t testing.TB, g game.Game, run *replay.Replay, on *rig.Rig) *Machine {
	t.Helper()
	m, err := Start(g, *run, on)
	expect.NoError(t, err)
	return m
}

// replayed is what the replay command makes of a run's file.
func replayed(t *testing.T, g game.Game, file []byte, r *rig.Rig) (*headless.Machine, *replay.Replay) {
	t.Helper()
	run, err := replay.Parse("run", file)
	expect.NoError(t, err)
	on, err := loop.Desktop(g)
	if r != nil {
		var filter *controls.Filter
		on, filter, err = controls.OnRig(g, *r)
		run = filter.Replay(run)
	}
	expect.NoError(t, err)
	m, err := headless.StartReplayOn(on, g, run)
	expect.NoError(t, err)
	return m, run
}

func TestPlayingAndSeekingGiveTheReplaysPictures(t *testing.T) {
	oled, err := rig.Find("uno-oled")
	expect.NoError(t, err)
	for name, test := range map[string]struct {
		game func() game.Game
		rig  *rig.Rig
	}{
		"menu":             {func() game.Game { return menu.New() }, nil},
		"scrolling":        {func() game.Game { return new(world.World) }, nil},
		"snake on an OLED": {func() game.Game { return snake.New() }, &oled},
		"flappy by touch":  {func() game.Game { return flappy.New() }, &rig.UnoTFT},
		"runner on an LCD": {func() game.Game { return runner.New() }, &rig.UnoLCD},
	} {
		t.Run(name, func(t *testing.T) {
			const ticks = 1000
			live, player := start(t, test.game(), &replay.Replay{Seed: 3}, test.rig), monkey.New(5, monkey.Everything)
			for range ticks {
				for _, event := range player.Next() {
					live.Apply(event)
				}
				expect.NoError(t, live.Tick())
			}
			want, run := replayed(t, test.game(), live.Run().Bytes(), test.rig)
			seeker := start(t, test.game(), live.Run(), test.rig)
			for stride := uint32(1); want.Ticks < ticks; stride++ {
				expect.NoError(t, seeker.Seek(want.Ticks+stride))
				for want.Ticks < seeker.Now() {
					want.Step(run)
				}
				if seeker.View().Picture.Pixels != want.Image.Pixels {
					t.Fatalf("seeking to tick %d gives another picture", want.Ticks)
				}
			}
			if seeker.Now() != ticks || live.View().Picture.Pixels != want.Image.Pixels {
				t.Errorf("the seeker ends on tick %d, or the live picture is not the replay's", seeker.Now())
			}
			if !slices.Equal(seeker.Repainted(), live.Repainted()) {
				t.Errorf("after seeking, the last tick repaints %v, and live it repainted %v", seeker.Repainted(), live.Repainted())
			}
		})
	}
}

func TestEveryPixelThatChangesIsInARepaintedArea(t *testing.T) {
	m := start(t, new(world.World), monkey.Replay("world", 1, 150, monkey.Everything), nil)
	scrolled := false
	for range m.Run().End {
		before := m.glass.Image
		expect.NoError(t, m.Step())
		before.Scroll(m.glass.offset)
		scrolled = scrolled || m.glass.offset != 0
		for _, area := range m.Repainted() {
			for y := area.Min.Y; y < area.Max.Y; y++ {
				copy(before.Pixels[y][area.Min.X:area.Max.X], m.glass.Pixels[y][area.Min.X:])
			}
		}
		if before.Pixels != m.glass.Pixels {
			t.Fatalf("tick %d changes pixels outside %v", m.Now(), m.Repainted())
		}
	}
	if !scrolled {
		t.Error("the picture never scrolled")
	}
}

// probe moves a box with Right, counts how often that is painted, and goes wrong on B.
type probe struct {
	scene  scene.Scene
	box    countedBox
	input  game.Input
	misuse bool
}

type countedBox struct {
	scene.Box
	paints int
}

func (b *countedBox) Paint(c *scene.Canvas) {
	b.paints++
	b.Box.Paint(c)
}

func (*probe) Info() game.Info       { return game.Info{Name: "probe", TickMillis: 30} }
func (p *probe) Screen() game.Screen { return &p.scene }

func (p *probe) Start(game.Kit) {
	p.box.Rect, p.box.Color = scene.Rect{W: 10, H: 10}, scene.White
	p.scene.Add(&p.box)
}

func (p *probe) Tick(_ game.Kit, in game.Input) {
	switch p.input = in; {
	case in.Pressed.Has(game.B) && p.misuse:
		p.box = countedBox{}
		p.scene.Add(new(scene.Box))
	case in.Pressed.Has(game.B):
		panic("dropped")
	case in.Held.Has(game.Right):
		p.box.X++
	}
}

func parse(t *testing.T, events string) *replay.Replay {
	t.Helper()
	run, err := replay.Parse("run", []byte(heading+events))
	expect.NoError(t, err)
	return run
}

const heading = "pocketcade replay 1\ngame probe\nseed 1\n"

func TestSeekingPaintsOnlyItsEnd(t *testing.T) {
	var p probe
	m := start(t, &p, parse(t, "1 press right\n200 end"), nil)
	expect.NoError(t, m.Seek(200))
	if want := []image.Rectangle{image.Rect(199, 0, 200, 10), image.Rect(209, 0, 210, 10)}; p.box.paints > 20 ||
		!slices.Equal(slices.SortedFunc(slices.Values(m.Repainted()), func(a, b image.Rectangle) int { return a.Min.X - b.Min.X }), want) {
		t.Errorf("the box was painted %d times, and the last tick repaints %v", p.box.paints, m.Repainted())
	}
}

func TestPlayingOnDiscardsWhatFollowedAndLetsGo(t *testing.T) {
	var p probe
	m := start(t, &p, parse(t, "1 press right\n1 press up\n2 touch 5 6\n8 release right\n9 end"), nil)
	m.Hold(loop.KeyUp | loop.KeyLeft)
	expect.NoError(t, m.Seek(3))
	m.Apply(loop.Event{Kind: loop.EventPress, Key: loop.KeyDown})
	expect.NoError(t, m.Step())
	if m.Run().End != 9 || p.input.Held != game.Right|game.Up|game.Touch {
		t.Errorf("a step within the run leaves it %d ticks, and has %b down", m.Run().End, p.input.Held)
	}
	expect.NoError(t, m.Tick())
	const want = heading + "1 press right\n1 press up\n2 touch 5 6\n5 press down\n5 press left\n5 release right\n5 lift\n5 end\n"
	if got := string(m.Run().Bytes()); got != want {
		t.Errorf("the run is\n%s", got)
	}
}

func TestAFaultNamesItsTickAndLineAndStaysInTheRun(t *testing.T) {
	for want, misuse := range map[string]bool{"on tick 3, panic: dropped": false, "on tick 3, an item in the scene was overwritten": true} {
		m := start(t, &probe{misuse: misuse}, parse(t, "2 end"), nil)
		expect.NoError(t, m.Seek(2))
		m.Apply(loop.Event{Kind: loop.EventPress, Key: loop.KeyB})
		expect.Error(t, m.Tick(), want, "(*probe).Tick", "timeline_test.go:")
		expect.Error(t, start(t, &probe{misuse: misuse}, m.Run(), nil).Seek(3), want)
	}
}
