package dev

import (
	"context"
	"slices"
	"sync"

	"github.com/pocketcade/pocketcade/internal/host/replay"
)

// state is what the pages are told. server.js describes its fields.
type state struct {
	Session  string    `json:"session"`
	Seed     uint32    `json:"seed"`
	Own      string    `json:"own"`
	Build    string    `json:"build"`
	Building bool      `json:"building"`
	Problem  string    `json:"problem"`
	Outdated bool      `json:"outdated"`
	Rigs     []string  `json:"rigs"`
	Rig      rigChoice `json:"rig"`
	Board    board     `json:"board"`

	wasm []byte
	// run is the last that a page sent, and is never changed in place. tick is where that page was.
	run  *replay.Replay
	tick uint32
}

// news is one message to a page. Costs replace those that it has, after the first CostsFrom.
type news struct {
	state
	CostsFrom int    `json:"costsFrom"`
	Costs     []cost `json:"costs"`
}

// hub holds the state, and wakes those who follow it.
type hub struct {
	mutex     sync.Mutex
	state     state
	costs     []cost
	followers map[*follower]bool
}

type follower struct {
	changed chan struct{}
	has     int // how many of the costs
}

func newHub(first state) *hub { return &hub{state: first, followers: map[*follower]bool{}} }

func (h *hub) current() state {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.state
}

// update does nothing once the context has ended, so that cancelled work cannot overwrite what replaced it.
func (h *hub) update(ctx context.Context, change func(*state)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if ctx.Err() != nil {
		return
	}
	change(&h.state)
	for f := range h.followers {
		select {
		case f.changed <- struct{}{}:
		default:
		}
	}
}

// setCosts keeps the first few costs, and replaces the rest.
func (h *hub) setCosts(ctx context.Context, kept int, costs []cost) {
	h.update(ctx, func(*state) {
		h.costs = append(h.costs[:kept], costs...)
		for f := range h.followers {
			f.has = min(f.has, kept)
		}
	})
}

// follow calls tell at once and after changes, until it fails or the context ends.
func (h *hub) follow(ctx context.Context, tell func(news) error) error {
	f := &follower{changed: make(chan struct{}, 1)}
	h.mutex.Lock()
	h.followers[f] = true
	h.mutex.Unlock()
	defer func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		delete(h.followers, f)
	}()
	for {
		if err := tell(h.newsFor(f)); err != nil {
			return err
		}
		select {
		case <-f.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (h *hub) newsFor(f *follower) news {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	latest := news{h.state, f.has, slices.Clone(h.costs[f.has:])}
	f.has = len(h.costs)
	return latest
}
