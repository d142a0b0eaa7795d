package rig

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func (p *parser) fitDisplay(root *entry) error {
	display := root.get("display")
	if display == nil {
		return root.errorf("there is no [display] table; 'pocketcade rig uno-lcd' prints a file to start from")
	}
	kind, err := p.chooseDisplay(display)
	if err != nil {
		return err
	}
	p.Display, p.Touch, p.Wires = Display{Controller: kind.controller, Bus: kind.bus}, kind.touch, slices.Clone(kind.busWires(p.Board))
	for _, wire := range slices.Concat(p.Wires, kind.reserved) {
		p.users[wire.Pin] = user{wire, display.get("part").line}
	}
	if err := cmp.Or(p.chooseGlass(display, kind), p.chooseAddress(display.get("address"), kind)); err != nil {
		return err
	}
	pins := display.get("pins")
	if len(kind.fixed) > 0 && pins != nil {
		return pins.errorf("the pins of a parallel TFT are fixed, for speed: leave pins out")
	}
	if kind.bus == Parallel4 && cmp.Or(pins.get("sda"), pins.get("scl")) != nil {
		return pins.errorf(`for an LCD on an I2C backpack, write bus = "i2c" and leave pins out`)
	}
	return p.connectLines(cmp.Or(pins, &entry{key: "pins", line: display.line, kind: display.kind}), kind.part, string(kind.controller), kind.lines)
}

// connectLines wires the lines of a part as its pins table says. The table may restate the bus's own pins.
func (p *parser) connectLines(pins *entry, part Part, name string, lines []line) error {
	var keys, missing []string
	for _, line := range lines {
		key := strings.ToLower(line.name)
		if keys = append(keys, key); pins.get(key) == nil && !line.optional {
			missing = append(missing, key)
		}
	}
	for _, wire := range p.WiresOf(part) {
		key := strings.ToLower(wire.Line)
		if keys = append(keys, key); pins.get(key) == nil {
			continue
		}
		if pin, err := p.Board.findPin(pins.get(key).text, false); err != nil || pin != wire.Pin {
			return pins.get(key).errorf("%s must be on pin %s of an %s, because the chip's bus is fixed to that pin: leave %s out", wire.Line, wire.Pin, p.Board.Name, key)
		}
	}
	if err := pins.allow(keys...); err != nil {
		return err
	}
	if len(missing) > 0 {
		return pins.errorf("the %s needs a pin for %s: add that to pins = { ... }", name, strings.Join(missing, ", "))
	}
	for i, line := range lines {
		if given := pins.get(keys[i]); line.optional && given != nil && !pinName.MatchString(strings.ToUpper(strings.TrimSpace(given.text))) {
			return given.errorf("%q is not a pin: leave %s out if that line does not go to a pin of the board", clip(given.text), given.key)
		}
		if err := p.connect(pins.get(keys[i]), part, line.name); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) chooseDisplay(display *entry) (displayKind, error) {
	if err := display.allow("part", "bus", "pins", "size", "variant", "offset", "address"); err != nil {
		return displayKind{}, err
	}
	var names []string
	for _, kind := range displayKinds {
		names = append(names, string(kind.controller))
	}
	names = slices.Compact(names)
	part := display.get("part")
	if part == nil {
		return displayKind{}, display.errorf("the display has no part: add a line such as part = %q (the parts are %s)", names[0], strings.Join(names, ", "))
	}
	i, err := part.choose("display part", names)
	if err != nil {
		return displayKind{}, err
	}
	kinds := slices.DeleteFunc(slices.Clone(displayKinds), func(kind displayKind) bool { return string(kind.controller) != names[i] })
	kind := kinds[0]
	if given := display.get("bus"); given != nil {
		buses := []string{"parallel", "spi", "i2c"}
		if i, err = given.choose("bus", buses); err != nil {
			return kind, err
		}
		on := slices.IndexFunc(kinds, func(kind displayKind) bool { return kind.bus.word() == buses[i] })
		if on < 0 {
			return kind, given.errorf("Pocketcade does not drive the %s on %s: if yours is %s, write bus = %[3]q", kind.controller, buses[i], kind.bus.word())
		}
		kind = kinds[on]
	}
	switch {
	case kind.needs == nil || slices.Contains(kind.needs, p.Board.Key):
		return kind, nil
	case kind.bus == Parallel16:
		return kind, part.errorf(`the %s's 16-bit bus needs an %s; for a plug-in 8-bit shield, write part = %q`, kind.controller, Mega.Name, Shield)
	}
	return kind, part.errorf("Pocketcade drives a TFT shield on these boards only: %s", strings.Join(kind.needs, ", "))
}

// chooseGlass reads the display's size, variant and offset.
func (p *parser) chooseGlass(display *entry, kind displayKind) error {
	d := &p.Display
	if len(kind.sizes) > 0 {
		d.Size = kind.sizes[0]
	}
	if size := display.get("size"); size != nil {
		var names []string
		for _, known := range kind.sizes {
			names = append(names, known.String())
		}
		var one, other int16 // modules are sold by either name, 128x160 or 160x128
		_, _ = fmt.Sscanf(strings.ToLower(strings.ReplaceAll(size.text, " ", "")), "%dx%d", &one, &other)
		d.Size = Size{max(one, other), min(one, other)}
		switch {
		case d.Characters() && d.Size == Size{16, 2}:
			d.Size = Size{}
		case d.Characters():
			return size.errorf("Pocketcade drives only the 16x2 LCD")
		case !slices.Contains(kind.sizes, d.Size):
			return size.errorf(`Pocketcade knows no %s of size %q: write size = "%s"`, d.Controller, clip(size.text), strings.Join(names, `" or "`))
		}
	}
	if len(kind.variants) > 0 {
		d.Variant = kind.variants[0]
	}
	if d.Controller == ST7735 && d.Width == d.Height {
		d.Variant = "green" // as nearly all square ones are
	}
	if variant := display.get("variant"); variant != nil && len(kind.variants) == 0 {
		return variant.errorf("the %s has no variants: leave variant out", d)
	} else if variant != nil {
		i, err := variant.choose("variant", kind.variants)
		if err != nil {
			return err
		}
		d.Variant = kind.variants[i]
	}
	return p.chooseOffset(display.get("offset"), kind)
}

// memorySizes has the controllers whose memory is larger than some of their glass.
var memorySizes = map[Controller]Size{ST7735: {162, 132}, ST7789: {320, 240}}

func (p *parser) chooseOffset(offset *entry, kind displayKind) error {
	if offset == nil {
		return nil
	}
	memory, movable := memorySizes[kind.controller]
	if !movable {
		return offset.errorf("the %s takes no offset: leave it out", kind.controller)
	}
	if err := offset.allow("x", "y"); err != nil {
		return err
	}
	x, errX := offset.get("x").number(0, int(memory.Width-p.Display.Width), 0)
	y, errY := offset.get("y").number(0, int(memory.Height-p.Display.Height), 0)
	p.Display.Offset = Offset{true, uint8(x), uint8(y)}
	return cmp.Or(errX, errY)
}

func (p *parser) chooseAddress(address *entry, kind displayKind) error {
	if address == nil {
		return nil
	}
	if kind.bus != I2C {
		return address.errorf(`only a part on I2C has an address: write bus = "i2c", or leave address out`)
	}
	if given, err := address.number(0, 0xff, 0); err == nil && kind.answersAt(uint8(given)) {
		p.Display.Address = uint8(given)
		return nil
	} else if err == nil && given%2 == 0 && kind.answersAt(uint8(given/2)) {
		// Some modules print the address doubled, as it is sent: 0x78 for 0x3c.
		p.Display.Address = uint8(given / 2)
		return nil
	}
	if hex, err := strconv.ParseUint(address.spelling, 16, 8); err == nil && kind.answersAt(uint8(hex)) {
		return address.errorf("%s%x", hexAdvice, hex)
	}
	var ranges []string
	for _, r := range kind.addresses {
		ranges = append(ranges, fmt.Sprintf("%#x to %#x", r[0], r[1]))
	}
	return address.errorf("the address of this part is a number from %s; leave it out, and the board finds it", strings.Join(ranges, ", or "))
}

func (k displayKind) answersAt(address uint8) bool {
	return slices.ContainsFunc(k.addresses, func(r [2]uint8) bool { return address >= r[0] && address <= r[1] })
}
