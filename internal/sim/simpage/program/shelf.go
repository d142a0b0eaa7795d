//go:build wasm

package main

import (
	"bytes"
	"encoding/hex"

	"github.com/pocketcade/pocketcade/internal/host/saves"
)

// shelf keeps the EEPROM in an item of localStorage, as its raw bytes in hexadecimal.
// With no key, or after a fault, it keeps it only for as long as the page is open.
type shelf struct {
	storage saves.LocalStorage
	key     string
	size    int
	latest  []byte
}

const blocked = "the browser's storage is blocked or full"

func (s *shelf) Read() ([]byte, error) {
	if s.key == "" {
		return bytes.Clone(s.latest), nil
	}
	text, found, allowed := s.storage.Get(s.key, hex.EncodedLen(s.size+1))
	switch contents, err := hex.AppendDecode(nil, text); {
	case !allowed:
		s.giveUp(blocked)
	case !found:
	case err != nil || len(contents) != s.size:
		s.giveUp("the browser's item " + s.key + " is not an EEPROM of this board, and has been left alone")
	default:
		s.latest = contents
	}
	return bytes.Clone(s.latest), nil
}

func (s *shelf) Write(contents []byte) error {
	s.latest = bytes.Clone(contents)
	if s.key != "" && !s.storage.Set(s.key, hex.AppendEncode(nil, contents)) {
		s.giveUp(blocked)
	}
	return nil
}

// Lock has nothing to do: a page reads, merges and writes without yielding.
func (*shelf) Lock() (func(), error) { return func() {}, nil }

func (s *shelf) giveUp(reason string) {
	s.key = ""
	showUnsaved("The EEPROM will be lost when this page is closed: " + reason + ".")
}

//go:wasmimport page showUnsaved
func showUnsaved(text string)
