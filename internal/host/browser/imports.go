//go:build wasm

package browser

import (
	"time"
	"unsafe"

	"github.com/pocketcade/pocketcade/internal/engine/music"
)

// These functions are the script's. machine.js says what each does.

//go:wasmimport page showPicture
func showPicture(pixels *byte, width, height int32)

//go:wasmimport page showTitle
func showTitle(title string)

//go:wasmimport page showStatus
func showStatus(status string)

//go:wasmimport page showKey
func showKey(key, action string)

//go:wasmimport page showFault
func showFault(reason string)

//go:wasmimport page warn
func warn(message string)

//go:wasmimport page playNote
func playNote(hz int32, seconds float64, inTune bool)

//go:wasmimport page millis
func millis() float64

//go:wasmimport page random
func random() float64

//go:wasmimport page getItem
func getItem(key string, into *byte, room int32) (size int32)

//go:wasmimport page setItem
func setItem(key, text string) bool

func now() time.Time { return time.Unix(1, int64(millis()*float64(time.Millisecond))) }

// speaker implements host.Speaker.
type speaker struct{}

func (speaker) Play(hz uint16, length time.Duration) { playNote(int32(hz), length.Seconds(), false) }

func (speaker) PlayTune(sounds []music.Sound, speed float64) {
	for _, sound := range sounds {
		playNote(int32(sound.Hz), float64(sound.Millis)/1000/speed, true)
	}
}

// LocalStorage implements saves.LocalStorage.
type LocalStorage struct{}

// Get asks twice: for the item's size, and then for its text.
func (LocalStorage) Get(key string, limit int) (text []byte, found, allowed bool) {
	const missing, blocked = -1, -2
	size := getItem(key, nil, 0)
	if size == missing || size == blocked {
		return nil, false, size == missing
	}
	text = make([]byte, min(int(size), limit))
	getItem(key, unsafe.SliceData(text), int32(len(text)))
	return text, true, true
}

// Set implements saves.LocalStorage.
func (LocalStorage) Set(key string, text []byte) bool { return setItem(key, string(text)) }
