package onboard

import (
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/engine/record"
	"github.com/pocketcade/pocketcade/internal/host/frames"
	"github.com/pocketcade/pocketcade/internal/host/headless"
	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim"
	"github.com/pocketcade/pocketcade/internal/sim/check"
	"github.com/pocketcade/pocketcade/internal/sim/play"
	"github.com/pocketcade/pocketcade/internal/test/buildtest"
	"github.com/pocketcade/pocketcade/internal/test/keycounter"
	"github.com/pocketcade/pocketcade/internal/test/rigtest"
	"github.com/pocketcade/pocketcade/internal/test/simtest"
)

var (
	// sevenButtons has a stick as well, on the pins that only the ADC can read.
	sevenButtons = rigtest.Parse(`board = "nano"
		display = { part = "hd44780", pins = { rs = 8, e = 9, d4 = 4, d5 = 5, d6 = 6, d7 = 7 } }
		buttons = { a = 2, b = 3, up = 10, down = 11, left = 12, right = "A0", pause = "A1" }
		stick = { x = "A6", y = "A7", flip_x = true }`)
	// threeChannels gets its arrows from the stick and A from the keypad, and pauses by A and B.
	threeChannels = rigtest.Parse(`base = "uno-keypad"
		board = "mega"
		keypad = { pin = "A0", ladder = "1.1" }
		buttons.b = 47
		stick = { x = "A8", y = "A15", flip_y = true }`)
)

func eachKeyRig(t *testing.T, test func(t *testing.T, r rig.Rig, options sim.Options)) {
	t.Parallel()
	for _, r := range []rig.Rig{sevenButtons, threeChannels} {
		parallel(t, r.Board.Key, func(t *testing.T) {
			test(t, r, sim.Options{Flash: buildtest.Folder(t, "testdata/keycounter", r, build.Options{}).Flash, Bounce: true})
		})
	}
}

func counts(board *sim.Board) string {
	cells := board.LCD().Cells
	return string(cells[0][:6])
}

func TestKeysMatchTheDesktopAndKeepTheShortestTick(t *testing.T) {
	eachKeyRig(t, func(t *testing.T, r rig.Rig, options sim.Options) {
		script := monkey.Replay("keycounter", 1, 3000, monkey.On(r))
		for _, key := range []loop.Key{loop.KeyA, loop.KeyB} {
			script.Events.Add(script.End, loop.Event{Kind: loop.EventPress, Key: key})
		}
		script.End += 110
		script, _ = play.ThroughControls(r, script)
		on, err := r.Show("keycounter", device.Standard)
		must(t, err)
		desktop, err := headless.StartOn(on, new(keycounter.Game), 1, nil)
		must(t, err)
		board, err := check.Start(r, options)
		must(t, err)
		var late sim.Lateness
		paused := false
		for tick := uint32(1); tick <= script.End; tick++ {
			events := check.EventsAt(script, tick)
			for _, event := range events {
				desktop.Console.Apply(event)
			}
			desktop.Tick()
			must(t, board.Step(events...))
			if err := board.Compare(frames.Of(desktop)); err != nil {
				t.Fatalf("tick %d, on %v: %v", tick, events, err)
			}
			late.Add(board.TakeCosts()...)
			paused = paused || counts(board.Board) == "PAUSED"
		}
		if late.Late > 0 || !paused {
			t.Errorf("%v; the pause screen was shown: %v", late, paused)
		}
	})
}

func TestEveryControlsPressOf30MillisecondsCountsOnce(t *testing.T) {
	eachKeyRig(t, func(t *testing.T, r rig.Rig, options sim.Options) {
		play.StoreSaves(r, &options, record.Memory{"keycounter": {Slots: [len(record.Record{}.Slots)]uint16{1}}})
		board := simtest.Boot(t, r, options)
		for i := range 6 * 9 {
			must(t, board.RunFor(300*time.Millisecond+time.Duration(i)*137*time.Microsecond))
			board.HoldKeys(1 << (i % 6))
			must(t, board.RunFor(30*time.Millisecond))
			board.HoldKeys(0)
		}
		must(t, board.RunFor(time.Second))
		if simtest.NoComplaints(t, board); counts(board) != "999999" {
			t.Errorf("nine presses of each key were counted as %s", counts(board))
		}
		if tick := board.Now() / time.Duration(board.Ticks()); tick < 60*time.Millisecond {
			t.Errorf("a tick takes only %v, so this test shows nothing", tick)
		}
	})
}

func TestAStickThatIsHeldOrMissingAtPowerOnDoesNotSteer(t *testing.T) {
	eachKeyRig(t, func(t *testing.T, r rig.Rig, options sim.Options) {
		options.StickOffset = -0.05
		board := simtest.Boot(t, r, options)
		for _, step := range []struct {
			right, down float64
			want        string
		}{{1, -1, "000000"}, {0, 0, "000000"}, {0.3, -0.3, "000000"}, {0.6, 0, "000001"}, {0, -0.6, "001001"}, {-1, 1, "001111"}} {
			board.MoveStick(step.right, step.down)
			if must(t, board.RunFor(500*time.Millisecond)); counts(board) != step.want {
				t.Fatalf("after %+v the counts are %s", step, counts(board))
			}
		}
		options.NoStick = true
		board = simtest.Boot(t, r, options)
		if must(t, board.RunFor(10*time.Second)); counts(board) != "000000" {
			t.Errorf("with no stick the counts are %s", counts(board))
		}
	})
}

// The plates and the stick take turns at the ADC, and the stick is on its other bank of channels.
func TestSnakeTakesAStickBesideATouchPanel(t *testing.T) {
	t.Parallel()
	r := rigtest.Parse("base = 'mega-shield'\nstick = { x = 'A8', y = 'A9' }\nbuttons.a = 22")
	script, _ := play.ThroughControls(r, monkey.Replay("snake", 2, 500, monkey.On(r)))
	match{game: "snake", rig: r, parts: sim.Options{Bounce: true}}.play(t, script)
}

// A keyboard's taps take no time, and may be of keys that a stick cannot give together.
func TestLiveTapsAllReachTheBoard(t *testing.T) {
	eachKeyRig(t, func(t *testing.T, r rig.Rig, options sim.Options) {
		session, err := play.Start(play.Setup{Rig: r, Board: options, BlankEEPROM: true})
		must(t, err)
		machine := session.Machine("test")
		for range 3 {
			for range 500 * time.Millisecond / machine.Period() {
				must(t, machine.Tick())
			}
			for key := loop.KeyA; key <= loop.KeyRight; key <<= 1 {
				machine.Apply(loop.Event{Kind: loop.EventPress, Key: key})
				machine.Apply(loop.Event{Kind: loop.EventRelease, Key: key})
			}
		}
		if got := string(machine.View().LCD.Cells[0][:6]); got != "222222" {
			t.Errorf("two taps of each key were counted as %s", got)
		}
	})
}
