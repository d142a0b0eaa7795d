package replay

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/save"
)

const (
	bestBytes   = 4
	slotBytes   = 2
	recordBytes = bestBytes + game.Slots*slotBytes
)

// encodeRecord gives the best score, then the slots up to the last one in use.
func encodeRecord(record save.Record) []byte {
	data := binary.BigEndian.AppendUint32(nil, record.Best)
	used := len(data)
	for _, value := range record.Slots {
		if data = binary.BigEndian.AppendUint16(data, value); value != 0 {
			used = len(data)
		}
	}
	return data[:used]
}

func decodeRecord(digits string) (save.Record, error) {
	var data [recordBytes]byte
	var record save.Record
	if n := len(digits); n < 2*bestBytes || n > 2*recordBytes || n%(2*slotBytes) != 0 {
		return record, fmt.Errorf("the save has %d digits: it takes 8 for the best score, then 4 for each of up to %d slots", n, game.Slots)
	}
	if _, err := hex.Decode(data[:], []byte(digits)); err != nil {
		return record, fmt.Errorf("the save %q is not hexadecimal: use 0-9 and a-f", digits)
	}
	record.Best = binary.BigEndian.Uint32(data[:])
	for slot := range record.Slots {
		record.Slots[slot] = binary.BigEndian.Uint16(data[bestBytes+slot*slotBytes:])
	}
	return record, nil
}
