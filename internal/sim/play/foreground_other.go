//go:build !unix && !wasm

package play

import (
	"io"
	"os"
)

// whenInForeground has nothing to do where there is no job control.
func whenInForeground(terminal *os.File) io.Reader { return terminal }
