package loop

import (
	"testing"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// A computer needs no warning of the end, so a closed window, a closed page and a kill all keep the record.
func TestAKeptScoreIsStoredInItsOwnTick(t *testing.T) {
	c, g, saves := start(plain)
	for _, step := range []struct {
		score, best uint32
		isRecord    bool
	}{{0, 0, false}, {5, 5, true}, {5, 5, false}, {3, 5, false}, {70000, 70000, true}} {
		var isRecord bool
		g.next = func(kit game.Kit) { isRecord = game.KeepScore(kit, step.score) }
		c.Tick()
		if _, ended := c.Round(); ended || isRecord != step.isRecord || saves["plain"].Best != step.best {
			t.Errorf("%+v: record %v, stored %d, round ended %v", step, isRecord, saves["plain"].Best, ended)
		}
	}
}

func TestReadingAnotherSaveLosesNoChange(t *testing.T) {
	c, g, saves := start(plain)
	saves["other"] = record.Record{Best: 9, Slots: [game.Slots]uint16{4: 44}}
	var theirs, ours uint16
	g.next = func(kit game.Kit) {
		game.SaveLater(kit, 4, 7)
		theirs, ours = game.SavedOf(kit, "other", 4), kit.Saved(4)
	}
	if c.Tick(); theirs != 44 || ours != 7 || saves["plain"] != (record.Record{Slots: [game.Slots]uint16{4: 7}}) {
		t.Errorf("read %d and %d, and stored %v", theirs, ours, saves["plain"])
	}
}

func TestOnlyARepeatOfThePressThatChangedTheScreenIsDropped(t *testing.T) {
	idle := func(ticks int) func(*Console) { return func(c *Console) { c.hold(0, ticks) } }
	key := func(k Key) func(*Console) { return func(c *Console) { c.hold(k, 1) } }
	at := func(x, y int16) func(*Console) { return func(c *Console) { c.tap(x, y) } }
	for name, test := range map[string]struct {
		first, between, second func(*Console)
		dropped                bool
	}{
		"a bounce":           {key(KeyA), idle(0), key(KeyA), true},
		"just in time":       {key(KeyA), idle(11), key(KeyA), true},
		"too late":           {key(KeyA), idle(12), key(KeyA), false},
		"after a long press": {func(c *Console) { c.hold(KeyA, 50) }, idle(2), key(KeyA), true},
		"a third press":      {key(KeyA), key(KeyA), key(KeyA), true},
		"another key":        {key(KeyA), idle(0), key(KeyB), false},
		"after another key":  {key(KeyA), key(KeyUp), key(KeyA), false},
		"after Back":         {key(KeyA), key(KeyBack), key(KeyA), false},
		"an arrow":           {key(KeyUp), idle(0), key(KeyUp), false},
		"near":               {at(100, 100), idle(3), at(130, 70), true},
		"across":             {at(100, 100), idle(3), at(140, 100), false},
		"below":              {at(100, 100), idle(3), at(100, 140), false},
		"the other edge":     {at(0, 0), idle(3), at(319, 0), false},
	} {
		for _, asks := range []bool{true, false} {
			c, g, _ := start(plain)
			if asks {
				g.next = game.IgnoreDoubleTap
				c.Tick()
				g.next = game.IgnoreDoubleTap
			}
			test.first(c)
			test.between(c)
			test.second(c)
			if in := g.inputs[len(g.inputs)-1]; (in.Pressed|in.Held == 0) != (test.dropped && asks) {
				t.Errorf("%s, in a game that asks (%v): it was given %+v", name, asks, in)
			}
		}
	}
}

func TestAGameThatDoesNotAskGetsEveryPressAfterAMenuThatDoes(t *testing.T) {
	c, menu, _ := start(game.Info{Name: "menu", TickMillis: 30, Launcher: true})
	g := &spy{info: plain}
	menu.next = game.IgnoreDoubleTap
	c.Tick()
	menu.next = func(kit game.Kit) { game.IgnoreDoubleTap(kit); kit.Launch(g) }
	c.hold(KeyA, 1)
	if c.hold(KeyA, 1); len(g.inputs) != 1 || g.inputs[0].Pressed != game.A {
		t.Errorf("the game was given %+v", g.inputs)
	}
}

func TestLeaveWithNoMenuStartsTheGameAgain(t *testing.T) {
	c, g, _ := start(plain)
	hasMenu := true
	g.next = func(kit game.Kit) { hasMenu = game.HasMenu(kit); game.Leave(kit) }
	if c.hold(0, 2); hasMenu || g.starts != 2 || c.Left() {
		t.Errorf("has a menu %v, %d starts, quit %v", hasMenu, g.starts, c.Left())
	}
}
