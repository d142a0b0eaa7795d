package par16

// Slow is the bus with strobes of a microsecond, for setting a chip up. One lost word there would spoil all that follows.
type Slow struct{}

// Word sends 16 bits of data.
//
//go:noinline
func (Slow) Word(value uint16) {
	put(value)
	pulse()
}

// Data sends a byte of data on the low lines.
//
//go:inline
func (s Slow) Data(value uint8) { s.Word(uint16(value)) }

// Command sends a command, or a register's index.
//
//go:noinline
func (s Slow) Command(code uint8) {
	rs.Low()
	s.Data(code)
	rs.High()
}
