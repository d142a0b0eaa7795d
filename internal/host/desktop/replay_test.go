package desktop

import (
	"context"
	"errors"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/games/flappy"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/scene"
)

// counter shows the number of its ticks, and scores that on a press of A.
type counter struct {
	scene  scene.Scene
	ticks  scene.Number
	onTick func(tick uint32)
}

func (*counter) Info() game.Info       { return game.Info{Name: "counter", TickMillis: 25} }
func (g *counter) Screen() game.Screen { return &g.scene }
func (g *counter) Start(game.Kit)      { g.ticks.Color = scene.White; g.scene.Add(&g.ticks) }

func (g *counter) Tick(kit game.Kit, in game.Input) {
	if g.ticks.Value++; in.Pressed.Has(game.A) {
		kit.EndRound(g.ticks.Value)
	}
	if g.onTick != nil {
		g.onTick(g.ticks.Value)
	}
}

func press(key loop.Key) loop.Event { return loop.Event{Kind: loop.EventPress, Key: key} }

var counted = &replay.Replay{Game: "counter", Seed: 1, End: 200, Events: replay.EventsOf(replay.Event{Tick: 7, Event: press(loop.KeyA)})}

func TestTheGIFLastsAsLongAsTheGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.gif")
	if err := Replay(t.Context(), new(counter), counted, ReplayOptions{GIF: path}, io.Discard, io.Discard); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	decoded, err := gif.DecodeAll(strings.NewReader(string(data)))
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, delay := range decoded.Delay {
		total += delay
	}
	if total != 500 || len(decoded.Delay) != 200 {
		t.Errorf("%d frames in %d hundredths of a second", len(decoded.Delay), total)
	}
}

func TestAnInterruptOrAPanicLeavesTheOldPictures(t *testing.T) {
	dir := t.TempDir()
	options := ReplayOptions{PNG: filepath.Join(dir, "a.png"), GIF: filepath.Join(dir, "a.gif")}
	if err := errors.Join(os.WriteFile(options.PNG, []byte("old"), 0o644), os.WriteFile(options.GIF, []byte("old"), 0o644)); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if err := Replay(ctx, &counter{onTick: func(uint32) { cancel() }}, counted, options, io.Discard, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gave %v", err)
	}
	var stderr strings.Builder
	func() {
		defer func() { _ = recover() }()
		_ = Replay(t.Context(), &counter{onTick: func(tick uint32) { _ = 1 / (tick - 50) }}, counted, options, io.Discard, &stderr)
	}()
	if !strings.Contains(stderr.String(), "panicked on tick 50") {
		t.Errorf("a panic said %q", stderr.String())
	}
	still, _ := os.ReadFile(options.PNG)
	animation, _ := os.ReadFile(options.GIF)
	if left, _ := os.ReadDir(dir); len(left) != 2 || string(still)+string(animation) != "oldold" {
		t.Errorf("the folder has %v, with %.9q and %.9q", left, still, animation)
	}
}

// watch shows the replay to a viewer who presses keys before the given ticks.
func watch(t *testing.T, options ReplayOptions, keys map[int]loop.Key) (stdout string, ticks, pictures int) {
	t.Helper()
	var out strings.Builder
	options.Show = func(_ context.Context, m host.Machine) error {
		for seen := m.View().Version; ; ticks++ {
			if key, ok := keys[ticks]; ok {
				m.Apply(press(key))
			}
			if m.Tick() != nil {
				if out.Len() > 0 {
					t.Error("a round was printed over the picture")
				}
				return nil
			}
			if version := m.View().Version; version != seen {
				seen, pictures = version, pictures+1
			}
		}
	}
	if err := Replay(t.Context(), new(counter), counted, options, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	return out.String(), ticks, pictures
}

func TestShow(t *testing.T) {
	const whole, lastPicture = "tick 7 score 7\nend tick 200\n", 40
	if out, ticks, pictures := watch(t, ReplayOptions{}, map[int]loop.Key{3: loop.KeyA}); out != whole || ticks != 200+lastPicture || pictures != 200 {
		t.Errorf("watching printed %q after %d ticks and %d pictures", out, ticks, pictures)
	}
	if out, ticks, _ := watch(t, ReplayOptions{}, map[int]loop.Key{10: loop.KeyPause, 15: loop.KeyPause}); out != whole || ticks != 205+lastPicture {
		t.Errorf("holding printed %q after %d ticks", out, ticks)
	}
	leave := map[int]loop.Key{10: loop.KeyBack}
	if out, _, _ := watch(t, ReplayOptions{}, leave); out != "tick 7 score 7\nstopped at tick 10\n" {
		t.Errorf("leaving printed %q", out)
	}
	if out, _, _ := watch(t, ReplayOptions{PNG: filepath.Join(t.TempDir(), "a.png")}, leave); out != whole {
		t.Errorf("leaving with a picture to write printed %q", out)
	}
}

func TestProgress(t *testing.T) {
	for terminal, want := range map[bool]string{
		false: "replaying: 50% (tick 2 of 4)\n",
		true:  "\rreplaying: 50% (tick 2 of 4)\rreplaying: 75% (tick 3 of 4)\r" + strings.Repeat(" ", 28) + "\r",
	} {
		var out strings.Builder
		var now time.Time
		p := newProgress(&out, func() time.Time { return now })
		p.terminal = terminal
		for tick := range uint32(4) {
			p.update(tick, 4)
			now = now.Add(time.Second)
		}
		if p.clear(); out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	}
}

func TestTheLastTickThatAReplayMayNameIsPlayedAndCounted(t *testing.T) {
	const last = replay.MaxTick
	r := &replay.Replay{Game: "flappy", Seed: 1, End: last, Events: replay.EventsOf(
		replay.Event{Tick: last - 28, Event: press(loop.KeyA)},
		replay.Event{Tick: last - 28, Event: loop.Event{Kind: loop.EventRelease, Key: loop.KeyA}},
	)}
	machine, err := headless.StartReplay(flappy.New(), r)
	if err != nil {
		t.Fatal(err)
	}
	machine.Ticks = last - 64
	var rounds, log strings.Builder
	p := &player{replay: r, machine: machine, rounds: &rounds, progress: progress{w: &log, now: time.Now}}
	if err := p.play(t.Context(), ReplayOptions{}, nil); err != nil {
		t.Fatal(err)
	}
	if rounds.String() != "tick 100000000 score 0\n" || log.String() != "replaying: 99% (tick 99999936 of 100000000)\n" {
		t.Errorf("it printed %q and %q", &rounds, &log)
	}
}
