package dev

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"
	"sync"
)

// workshop decides what is built, and when. The page's program always comes before the firmware.
type workshop struct {
	builder *builder
	hub     *hub
	log     io.Writer

	said          string
	measuring     sync.WaitGroup
	stopMeasuring context.CancelFunc
}

// run builds now, and again after each save and each choice of rig, which cancel what is being built.
func (w *workshop) run(ctx context.Context, saved <-chan struct{}, chosen <-chan rigChoice) {
	defer w.measuring.Wait()
	w.stopMeasuring = func() {}
	for ctx.Err() == nil {
		fresh, outdate := context.WithCancel(ctx)
		var building sync.WaitGroup
		building.Go(func() { w.rebuild(ctx, fresh) })
		var choice *rigChoice
		select {
		case <-ctx.Done():
		case <-saved:
		case r := <-chosen:
			choice = &r
		}
		outdate()
		if building.Wait(); choice != nil {
			w.stopMeasuring()
			w.hub.update(ctx, func(s *state) { s.Rig, s.Board = *choice, board{} })
			w.hub.setCosts(ctx, 0, nil)
		}
	}
}

// rebuild takes a second context, which ends as soon as the source is out of date.
func (w *workshop) rebuild(ctx, fresh context.Context) {
	w.hub.update(fresh, func(s *state) { s.Building = true })
	wasm, err := w.builder.build(fresh)
	if fresh.Err() != nil {
		return
	}
	problem := ""
	if err != nil {
		problem = err.Error()
	}
	if wasm == nil {
		w.hub.update(ctx, func(s *state) { s.Building, s.Problem, s.Outdated = false, problem, s.Build != "" })
		w.say(problem)
		return
	}
	id := fmt.Sprintf("%.8x", sha256.Sum256(wasm))
	w.stopMeasuring()
	var choice rigChoice
	w.hub.update(ctx, func(s *state) {
		s.Building, s.Problem, s.Outdated = false, problem, false
		s.Build, s.wasm, s.Board = id, wasm, board{}
		choice = s.Rig
	})
	w.hub.setCosts(ctx, 0, nil)
	w.say(strings.TrimSpace("built " + id + "\n" + problem))
	if choice.Name != "" {
		ctx, stop := context.WithCancel(ctx)
		w.stopMeasuring = stop
		w.measuring.Go(func() { measure(ctx, fresh, w.builder.options.Program, choice.rig, w.hub) })
	}
}

// say never repeats itself, so a log that is kept in the game's folder cannot cause builds without end.
func (w *workshop) say(news string) {
	if news != w.said {
		w.said = news
		fmt.Fprintln(w.log, news)
	}
}
