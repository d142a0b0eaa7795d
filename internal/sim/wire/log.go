package wire

import "fmt"

// Log collects what the parts object to. A faulty driver repeats its fault on
// every pixel, so only the first complaint of each kind is kept.
type Log struct {
	seen map[string]bool
	news []string
}

// Complain records that a part was used against its data sheet.
func (l *Log) Complain(now Cycle, part, format string, args ...any) {
	if l.seen[format] {
		return
	}
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	l.seen[format] = true
	l.news = append(l.news, fmt.Sprintf("%s at %.6f s: %s", part, now.Duration().Seconds(), fmt.Sprintf(format, args...)))
}

// AtLeast complains if what lasted for less than least, up to now.
func (l *Log) AtLeast(now, since, least Cycle, part, what string) {
	if now-since < least {
		l.tooShort(now, since, least, part, what)
	}
}

// tooShort is apart so that AtLeast, which runs on every strobe, is inlined.
func (l *Log) tooShort(now, since, least Cycle, part, what string) {
	l.Complain(now, part, what+" lasted %v, and needs %v", (now - since).Duration(), least.Duration())
}

// Take returns the complaints made since the last call.
func (l *Log) Take() []string {
	news := l.news
	l.news = nil
	return news
}
