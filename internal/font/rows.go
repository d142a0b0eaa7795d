package font

//go:section .progmem.thinRows
var thinRows = [95 * 8]byte{1}

//go:section .progmem.boldRows
var boldRows = [95 * 12]byte{1}
