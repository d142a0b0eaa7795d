package chip

import "github.com/pocketcade/pocketcade/internal/sim/wire"

// Bits of ADCSRA, and of ADMUX.
const (
	adcEnable    = 0x80
	adcStart     = 0x40
	adcRepeat    = 0x20
	adcDone      = 0x10
	adcPrescaler = 0x07

	muxReference = 0xC0
	muxSupply    = 0x40
	muxLeft      = 0x20
	muxChannel   = 0x1F
)

// ADC is the chip's converter. It takes its sample early in a conversion, and has the result at the end.
type ADC struct {
	core   Core
	vector int
	log    *wire.Log
	sample func(now wire.Cycle, channel int) int

	warm             bool // the first conversion after enabling is longer
	channel, result  int
	sampleAt, doneAt wire.Cycle
}

// NewADC returns a converter that asks sample for a channel's count, from 0 to 1023.
func NewADC(core Core, vector int, log *wire.Log, sample func(now wire.Cycle, channel int) int) *ADC {
	return &ADC{core: core, vector: vector, log: log, sample: sample, sampleAt: wire.Never, doneAt: wire.Never}
}

// Control takes a write to ADCSRA.
func (a *ADC) Control(now wire.Cycle, value byte) {
	data := a.core.Data()
	data[ADCSRA] = data[ADCSRA]&(adcStart|adcDone) | value&^(adcStart|adcDone)
	if value&adcDone != 0 {
		data[ADCSRA] &^= adcDone
		a.core.Withdraw(a.vector)
	} else if data[ADCSRA]&adcDone != 0 {
		a.core.Raise(a.vector) // it may only now be enabled
	}
	if value&adcEnable == 0 {
		a.warm, a.sampleAt, a.doneAt = false, wire.Never, wire.Never
		data[ADCSRA] &^= adcStart
	} else if value&adcStart != 0 && a.doneAt == wire.Never {
		a.start(now)
	}
}

func (a *ADC) start(now wire.Cycle) {
	data := a.core.Data()
	clock := wire.Cycle(1) << max(data[ADCSRA]&adcPrescaler, 1)
	if clock < wire.Microsecond {
		a.log.Complain(now, "adc", "its clock is above 1 MHz, where results are junk")
	}
	if data[ADMUX]&muxReference != muxSupply {
		a.log.Complain(now, "adc", "its reference is not the 5 V supply (REFS = 01)")
	}
	if !a.warm {
		now += 12 * clock
	}
	a.warm, a.channel = true, int(data[ADMUX]&muxChannel|data[ADCSRB]&0x08<<2)
	a.sampleAt, a.doneAt = now+clock*3/2, now+13*clock
	data[ADCSRA] |= adcStart
}

// Due returns when the converter next acts by itself.
func (a *ADC) Due() wire.Cycle { return min(a.sampleAt, a.doneAt) }

// Advance brings the converter up to now.
func (a *ADC) Advance(now wire.Cycle) {
	if now >= a.sampleAt {
		a.result, a.sampleAt = a.sample(now, a.channel), wire.Never
	}
	if now < a.doneAt {
		return
	}
	data := a.core.Data()
	if data[ADMUX]&muxLeft != 0 {
		a.result <<= 6
	}
	data[ADCL], data[ADCH] = byte(a.result), byte(a.result>>8)
	data[ADCSRA] = data[ADCSRA]&^adcStart | adcDone
	a.doneAt = wire.Never
	a.core.Raise(a.vector)
	if data[ADCSRA]&adcRepeat != 0 {
		a.start(now)
	}
}
