// Package dev serves a page that plays a game, and rebuilds the game whenever its files are saved.
package dev

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/pocketcade/pocketcade/internal/base/infile"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/rig"
)

// Options say what to serve.
type Options struct {
	Program build.Program
	// Watch says that the program is a folder, which is then watched and has its art converted.
	Watch bool
	// Art does what "pocketcade art" would with some arguments in a folder. It leaves an output alone that is up to date.
	Art func(dir string, args []string) error
	// Rig is the one to start with, or nil.
	Rig  *rig.Rig
	Seed uint32
	// Port is 0 for any that is free.
	Port uint16
	// Ready is told the page's address.
	Ready func(url string)
	// Log is told how each build went.
	Log io.Writer
}

// Serve runs until the context ends, which is no error.
func Serve(ctx context.Context, options Options) error {
	rigs, err := offerRigs(options.Rig)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", options.Port))
	if err != nil {
		return fmt.Errorf("%w: give another --port, or leave it out", err)
	}
	defer func() { _ = listener.Close() }()
	scratch, err := os.MkdirTemp("", "pocketcade-dev-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	builder, err := newBuilder(ctx, options, scratch)
	if err != nil {
		return err
	}
	page, err := builder.page(ctx)
	if err != nil {
		return err
	}

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	saved := make(chan struct{}, 1)
	if options.Watch {
		watcher, err := watch(builder.job.Dir, options.Log)
		if err != nil {
			return err
		}
		background.Go(func() { watcher.run(ctx, saved) })
	}
	site := newSite(page, rigs, state{Session: rand.Text(), Seed: options.Seed, Own: builder.own})
	if options.Rig != nil {
		site.hub.update(ctx, func(s *state) { s.Rig = rigs[0] })
	}
	loop := workshop{builder: builder, hub: site.hub, log: options.Log}
	background.Go(func() { loop.run(ctx, saved, site.chosen) })

	server := http.Server{Handler: site.handler(), ReadHeaderTimeout: 10 * time.Second, MaxHeaderBytes: 64 << 10}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	options.Ready("http://" + listener.Addr().String())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// rigChoice is a rig that the page may choose. The zero value is no rig.
type rigChoice struct {
	Name string `json:"name"`
	Text string `json:"text"`
	rig  rig.Rig
}

// offerRigs returns the given rig, if any, and then the shipped ones that have other names.
func offerRigs(given *rig.Rig) (rigs []rigChoice, err error) {
	if given != nil {
		text := rig.Source(given.Name)
		if given.File != "" {
			text, err = rig.ReadText(given.File)
		}
		rigs = append(rigs, rigChoice{given.Name, string(infile.Text(text)), *given})
	}
	for _, r := range rig.All() {
		if given == nil || r.Name != given.Name {
			rigs = append(rigs, rigChoice{r.Name, string(rig.Source(r.Name)), r})
		}
	}
	return rigs, err
}
