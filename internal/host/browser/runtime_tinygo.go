//go:build wasm && tinygo

package browser

// guard leaves a panic to the script, which shows what was printed: TinyGo cannot recover in a browser.
func guard(work func() error) error { return work() }

// stay gives the browser its thread back. The script throws, so that main never ends.
//
//go:wasmimport page stay
func stay()
