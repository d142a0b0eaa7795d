//go:build !wasm

package message

import "fmt"

// Sprintf is fmt's. A page knows only %s, %d, %v, and %q with a precision.
func Sprintf(format string, args ...any) string { return fmt.Sprintf(format, args...) }

// Errorf is fmt's, with the verbs of Sprintf and %w.
func Errorf(format string, args ...any) error { return fmt.Errorf(format, args...) }
