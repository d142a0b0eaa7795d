package runner

import (
	"slices"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/internal/engine/device"
	"github.com/pocketcade/pocketcade/internal/host/headless"
)

// With seed 1 and no jump, the hero crashes in this frame.
const firstCrashFrame = 30

func crashed(t *testing.T, saves ...gametest.Save) (*Game, *gametest.Player) {
	t.Helper()
	g := New()
	p := gametest.Start(t, g, 1, saves...)
	p.Tap(game.A)
	p.Tick(firstCrashFrame)
	if got, want := p.Rounds(), []gametest.Round{{Tick: 1 + firstCrashFrame, Score: 3}}; !slices.Equal(got, want) {
		t.Fatalf("rounds %v, want %v", got, want)
	}
	return g, p
}

func TestAttractBlinksThreeTicksAndTwo(t *testing.T) {
	p := gametest.Start(t, New(), 1)
	for tick, want := range "HHHPPHHHPPH" {
		prompt, hero := p.Shows("Tap to play"), p.Rows()[lowerRow][heroColumn] == runAGlyph
		if prompt != (want == 'P') || hero != (want == 'H') {
			t.Errorf("after tick %d the screen is %q, want %c", tick, p.Rows(), want)
		}
		p.Tick(1)
	}
}

func TestPressesAfterACrashAreDropped(t *testing.T) {
	g, p := crashed(t)
	for range lockOutTicks {
		p.Tap(game.A)
	}
	if p.Tick(1); g.playing {
		t.Fatal("a press within the lock-out started a round")
	}
	if p.Tap(game.A); !g.playing {
		t.Error("a press after the lock-out did not start a round")
	}
}

func TestPinLetsGoOfTheButtonAfterACrash(t *testing.T) {
	_, p := crashed(t)
	if p.Signal() {
		t.Fatal("this crash should leave the pin low")
	}
	if p.Tick(lockOutTicks + 1); !p.Signal() {
		t.Error("the pin is still low, so a button wired to it cannot start a round")
	}
}

func TestHoldingIsOnePress(t *testing.T) {
	g := New()
	p := gametest.Start(t, g, 1)
	p.TapAt(10, 10)
	p.Touch(200, 100)
	jumps := 0
	for range 25 {
		if p.Tick(1); g.course.hero == rising {
			jumps++
		}
	}
	if jumps != 1 {
		t.Errorf("a held finger jumped %d times", jumps)
	}
}

func TestBestIsStoredAndShown(t *testing.T) {
	_, p := crashed(t)
	if p.Tick(1); p.Best() != 3 || !p.Shows("New best 3") {
		t.Errorf("best %d, screen %q", p.Best(), p.Rows())
	}
	if p = gametest.Start(t, New(), 1, p.Save()); !p.Shows("Best 3") {
		t.Errorf("after a restart the screen is %q", p.Rows())
	}
	_, p = crashed(t, gametest.Save{Best: 3})
	if p.Tick(1); !p.Shows("Best 3") {
		t.Errorf("after equalling the best the screen is %q", p.Rows())
	}
}

func TestAutoplayNeverCrashesAndSetsNoRecord(t *testing.T) {
	g := New()
	p := gametest.Start(t, g, 77)
	p.Tap(game.A)
	p.Tap(game.B)
	if p.Tick(6000); len(p.Rounds()) != 0 {
		t.Fatalf("autoplay crashed: %v", p.Rounds())
	}
	p.Tap(game.B)
	if p.Tick(300); len(p.Rounds()) != 1 || p.Best() != 0 || p.Shows("est") {
		t.Fatalf("rounds %v, best %d, screen %q", p.Rounds(), p.Best(), p.Rows())
	}
	p.Tap(game.A)
	if p.Tick(300); p.Best() == 0 {
		t.Error("the next round, played without autoplay, set no record")
	}
}

func TestLeavingKeepsOnlyThePointsFromBeforeAutoplay(t *testing.T) {
	for key, want := range map[game.Buttons]uint32{game.Up: 3, game.B: 2} {
		p := gametest.Start(t, New(), 1, gametest.Save{Best: 1})
		p.Tap(game.A)
		p.Tick(2 * framesPerPoint)
		p.Tap(key)
		p.Tick(framesPerPoint)
		if p.Back(); p.Best() != want {
			t.Errorf("after key %d the best is %d, want %d", key, p.Best(), want)
		}
	}
}

func TestTheNoticeHidesNoBlockFromAPlayerWhoTakesOver(t *testing.T) {
	seen := 0
	for ticks := 20; ticks < 200; ticks += 10 {
		g := New()
		p := gametest.Start(t, g, 1)
		p.Tap(game.A)
		p.Tap(game.B)
		p.Tick(ticks)
		p.Tap(game.B)
		for column := heroColumn + 2; column < heroColumn+2+len("Not kept"); column++ {
			if block := g.course.upper[column]; block != empty {
				if seen++; g.screen.Cells[upperRow][column] != block.char() {
					t.Fatalf("after %d ticks, the block in column %d is hidden: %q", ticks, column, p.Rows())
				}
			}
		}
	}
	if seen == 0 {
		t.Error("no block passed under the notice")
	}
}

func TestHoldingAAndBToPauseDoesNotStartAutoplay(t *testing.T) {
	g := New()
	p := gametest.Start(t, gametest.On(gametest.Device{NoTouch: true}, g), 1)
	p.Tap(game.A)
	p.Tick(framesPerPoint)
	p.Press(game.A | game.B)
	if p.Tick(2); g.autoplay || p.Best() != 1 {
		t.Errorf("autoplay is %v, and the best is %d", g.autoplay, p.Best())
	}
}

func TestTheScreenExplainsAutoplay(t *testing.T) {
	g := New()
	p := gametest.Start(t, g, 1, gametest.Save{Best: 12})
	says := func(text string) {
		t.Helper()
		if !p.Shows(text) {
			t.Errorf("in tick %d the screen is %q, want %q", p.Ticks(), p.Rows(), text)
		}
	}
	p.Tap(game.B)
	says("Auto: not kept")
	p.Golden("autoplay-waiting")
	p.Tap(game.A)
	for range 2 {
		p.Tick(1)
		says("Autoplay")
		p.Tick(noticeTicks)
		says("Not kept")
		p.Tick(noticeTicks - 1)
	}
	p.Tap(game.B)
	says("Not kept")
	for g.playing {
		p.Tick(1)
	}
	p.Tick(1)
	says("Score not kept")
	p.Golden("not-kept")
	p.Tick(lockOutTicks)
	if p.Tap(game.A); !g.playing {
		t.Fatal("no round began")
	}
	if p.Tick(1); p.Shows("kept") || p.Shows("Auto") {
		t.Errorf("in a round that counts the screen is %q", p.Rows())
	}
}

func TestThePromptNamesAControlOfTheRig(t *testing.T) {
	for controls, want := range map[device.Controls]string{
		device.Touch: "Tap to play", device.A: "Push button", device.A | device.B | device.Arrows: "Press A",
	} {
		g := New()
		m, err := headless.StartOn(device.New(device.Full, device.Full, controls), g, 1, nil)
		if err != nil {
			t.Fatal(err)
		}
		for range heroTicks {
			m.Tick()
		}
		if row := string(g.screen.Cells[upperRow][:]); !strings.HasPrefix(row, want+" ") {
			t.Errorf("with the controls %#x the prompt is %q, want %q", controls, row, want)
		}
	}
}

func TestScoreNeverWraps(t *testing.T) {
	for distance, want := range map[uint32]string{65535: " 8192", maxDistance - 1: " 536870911"} {
		g := New()
		p := gametest.Start(t, g, 1)
		p.Tap(game.A)
		g.course.distance = distance
		if p.Tick(4); !strings.HasSuffix(p.Rows()[upperRow], want) {
			t.Errorf("from distance %d the screen is %q, want%s", distance, p.Rows(), want)
		}
	}
}

func TestTheLargestScoresAreStoredAndShown(t *testing.T) {
	g := New()
	p := gametest.Start(t, g, 1)
	p.Tap(game.A)
	g.course.distance = maxDistance
	if p.Tick(firstCrashFrame + 1); p.Best() != 536870911 || !strings.HasSuffix(p.Rows()[lowerRow], "536870911") {
		t.Errorf("best %d, screen %q", p.Best(), p.Rows())
	}
	if p = gametest.Start(t, New(), 1, gametest.Save{Best: 1<<32 - 1}); !p.Shows("Best 4294967295") {
		t.Errorf("the screen is %q", p.Rows())
	}
}

func TestAutoplayCannotStartARound(t *testing.T) {
	g, p := crashed(t) // which leaves the warning on
	p.Tick(lockOutTicks)
	p.Tap(game.B)
	if p.Tick(20); g.playing || !g.wirePress {
		t.Errorf("the state is %+v", g.state)
	}
}

// Every course that the generator could make, and not only those of some seeds.
func TestAutoplaySurvivesEveryCourse(t *testing.T) {
	type moment struct {
		course
		wasWarning bool
	}
	// After a gap a frame draws twice, and after a block once. These seeds give every outcome.
	var seeds []uint32
	blocks, gaps := map[[2]uint16]bool{}, map[uint16]bool{}
	for seed := uint32(1); len(blocks) < 3*10 || len(gaps) < 10; seed++ {
		var forBlock, forGap game.Rand
		forBlock.Seed(seed)
		forGap.Seed(seed)
		if block, gap := [2]uint16{forBlock.Below(3), forBlock.Below(10)}, forGap.Below(10); !blocks[block] || !gaps[gap] {
			blocks[block], gaps[gap], seeds = true, true, append(seeds, seed)
		}
	}
	var first moment
	first.begin()
	seen := map[moment]bool{first: true}
	for queue := []moment{first}; len(queue) > 0; queue = queue[1:] {
		for _, seed := range seeds {
			var rand game.Rand
			rand.Seed(seed)
			m := queue[0]
			if m.slide(&rand); m.warning && !m.wasWarning {
				m.jump()
			}
			if m.crashed() {
				t.Fatalf("crashed at %+v", m)
			}
			m.wasWarning = m.warning
			m.stride()
			if m.distance = 0; !seen[m] {
				seen[m], queue = true, append(queue, m)
			}
			if queue[0].framesLeft != 1 { // nothing was drawn
				break
			}
		}
	}
	t.Logf("%d states", len(seen))
}

func TestSeedChangesTheCourse(t *testing.T) {
	courses := map[course]bool{}
	for seed := range uint32(10) {
		g := New()
		p := gametest.Start(t, g, 1+seed)
		p.Tap(game.A)
		p.Tick(20)
		courses[g.course] = true
	}
	if len(courses) < 5 {
		t.Errorf("10 seeds gave %d courses", len(courses))
	}
}

func TestStartResetsEverything(t *testing.T) {
	fresh := New()
	gametest.Start(t, fresh, 1)
	g := New()
	p := gametest.Start(t, g, 1)
	p.Tap(game.A | game.B)
	p.Tick(27)
	if p.Back(); *g != *fresh {
		t.Errorf("got %+v\nwant %+v", *g, *fresh)
	}
}

func TestSounds(t *testing.T) {
	_, p := crashed(t)
	crash := p.Tone()
	p.Tick(20)
	silence := p.Tone()
	p.Tap(game.A)
	p.Tick(2)
	if p.Tap(game.A); crash == 0 || silence != 0 || p.Tone() <= crash {
		t.Errorf("crash %d Hz, afterwards %d Hz, jump %d Hz", crash, silence, p.Tone())
	}
}

func TestScreens(t *testing.T) {
	p := gametest.Start(t, New(), 1, gametest.Save{Best: 12})
	p.Golden("attract")
	p.Tick(heroTicks)
	p.Golden("prompt")
	p.Tap(game.A | game.B)
	p.Tick(72)
	p.Golden("autoplay")
	_, p = crashed(t)
	p.Golden("crash")
	p.Tick(heroTicks)
	p.Golden("new-best")
}

func TestSampleReplays(t *testing.T) {
	for _, path := range []string{"sample.replay", "buttons.replay"} {
		p := gametest.Replay(t, New(), path)
		if rounds := p.Rounds(); len(rounds) != 2 || rounds[0].Score != 3 || rounds[1].Score < 25 {
			t.Errorf("%s: rounds %v", path, rounds)
		}
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	p := gametest.Start(t, New(), 1)
	round := func() {
		p.Tap(game.A)
		for ended := len(p.Rounds()); len(p.Rounds()) == ended; {
			p.Tick(1)
		}
		p.Tick(20)
	}
	if allocations := gametest.Allocations(func() { round(); round(); round() }); allocations != nil {
		t.Errorf("allocations at %q, over %d rounds", allocations, len(p.Rounds()))
	}
}
