package aseprite

import "fmt"

// Flags of a layer.
const (
	visibleLayer    = 1
	backgroundLayer = 8
	referenceLayer  = 64 // something to trace over, which is no part of the sprite
)

// The kinds of layer.
const (
	imageLayer = iota
	groupLayer
	tilemapLayer
)

const exportAdvice = "export the sprite as a PNG sheet, and use that"

var blendModes = []string{
	"Normal", "Multiply", "Screen", "Overlay", "Darken", "Lighten", "Color Dodge", "Color Burn", "Hard Light", "Soft Light",
	"Difference", "Exclusion", "Hue", "Saturation", "Color", "Luminosity", "Addition", "Subtract", "Divide",
}

type layer struct {
	number                       int
	name                         string
	shown, isBackground, isGroup bool
	opacity                      int
	// unsupported is reported only if the layer is shown, and has something in it.
	unsupported error
}

func (d *document) readLayer(f *fields) error {
	if len(d.layers) == MaxLayers {
		return fmt.Errorf("it has more than %d layers, which is the limit; %s", MaxLayers, exportAdvice)
	}
	flags, kind, depth := f.word(), f.word(), f.word()
	f.skip(4)
	blend, opacity := f.word(), f.byte()
	f.skip(3)
	l := &layer{
		number: len(d.layers), name: f.text(), opacity: 0xff, isGroup: kind == groupLayer,
		shown: flags&visibleLayer != 0 && flags&referenceLayer == 0, isBackground: flags&backgroundLayer != 0,
	}
	if l.isBackground || l.isGroup && d.flags&groupsHaveOpacity == 0 {
		blend = 0
	} else if d.flags&layersHaveOpacity != 0 {
		l.opacity = opacity
	}
	if feature := l.unsupportedFeature(kind, blend); feature != "" {
		l.unsupported = fmt.Errorf("the layer %.40q %s, which is not supported; hide the layer, or %s", l.name, feature, exportAdvice)
	}

	if depth > len(d.groups) {
		return damaged("a layer is in a group that is not there")
	}
	if d.groups = d.groups[:depth]; depth > 0 {
		group := d.groups[depth-1]
		l.shown = l.shown && group.shown
		if group.unsupported != nil {
			l.unsupported = group.unsupported
		}
	}
	if d.layers = append(d.layers, l); l.isGroup {
		d.groups = append(d.groups, l)
	}
	return nil
}

func (l *layer) unsupportedFeature(kind, blend int) string {
	switch {
	case kind == tilemapLayer:
		return "is a tilemap"
	case kind > tilemapLayer:
		return fmt.Sprint("is of kind ", kind)
	case blend >= len(blendModes):
		return fmt.Sprint("has blend mode ", blend)
	case blend != 0:
		return "has the blend mode " + blendModes[blend]
	case l.isGroup && l.opacity != 0xff:
		return "is a group that is partly see-through"
	}
	return ""
}
