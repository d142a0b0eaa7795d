// Package sound plays a machine's tones when there is a sound device, and
// stays silent when there is none.
package sound

import (
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/pocketcade/pocketcade/internal/host"
)

const (
	bufferTime = 40 * time.Millisecond
	// playerSamples is more than any device fetches at once.
	playerSamples = 2560
)

// Open returns the program's one speaker at once, and looks for a device meanwhile.
var Open = sync.OnceValue(func() host.Speaker {
	s := &speaker{}
	go s.connect()
	return s
})

type speaker struct {
	wave
	player *oto.Player // plays for as long as it is reachable
}

func (s *speaker) connect() {
	silenceDriver()
	options := oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
		BufferSize: bufferTime, ApplicationName: "Pocketcade",
	}
	device, ready, err := oto.NewContext(&options)
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil {
		return
	}
	s.player = device.NewPlayer(&s.wave)
	s.player.SetBufferSize(playerSamples * bytesPerSample)
	s.player.Play()
}
