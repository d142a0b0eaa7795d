package part

import "github.com/pocketcade/pocketcade/internal/sim/wire"

// longestPeriod is that of 20 Hz: anything slower is clicks.
const longestPeriod = wire.Second / 20

// Piezo hears the pitch on its one line.
type Piezo struct {
	high   bool
	roseAt wire.Cycle
	rises  int
	period wire.Cycle
}

// Set tells the piezo that its line has changed. A pull-up is too weak to move it.
func (p *Piezo) Set(now wire.Cycle, drive wire.Drive) {
	high := drive.Output&drive.High != 0
	if high && !p.high {
		if now-p.roseAt > longestPeriod {
			p.rises = 0
		}
		p.period, p.roseAt = now-p.roseAt, now
		p.rises++
	}
	p.high = high
}

// Hertz returns the pitch now, or 0 for silence.
func (p *Piezo) Hertz(now wire.Cycle) int {
	if p.rises < 2 || now-p.roseAt > 2*p.period {
		return 0
	}
	return int((wire.Second + p.period/2) / p.period)
}
