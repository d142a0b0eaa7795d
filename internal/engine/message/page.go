//go:build wasm

package message

// Sprintf is fmt's, for %s, %d, %v, and %q with a precision.
func Sprintf(format string, args ...any) string { return plainText(format, args) }

// Errorf is fmt's, with the verbs of Sprintf and %w.
func Errorf(format string, args ...any) error { return plainError(format, args) }
