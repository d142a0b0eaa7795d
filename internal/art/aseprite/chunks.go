package aseprite

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
)

// The kinds of chunk that affect how a frame looks. Others, such as tags and slices, are skipped.
const (
	oldPaletteChunk    = 0x0004
	sixBitPaletteChunk = 0x0011
	layerChunk         = 0x2004
	celChunk           = 0x2005
	paletteChunk       = 0x2019
)

// The kinds of cel.
const (
	rawCel = iota
	linkedCel
	compressedCel
)

// document is what a file's chunks say. Its pixels are still packed.
type document struct {
	Sprite
	layers        []*layer
	groups        []*layer // those that the next layer may be in, from the outermost
	frames        []frame
	palette       palette
	hasNewPalette bool
	celPixels     int64
}

type palette struct {
	colors [256]color.NRGBA
	given  bool
}

type frame struct {
	cels    map[int]cel // by the layer's number, for the layers that are shown
	palette *palette
}

// cel is what one layer has in one frame.
type cel struct {
	layer      *layer
	at, size   image.Point
	opacity    int
	z          int // moves it that many layers towards the front
	pixels     []byte
	compressed bool
}

func (c cel) fault(frame int, err error) error {
	return fmt.Errorf("frame %d, layer %.40q: %w", frame+1, c.layer.name, err) // Aseprite counts frames from 1
}

func (f frame) backToFront() []cel {
	return slices.SortedFunc(maps.Values(f.cels), func(a, b cel) int {
		return cmp.Or(cmp.Compare(a.layer.number+a.z, b.layer.number+b.z), cmp.Compare(a.z, b.z))
	})
}

func (s Sprite) parse() (*document, error) {
	d := &document{Sprite: s}
	for range s.Frames {
		if err := d.readFrame(d.body.block()); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *document) readFrame(f fields) error {
	magic, oldCount := f.word(), f.word()
	f.skip(4) // how long the frame is shown
	count := cmp.Or(f.long(), oldCount)
	if f.short {
		return errCutShort
	} else if magic != frameMagic {
		return damaged("a frame is not where it should be")
	}
	cels := map[int]cel{}
	for range count {
		var err error
		switch chunk := f.block(); chunk.word() {
		case layerChunk:
			err = cmp.Or(d.readLayer(&chunk), chunk.check())
		case celChunk:
			err = cmp.Or(d.readCel(&chunk, cels), chunk.check())
		case paletteChunk:
			err = d.readPalette(&chunk)
		case oldPaletteChunk:
			err = d.readOldPalette(&chunk, 255)
		case sixBitPaletteChunk:
			err = d.readOldPalette(&chunk, 63)
		default:
			err = chunk.check()
		}
		if err != nil {
			return err
		}
	}
	colors := d.palette // a later frame may change it
	d.frames = append(d.frames, frame{cels, &colors})
	return nil
}

func (d *document) readCel(f *fields, cels map[int]cel) error {
	number := f.word()
	if _, twice := cels[number]; twice || number >= len(d.layers) {
		return damaged("a cel has no layer of its own")
	}
	c := cel{layer: d.layers[number], at: image.Pt(f.signed(), f.signed()), opacity: f.byte()}
	kind := f.word()
	c.z = f.signed()
	f.skip(5)
	if !c.layer.shown {
		return nil
	} else if c.layer.unsupported != nil {
		return c.layer.unsupported
	}
	switch kind {
	case rawCel, compressedCel:
		c.size, c.compressed = image.Pt(f.word(), f.word()), kind == compressedCel
		c.pixels = f.data
	case linkedCel:
		earlier, found := cel{}, false
		if link := f.word(); link < len(d.frames) {
			earlier, found = d.frames[link].cels[number]
		}
		if !found {
			return c.fault(len(d.frames), damaged("the cel is linked to one that is not there"))
		}
		c.size, c.pixels, c.compressed = earlier.size, earlier.pixels, earlier.compressed
	default:
		return c.fault(len(d.frames), fmt.Errorf("the cel is of a kind (%d) that is not supported; %s", kind, exportAdvice))
	}
	if c.z != 0 && d.flags&groupsHaveOpacity != 0 && slices.ContainsFunc(d.layers, func(l *layer) bool { return l.isGroup }) {
		return c.fault(len(d.frames), fmt.Errorf("a z-index is not supported when groups are composed separately; %s", exportAdvice))
	}
	// Even a small cel takes long to unpack if its data is long.
	if d.celPixels += max(int64(c.size.X)*int64(c.size.Y), int64(len(c.pixels)/4)); d.celPixels > MaxCelPixels {
		return fmt.Errorf("its visible layers have more than %d pixels in all, which is the limit; %s", MaxCelPixels, exportAdvice)
	}
	cels[number] = c
	return nil
}

func (d *document) readPalette(f *fields) error {
	const hasName = 1
	f.skip(4) // how many colours there are in all
	first, last := f.long(), f.long()
	f.skip(8)
	for i := first; i <= min(last, len(d.palette.colors)-1); i++ {
		flags := f.word()
		d.palette.colors[i] = color.NRGBA{byte(f.byte()), byte(f.byte()), byte(f.byte()), byte(f.byte())}
		if flags&hasName != 0 {
			f.text()
		}
	}
	d.palette.given, d.hasNewPalette = true, true
	return f.check()
}

// readOldPalette reads colours whose red, green and blue go up to full.
func (d *document) readOldPalette(f *fields, full int) error {
	if d.hasNewPalette {
		return nil
	}
	light := func() byte { return byte(f.byte() * 255 / full) }
	for packets, i := f.word(), 0; packets > 0 && !f.short; packets-- {
		i += f.byte()
		for range cmp.Or(f.byte(), 256) {
			if c := (color.NRGBA{light(), light(), light(), 0xff}); i < len(d.palette.colors) {
				d.palette.colors[i] = c
			}
			i++
		}
	}
	d.palette.given = true
	return f.check()
}
