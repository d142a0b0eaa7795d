package install

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pocketcade/pocketcade/internal/test/expect"
)

// devSession is "pocketcade dev", left running while a reader goes through the steps.
type devSession struct {
	lifetime *testing.T
	address  string
	build    string
}

// start stands in for the browser, and learns the page's address as a browser would.
func (d *devSession) start(t *testing.T, u *user, line string) {
	u.run(t, `printf '#!/bin/sh\necho "opened $1"\n' >"$1"; chmod +x "$1"`, filepath.Join(u.bin(), "xdg-open"))
	cmd := u.command(d.lifetime, "exec "+line)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	printed, err := cmd.StdoutPipe()
	expect.NoError(t, err)
	expect.NoError(t, cmd.Start())
	d.lifetime.Cleanup(func() { _ = cmd.Wait() }) // its error is that it was cancelled
	for lines, opened := bufio.NewScanner(printed), false; !opened; {
		if !lines.Scan() {
			t.Fatalf("%s opened no page", line)
		}
		d.address, opened = strings.CutPrefix(lines.Text(), "opened ")
	}
	d.awaitBuild(t)
}

// awaitBuild listens as the page does, until there is a new build and nothing is wrong.
func (d *devSession) awaitBuild(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute) // for the compiler, on a busy machine
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, d.address+"/news", nil)
	expect.NoError(t, err)
	reply, err := http.DefaultClient.Do(request)
	expect.NoError(t, err)
	defer func() { _ = reply.Body.Close() }()
	var news struct {
		Build, Problem string
		Building       bool
	}
	for lines := bufio.NewScanner(reply.Body); lines.Scan(); {
		if text, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
			expect.NoError(t, json.Unmarshal([]byte(text), &news))
			if news.Build != d.build && !news.Building && news.Problem == "" {
				d.build = news.Build
				return
			}
		}
	}
	t.Fatalf("dev has no new build: %s", news.Problem)
}
