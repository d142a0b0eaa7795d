package sound

import (
	"encoding/binary"
	"testing"
	"time"
)

// listen returns how many cycles there are in the next stretch, and for how long it sounds.
func listen(t *testing.T, w *wave, length time.Duration) (cycles int, sounding time.Duration) {
	t.Helper()
	buffer := make([]byte, length*sampleRate/time.Second*bytesPerSample)
	if n, err := w.Read(buffer); n != len(buffer) || err != nil {
		t.Fatalf("read %d of %d bytes: %v", n, len(buffer), err)
	}
	var last int16
	for i := 0; i < len(buffer); i += bytesPerSample {
		sample := int16(binary.LittleEndian.Uint16(buffer[i:]))
		if sample < 0 && last >= 0 {
			cycles++
		}
		if sample != 0 {
			sounding += time.Second
		}
		last = sample
	}
	return cycles, sounding / sampleRate
}

func TestAShortToneBetweenTwoFetchesIsHeardWhole(t *testing.T) {
	var w wave
	for _, hz := range []uint16{0, 0, 1000, 0, 0} {
		w.Play(hz, 30*time.Millisecond)
	}
	if cycles, sounding := listen(t, &w, time.Second); cycles != 30 || sounding != 30*time.Millisecond {
		t.Errorf("%d cycles in %v, want 30 in 30ms", cycles, sounding)
	}
}

func TestAToneEndsWhenTheTicksStop(t *testing.T) {
	var w wave
	w.Play(500, 30*time.Millisecond)
	if _, sounding := listen(t, &w, time.Second); sounding != 70*time.Millisecond {
		t.Errorf("sounded for %v, want its 30ms and 40 more", sounding)
	}
}

func TestWithNoDeviceNothingPilesUp(t *testing.T) {
	var w wave
	for range 10_000 {
		w.Play(500, 30*time.Millisecond)
	}
	if _, sounding := listen(t, &w, time.Second); sounding > 300*time.Millisecond {
		t.Errorf("%v of sound was waiting", sounding)
	}
}
