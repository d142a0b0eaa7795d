package host

import (
	"runtime"

	"github.com/pocketcade/pocketcade/internal/engine/message"
	"github.com/pocketcade/pocketcade/internal/engine/paint"
)

// Guard returns a panic in f as an error. Hosts run machines on goroutines of
// their own, where a panic would skip restoring the terminal and saving a recording.
func Guard(f func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case paint.Misuse:
			err = cause
		default:
			stack := make([]byte, 64<<10) // debug.Stack would bring os into a page
			err = message.Errorf("panic: %v\n\n%s", cause, string(stack[:runtime.Stack(stack, false)]))
		}
	}()
	return f()
}
