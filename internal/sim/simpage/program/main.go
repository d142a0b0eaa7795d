//go:build wasm

// Program is the simulator as a page carries it. It is the same for every firmware and rig. The script's side is board.js.
package main

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/browser"
	"github.com/pocketcade/pocketcade/internal/sim/simpage/parcel"
)

// shown is the page's one board.
var shown board

func main() {
	browser.Show(func() (host.Machine, error) {
		p, err := parcel.Unpack(receive())
		if err != nil {
			return nil, err
		}
		showControls(uint32(p.Rig.Controls()))
		shown = board{parcel: p, shelf: &shelf{storage: browser.LocalStorage{}, key: p.EEPROMKey, size: p.Rig.Board.EEPROM}}
		return &shown, shown.powerOn()
	})
}

//go:wasmexport reset
func reset() { browser.Try(shown.Reset) }

// send gives the serial port the script's message, and reports whether there was room for it.
//
//go:wasmexport send
func send() bool { return shown.Send(receive()) }

// receive fetches the bytes that the script has ready: first the parcel, and later a line for the serial port.
func receive() []byte {
	message := make([]byte, messageSize())
	copyMessage(unsafe.SliceData(message))
	return message
}

//go:wasmimport page messageSize
func messageSize() int32

//go:wasmimport page copyMessage
func copyMessage(into *byte)

//go:wasmimport page showControls
func showControls(controls uint32)

//go:wasmimport page showSerial
func showSerial(text string)

//go:wasmimport page showComplaint
func showComplaint(text string)

//go:wasmimport page showCrash
func showCrash(text string)

//go:wasmimport page countTime
func countTime(millis float64)
