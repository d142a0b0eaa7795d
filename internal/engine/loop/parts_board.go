//go:build baremetal

package loop

import (
	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/record"
)

// sparesStorage says that writing a save wears the storage out.
const sparesStorage = true

// parts is the bulk of a console. A board has only one, so each part is a variable of its own.
// The compiler then sees what a game never reads or never changes, and leaves out its code and its RAM.
type parts struct{}

var (
	onlyInput   inputState
	onlyInfo    game.Info
	onlyRand    game.Rand
	onlyQueue   toneQueue
	onlyTones   toneList
	onlyRecord  record.Record
	onlyStorage record.Storage

	onlyOutcome     outcome
	onlyTallies     uint16
	onlyPutOff      bool
	onlyAway        bool
	onlyLeaving     bool
	onlyWatchesTaps bool
	onlyLastPress   lastPress
)

func (*parts) input() *inputState       { return &onlyInput }
func (*parts) info() *game.Info         { return &onlyInfo }
func (*parts) rand() *game.Rand         { return &onlyRand }
func (*parts) queue() *toneQueue        { return &onlyQueue }
func (*parts) tones() *toneList         { return &onlyTones }
func (*parts) record() *record.Record   { return &onlyRecord }
func (*parts) storage() *record.Storage { return &onlyStorage }

func (*parts) outcome() *outcome     { return &onlyOutcome }
func (*parts) tallies() *uint16      { return &onlyTallies }
func (*parts) putOff() *bool         { return &onlyPutOff }
func (*parts) away() *bool           { return &onlyAway }
func (*parts) leaving() *bool        { return &onlyLeaving }
func (*parts) watchesTaps() *bool    { return &onlyWatchesTaps }
func (*parts) lastPress() *lastPress { return &onlyLastPress }
