//go:build !linux

package sound

// silenceDriver has nothing to do: only ALSA prints.
func silenceDriver() {}
