package dev

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/pocketcade/pocketcade/internal/host/replay"
)

const (
	// maxRunBytes is many hours of hard play.
	maxRunBytes  = 16 << 20
	maxNameBytes = 1 << 10
)

// site answers the page. All that it serves is in memory.
type site struct {
	page   []byte
	rigs   []rigChoice
	hub    *hub
	chosen chan rigChoice
}

func newSite(page []byte, rigs []rigChoice, first state) *site {
	for _, r := range rigs {
		first.Rigs = append(first.Rigs, r.Name)
	}
	return &site{page, append(slices.Clone(rigs), rigChoice{}), newHub(first), make(chan rigChoice)}
}

func (s *site) handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { send(w, "text/html; charset=utf-8", s.page) })
	routes.HandleFunc("GET /news", s.streamNews)
	routes.HandleFunc("GET /build/{id}", s.sendBuild)
	routes.HandleFunc("GET /run", s.sendRun)
	routes.HandleFunc("PUT /run", s.keepRun)
	routes.HandleFunc("PUT /rig", s.chooseRig)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isForeign(r) {
			http.Error(w, "pocketcade dev answers only its own page, on this computer", http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Frame-Options", "DENY")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		routes.ServeHTTP(w, r)
	})
}

// isForeign reports whether another site made the request, or has pointed a name of its own at this computer.
func isForeign(r *http.Request) bool {
	host, origin := (&url.URL{Host: r.Host}).Hostname(), r.Header.Get("Origin")
	return host != "127.0.0.1" && host != "localhost" || origin != "" && origin != "http://"+r.Host
}

func send(w http.ResponseWriter, kind string, content []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // the page has gone
}

func (s *site) streamNews(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	_ = s.hub.follow(r.Context(), func(latest news) error { // until the page goes
		text, err := json.Marshal(latest)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "data: %s\n\n", text)
		return http.NewResponseController(w).Flush()
	})
}

func (s *site) sendBuild(w http.ResponseWriter, r *http.Request) {
	if now := s.hub.current(); r.PathValue("id") == now.Build {
		send(w, "application/wasm", now.wasm)
	} else {
		http.NotFound(w, r)
	}
}

func (s *site) sendRun(w http.ResponseWriter, _ *http.Request) {
	var text []byte
	now := s.hub.current()
	if now.run != nil {
		text = now.run.Bytes()
	}
	w.Header().Set("Tick", fmt.Sprint(now.tick))
	send(w, "text/plain; charset=utf-8", text)
}

// keepRun takes a page's run, for the simulator to follow, and for a page that is opened later.
func (s *site) keepRun(w http.ResponseWriter, r *http.Request) {
	text, ok := receive(w, r, maxRunBytes)
	if !ok {
		return
	}
	run, err := replay.Parse("the run", text)
	tick, tickErr := strconv.ParseUint(r.URL.Query().Get("tick"), 10, 32)
	if err := errors.Join(err, tickErr); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.hub.update(r.Context(), func(s *state) { s.run, s.tick = run, min(uint32(tick), run.End) })
}

// chooseRig goes by name alone, so a page cannot have a file read.
func (s *site) chooseRig(w http.ResponseWriter, r *http.Request) {
	name, ok := receive(w, r, maxNameBytes)
	if !ok {
		return
	}
	i := slices.IndexFunc(s.rigs, func(choice rigChoice) bool { return choice.Name == string(name) })
	if i < 0 {
		http.Error(w, "there is no such rig; a rig file is given with --rig", http.StatusBadRequest)
		return
	}
	select {
	case s.chosen <- s.rigs[i]:
	case <-r.Context().Done():
	}
}

func receive(w http.ResponseWriter, r *http.Request, limit int64) (body []byte, ok bool) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, fmt.Sprintf("the limit is %d bytes", limit), http.StatusRequestEntityTooLarge)
	} else if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	return body, err == nil
}
