//go:build wasm

// Package devpage shows a timeline in the page of "pocketcade dev". The script's side is session.js, in package dev.
package devpage

import (
	"unsafe"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/loop"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/browser"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/host/timeline"
	"github.com/pocketcade/pocketcade/internal/rig"
)

//go:wasmimport page givenNumber
func givenNumber(name string) uint32

//go:wasmimport page givenText
func givenText(name string, into *byte, room int32) (size int32)

//go:wasmimport page showTick
func showTick(now, end uint32, repainted *int32, edges int32)

//go:wasmimport page keepRun
func keepRun(name, text string)

// machine tells the script of each tick.
type machine struct{ *timeline.Machine }

var shown machine

// Play catches up with the script's run, and plays on from there.
func Play(g game.Game) {
	browser.Show(func() (host.Machine, error) { return &shown, shown.start(g) })
}

func (m *machine) start(g game.Game) (err error) {
	run := &replay.Replay{Seed: givenNumber("seed")}
	if text := given("run"); len(text) > 0 {
		if run, err = replay.Parse("the run", text); err != nil {
			return err
		}
	}
	var on *rig.Rig
	if text := given("rigText"); len(text) > 0 {
		r, err := rig.Parse(string(given("rigName"))+".toml", text)
		if err != nil {
			return err
		}
		r.File, on = "", &r // messages then go by its name
	}
	if m.Machine, err = timeline.Start(g, *run, on); err != nil {
		return err
	}
	m.Hold(loop.Key(givenNumber("held")))
	return m.report(m.Seek(givenNumber("tick")))
}

func given(name string) []byte {
	text := make([]byte, givenText(name, nil, 0))
	givenText(name, unsafe.SliceData(text), int32(len(text)))
	return text
}

// Tick implements host.Machine.
func (m *machine) Tick() error { return m.report(m.Machine.Tick()) }

// report hands over the run after a fault, since the script then calls nothing more.
func (m *machine) report(fault error) error {
	var edges []int32
	for _, area := range m.Repainted() {
		edges = append(edges, int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
	}
	showTick(m.Now(), m.Run().End, unsafe.SliceData(edges), int32(len(edges)))
	if fault != nil {
		giveRun()
	}
	return fault
}

//go:wasmexport giveRun
func giveRun() { keepRun(shown.Run().Game, string(shown.Run().Bytes())) }

//go:wasmexport seek
func seek(tick uint32) { move(func() error { return shown.Seek(tick) }) }

//go:wasmexport step
func step() { move(shown.Step) }

// idle stands in for frame while time is stopped.
//
//go:wasmexport idle
func idle() { browser.Refresh() }

func move(how func() error) {
	browser.Try(func() error {
		err := shown.report(how())
		if err == nil {
			browser.Refresh()
		}
		return err
	})
}
