package art

import (
	"maps"
	"slices"
)

// choosePalette returns at most MaxColors colours, and the index (from 1) that
// stands for each of the counted ones.
func choosePalette(counts map[uint16]int) (palette []uint16, indexOf map[uint16]byte) {
	colors := slices.Sorted(maps.Keys(counts))
	palette = colors
	if len(colors) > MaxColors {
		palette = reduce(colors, counts)
	}
	indexOf = make(map[uint16]byte, len(colors))
	for _, c := range colors {
		index, _ := nearest(palette, c)
		indexOf[c] = byte(index + 1)
	}
	return palette, indexOf
}

// reduce is k-means clustering that keeps to the image's own colours, so flat
// areas stay exact. It uses only integers, to give the same bytes on every
// machine, and does not dither, which would break up the runs.
func reduce(colors []uint16, counts map[uint16]int) []uint16 {
	const maxRounds = 16
	commonest := slices.MaxFunc(colors, func(a, b uint16) int { return counts[a] - counts[b] })
	palette := []uint16{commonest}
	for len(palette) < MaxColors {
		palette = append(palette, worstServed(palette, colors, counts))
	}
	for range maxRounds {
		var clusters [MaxColors][]uint16
		for _, c := range colors {
			index, _ := nearest(palette, c)
			clusters[index] = append(clusters[index], c)
		}
		before := slices.Clone(palette)
		for i, cluster := range clusters {
			palette[i] = centre(cluster, counts)
		}
		if slices.Equal(before, palette) {
			break
		}
	}
	slices.Sort(palette)
	return palette
}

func worstServed(palette, colors []uint16, counts map[uint16]int) (worst uint16) {
	var most int64
	for _, c := range colors {
		_, distance := nearest(palette, c)
		if harm := int64(distance) * int64(counts[c]); harm > most {
			worst, most = c, harm
		}
	}
	return worst
}

// centre returns the member of a cluster that is closest to its mean.
func centre(cluster []uint16, counts map[uint16]int) uint16 {
	var r, g, b, total int
	for _, c := range cluster {
		n := counts[c]
		r, g, b, total = r+n*int(c>>11), g+n*int(c>>5&63), b+n*int(c&31), total+n
	}
	mean := func(sum int) uint16 { return uint16((sum + total/2) / total) }
	index, _ := nearest(cluster, mean(r)<<11|mean(g)<<5|mean(b))
	return cluster[index]
}

// nearest weighs green most and red least, roughly as the eye does.
func nearest(among []uint16, to uint16) (index, distance int) {
	want := from565(to)
	for i, candidate := range among {
		c := from565(candidate)
		r, g, b := int(c.R)-int(want.R), int(c.G)-int(want.G), int(c.B)-int(want.B)
		if d := 2*r*r + 4*g*g + 3*b*b; i == 0 || d < distance {
			index, distance = i, d
		}
	}
	return index, distance
}
