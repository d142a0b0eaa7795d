//go:build wasm && !tinygo

package browser

import "github.com/pocketcade/pocketcade/internal/host"

func guard(work func() error) error { return host.Guard(work) }

// stay keeps the program alive. Go's runtime gives the browser its thread back when nothing can run.
func stay() { select {} }
