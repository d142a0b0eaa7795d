package loop

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/device"
)

// kit implements game.Kit.
type kit struct {
	parts
	device    device.Device
	tunes     tunes
	signalLow bool
	launch    launch
	unsaved   bool
}

// outcome is what the last tick came to. Only a computer asks.
type outcome struct {
	roundEnded bool
	score      uint32
	left       bool
}

func (k *kit) begin(info game.Info) {
	k.storePutOff()
	*k.info(), k.signalLow, *k.tallies(), *k.watchesTaps() = info, false, 0, false
	k.queue().stop()
	k.tunes.stop()
	(*k.storage()).Load(info.Name, k.record())
}

//go:noinline
func (k *kit) storeChanges() {
	if k.unsaved {
		k.unsaved = false
		(*k.storage()).Store(k.info().Name, k.record(), *k.tallies())
	}
}

// changeLater notes a change that a board need not write until stopPuttingOff.
//
//go:inline
func (k *kit) changeLater() {
	if sparesStorage {
		*k.putOff() = true
	} else {
		k.unsaved = true
	}
}

//go:inline
func (k *kit) stopPuttingOff() {
	if *k.putOff() {
		*k.putOff(), k.unsaved = false, true
	}
}

//go:inline
func (k *kit) storePutOff() {
	if *k.putOff() {
		k.stopPuttingOff()
		k.storeChanges()
	}
}

func (k *kit) Rand() *game.Rand { return k.rand() }

func (k *kit) EndRound(score uint32) {
	k.EndPractice(score)
	if score > k.record().Best {
		k.record().Best, k.unsaved = score, true
	}
}

func (k *kit) EndPractice(score uint32) {
	k.outcome().roundEnded, k.outcome().score = true, score
	k.stopPuttingOff()
}

// KeepScore is how game.KeepScore finds it.
func (k *kit) KeepScore(score uint32) bool {
	if score <= k.record().Best {
		return false
	}
	k.record().Best = score
	k.changeLater()
	return true
}

func (k *kit) Best() uint32 { return k.record().Best }

func (k *kit) ResetBest() {
	if k.record().Best != 0 {
		k.record().Best, k.unsaved = 0, true
	}
}

func (k *kit) Saved(slot uint8) uint16 { return k.record().Slots[slot] }

func (k *kit) Save(slot uint8, value uint16) {
	if k.record().Slots[slot] != value {
		k.record().Slots[slot], k.unsaved = value, true
	}
}

// SaveLater is how game.SaveLater finds it.
func (k *kit) SaveLater(slot uint8, value uint16) {
	if k.record().Slots[slot] != value {
		k.record().Slots[slot] = value
		k.changeLater()
	}
}

func (k *kit) Tally(slot uint8) {
	if count := k.Saved(slot) + 1; count != 0 {
		k.Save(slot, count)
	}
	*k.tallies() |= 1 << slot
}

func (k *kit) Tone(hz uint16, ticks uint8) { k.queue().add(k.tones(), hz, ticks) }

func (k *kit) Signal(high bool) { k.signalLow = !high }

func (k *kit) Launch(g game.Game) {
	k.launch.check(k.device, g)
	*k.launch.wanted() = g
}

func (k *kit) BestOf(name string) uint32 { return (*k.storage()).Best(name) }

// SavedOf is how game.SavedOf finds it. It borrows the running game's record, to spare a board's RAM.
//
//go:noinline
func (k *kit) SavedOf(name string, slot uint8) uint16 {
	k.stopPuttingOff()
	k.storeChanges()
	(*k.storage()).Load(name, k.record())
	value := k.Saved(slot)
	(*k.storage()).Load(k.info().Name, k.record())
	return value
}

// HasMenu is how game.HasMenu finds out.
func (k *kit) HasMenu() bool { return *k.away() }

// Leave is how game.Leave finds it.
func (k *kit) Leave() { *k.leaving() = true }

// Device is how game.DeviceOf finds out.
func (k *kit) Device() device.Device { return k.device }
