//go:build !avr

package scene

import "sync"

// A local canvas would go to the heap on every call, and tests play games in parallel.
var spareCanvases = sync.Pool{New: func() any { return new(Canvas) }}

func borrowCanvas() *Canvas { return spareCanvases.Get().(*Canvas) }

func returnCanvas(c *Canvas) { spareCanvases.Put(c) }
