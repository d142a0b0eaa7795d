package wire

import (
	"slices"
	"testing"
	"time"
)

func TestTimesRoundUpToWholeCycles(t *testing.T) {
	if Nanoseconds(375) != 6 || Nanoseconds(376) != 7 || Cycles(time.Hour) != 3600*Second || (3600*Second).Duration() != time.Hour {
		t.Errorf("375 ns, 376 ns and an hour are %d, %d and %d cycles", Nanoseconds(375), Nanoseconds(376), Cycles(time.Hour))
	}
}

func TestAFaultIsReportedOnce(t *testing.T) {
	var log Log
	log.AtLeast(Second, Second-4, 4, "chip", "WR low")
	log.AtLeast(Second, Second-2, 4, "chip", "WR low")
	log.AtLeast(2*Second, 2*Second-1, 4, "chip", "WR low")
	want := []string{"chip at 1.000000 s: WR low lasted 125ns, and needs 250ns"}
	if got := log.Take(); !slices.Equal(got, want) || log.Take() != nil {
		t.Errorf("got %q, want %q once", got, want)
	}
}
