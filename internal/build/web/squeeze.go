package web

import (
	"encoding/binary"
	"slices"
)

// Squeezing makes a small program a quarter smaller than gzip does, which is the best that browsers
// can undo for themselves. A model gives the odds of each bit, from what came next after the same
// few bytes before, and an rANS coder stores the bit in as little room as those odds allow.
// unsqueeze.js has the same model, and the two must agree to the last bit.

const (
	certain    = 1 << 12 // odds are out of this
	leastState = 1 << 20
	maxCount   = 7
)

// contextMasks each choose some of the last four bytes. The first context also has the two before those.
var contextMasks = [...]uint32{0xffffffff, 0, 0xff, 0xffff, 0xffffff, 0xffffffff, 0xff00, 0xff00ff}

// squeeze returns the content's size, the coder's last state, and then the bytes that it shed.
func squeeze(content []byte) []byte {
	odds := oddsOfOne(content)
	var shed []byte
	state := uint32(leastState)
	for at, ofOne := range slices.Backward(odds) { // so that they come out forwards
		start, share := uint32(0), uint32(ofOne)
		if content[at/8]<<(at%8)>>7 == 0 {
			start, share = share, certain-share
		}
		for ; state >= share*(leastState/certain<<8); state >>= 8 {
			shed = append(shed, byte(state))
		}
		state = state/share*certain + state%share + start
	}
	slices.Reverse(shed)
	return append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(len(content))), state), shed...)
}

// oddsOfOne returns what the model expects of each bit before it has seen it.
func oddsOfOne(content []byte) (all []uint16) {
	const contexts = len(contextMasks)
	squash, stretch := logistic()
	// A slot has 16 bits of odds, 4 that count its uses, and 8 that tell whose it is.
	slots := make([]int32, 1<<22)
	// A context's weight has a part for its slot's count, and a part for the last byte.
	var byCount [maxCount + 1][contexts]int32
	var byByte [256][contexts]int32
	var recent, older uint32
	for _, next := range content {
		var hashes [contexts]uint32
		for i, mask := range contextMasks {
			hash := (recent&mask)*0x2f0b4c47 + uint32(i)*0x3d4d51cb
			if i == 0 {
				hash += (older & 0xffff) * 0x6f4f2a35
			}
			hashes[i] = (hash ^ hash>>15) * 0x2c9277b5
		}
		for known := uint32(1); known < 256; next <<= 1 { // a 1, and then the byte's bits so far
			var seen [contexts]int32
			var sum int64
			for i, hash := range hashes {
				if seen[i] = slots[hash>>10^known]; seen[i]&255 != int32(hash>>2&255|1) {
					seen[i] = 1<<27 | int32(hash>>2&255|1)
				}
				sum += (12000 + int64(byCount[seen[i]>>8&15][i]) + int64(byByte[recent&255][i])) * int64(stretch[seen[i]>>16])
			}
			odds, bit := squash[min(max(sum>>16, -2047), 2047)+2048], int32(next>>7)
			all = append(all, uint16(odds))
			for i, slot := range seen {
				step, own, count := (stretch[slot>>16]*(bit*certain-odds)+2048)>>12, slot>>12, slot>>8&15
				byCount[count][i] += step
				byByte[recent&255][i] += step
				own += (bit*0xffff - own) * 2 / (2*count + 3)
				slots[hashes[i]>>10^known] = own<<12 | min(count+1, maxCount)<<8 | slot&255
			}
			if known = known<<1 | uint32(bit); known >= 256 {
				older, recent = older<<8|recent>>24, recent<<8|known&255
			}
		}
	}
	return all
}

// logistic returns the logistic function and its inverse. Whole numbers make them the same everywhere.
func logistic() (squash, stretch [certain]int32) {
	fine := int64(5800)
	for x := range squash {
		squash[x] = int32(min(max(fine>>12, 1), certain-1))
		fine += fine * (1<<24 - fine) >> 32
	}
	x := int32(0)
	for odds := range int32(certain) {
		for x < certain-1 && squash[x] < odds {
			x++
		}
		stretch[odds] = x - 2048
	}
	return squash, stretch
}
