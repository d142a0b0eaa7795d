package dev

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

func TestTheServerAnswersOnlyItsOwnPage(t *testing.T) {
	rigs, err := offerRigs(nil)
	expect.NoError(t, err)
	server := httptest.NewServer(newSite([]byte("the page"), rigs, state{Build: "12ab", wasm: []byte("the program")}).handler())
	defer server.Close()
	const run = "pocketcade replay 1\ngame g\nseed 1\n9 end\n"
	for _, test := range []struct {
		request, host, origin, body string
		status                      int
		want                        string
	}{
		{request: "GET /", status: 200, want: "the page"},
		{request: "GET /", host: "localhost:8080", origin: "http://localhost:8080", status: 200, want: "the page"},
		{request: "GET /build/12ab", status: 200, want: "the program"},
		{request: "PUT /run?tick=4", origin: server.URL, body: run, status: 200},
		{request: "GET /", host: "games.example", status: 403},
		{request: "GET /news", host: "localhost.example", origin: "http://localhost.example", status: 403},
		{request: "GET /build/12ab", origin: "http://games.example", status: 403},
		{request: "PUT /run?tick=1", origin: "http://127.0.0.1:1", body: strings.Replace(run, "9", "8", 1), status: 403},
		{request: "PUT /rig", origin: "null", body: "uno-tft", status: 403},
		{request: "GET /site.go", status: 404},
		{request: "GET /build/..%2fsite.go", status: 404},
		{request: "GET /build/older", status: 404},
		{request: "POST /rig", body: "uno-tft", status: 405},
		{request: "PUT /rig", body: "../rig/shipped/uno-tft.toml", status: 400, want: "no such rig"},
		{request: "PUT /rig", body: strings.Repeat("u", maxNameBytes+1), status: 413},
		{request: "PUT /run?tick=1", body: run + strings.Repeat("\n", maxRunBytes), status: 413},
		{request: "PUT /run?tick=1", body: "hello", status: 400, want: "not a replay"},
		{request: "PUT /run?tick=-1", body: run, status: 400},
		{request: "GET /run", status: 200, want: run},
	} {
		method, path, _ := strings.Cut(test.request, " ")
		request, err := http.NewRequestWithContext(t.Context(), method, server.URL+path, strings.NewReader(test.body))
		expect.NoError(t, err)
		if request.Host = test.host; test.origin != "" {
			request.Header.Set("Origin", test.origin)
		}
		reply, err := server.Client().Do(request)
		expect.NoError(t, err)
		text, _ := io.ReadAll(io.LimitReader(reply.Body, 100))
		_ = reply.Body.Close()
		if reply.StatusCode != test.status || !strings.Contains(string(text), test.want) {
			t.Errorf("%s for %q from %q: got %d, %q", test.request, test.host, test.origin, reply.StatusCode, text)
		}
	}
}
