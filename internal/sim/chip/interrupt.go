package chip

// PinInterrupt is a pin's external interrupt and, if it has one, its pin-change interrupt.
type PinInterrupt struct {
	vector, senseRegister int
	changeVector          int
	changeBit             byte
	high, held            bool
}

// The two sense bits.
const (
	senseLow = iota
	senseChange
	senseFalling
	senseRising
)

// Update must be called whenever the pin's level or its sense bits may have changed.
func (p *PinInterrupt) Update(core Core, high bool) {
	sense := core.Data()[p.senseRegister] & 3
	if held := sense == senseLow && !high; held != p.held {
		p.held = held
		core.Hold(p.vector, held)
	}
	if high == p.high {
		return
	}
	p.high = high
	if sense == senseChange || sense == senseFalling && !high || sense == senseRising && high {
		core.Raise(p.vector)
	}
	if core.Data()[PCMSK2]&p.changeBit != 0 {
		core.Raise(p.changeVector)
	}
}
