//go:build !baremetal

package loop

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// A computer saves each change at once, so that no way of ending the program can lose it.
const sparesStorage = false

// parts is the bulk of a console, which a board keeps in variables.
type parts struct {
	ownInput   inputState
	ownInfo    game.Info
	ownRand    game.Rand
	ownQueue   toneQueue
	ownTones   toneList
	ownRecord  record.Record
	ownStorage record.Storage

	ownOutcome     outcome
	ownTallies     uint16 // a bit for each slot that is a count
	ownPutOff      bool   // the record has changes that can wait
	ownAway        bool   // the running game was launched from another
	ownLeaving     bool   // it has called game.Leave
	ownWatchesTaps bool   // it has called game.IgnoreDoubleTap
	ownLastPress   lastPress
}

func (p *parts) input() *inputState       { return &p.ownInput }
func (p *parts) info() *game.Info         { return &p.ownInfo }
func (p *parts) rand() *game.Rand         { return &p.ownRand }
func (p *parts) queue() *toneQueue        { return &p.ownQueue }
func (p *parts) tones() *toneList         { return &p.ownTones }
func (p *parts) record() *record.Record   { return &p.ownRecord }
func (p *parts) storage() *record.Storage { return &p.ownStorage }

func (p *parts) outcome() *outcome     { return &p.ownOutcome }
func (p *parts) tallies() *uint16      { return &p.ownTallies }
func (p *parts) putOff() *bool         { return &p.ownPutOff }
func (p *parts) away() *bool           { return &p.ownAway }
func (p *parts) leaving() *bool        { return &p.ownLeaving }
func (p *parts) watchesTaps() *bool    { return &p.ownWatchesTaps }
func (p *parts) lastPress() *lastPress { return &p.ownLastPress }
