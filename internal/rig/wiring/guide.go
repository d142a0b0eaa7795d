// Package wiring tells a maker how to put any rig together: the parts, the
// pins and a diagram. parts.go chooses the parts, and a board is an entry in
// boards.go. Where each wire goes comes from package rig.
package wiring

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/rig"
)

// standIn returns another board that the guide also suits, if there is one.
func (c circuit) standIn() string {
	// Boards differ in what plugs into them, and in how their LED loads its pin.
	if c.pluggedIn() != nil || slices.ContainsFunc(c.rig.Wires, func(wire rig.Wire) bool { return wire.Pin == rig.LEDPin }) {
		return ""
	}
	return c.board.standIn
}

func (c circuit) shoppingList() []string {
	list := []string{"an " + c.rig.Board.Name + " and its USB cable"}
	if other := c.standIn(); other != "" {
		list[0] = "an " + c.rig.Board.Name + " or " + other + ", and its USB cable"
	}
	var extras []string
	for _, f := range c.parts {
		if f.optional {
			extras = append(extras, f.shopping...)
		} else {
			list = append(list, f.shopping...)
		}
	}
	if len(c.nets) > 0 && (c.hasRails() || c.pluggedIn() == nil) {
		list = append(list, fmt.Sprintf("a breadboard and about %d jumper wires", (c.jumpers()+4)/5*5))
	}
	return countRepeats(append(list, extras...))
}

func (c circuit) jumpers() (count int) {
	for _, n := range c.nets {
		count += len(n.leads)
		if n.isRail() {
			count++
		} else if n.socket == "" {
			count--
		}
	}
	return count
}

func countRepeats(items []string) []string {
	counts := map[string]int{}
	items = slices.DeleteFunc(items, func(item string) bool {
		counts[item]++
		return counts[item] > 1
	})
	for i, item := range items {
		if counts[item] > 1 {
			items[i] = fmt.Sprintf("%s (%d of them)", item, counts[item])
		}
	}
	return items
}

// wiredBesides names the parts that need wires although another plugs in, or is empty.
func (c circuit) wiredBesides() string {
	var names []string
	for _, f := range c.parts {
		if !f.plugged && f.line != "" && len(c.rig.WiresOf(f.kind)) > 1 {
			names = append(names, "the "+string(f.kind)+"s")
		} else if !f.plugged {
			names = append(names, "the "+f.name)
		}
	}
	if names = slices.Compact(names); len(names) > 2 {
		return "the other parts"
	}
	return strings.Join(names, " and ")
}

func (c circuit) cautions() []string {
	list := append([]string{"Unplug the USB cable before you fit or move anything."}, c.board.cautions...)
	if other := c.standIn(); other != "" {
		list = append(list, "A "+other+" has its pins in other places, so follow the names printed on the board.")
	}
	for _, f := range c.parts {
		list = append(list, c.partCautions(f)...)
	}
	for _, wire := range c.rig.Reserved() {
		why := fmt.Sprintf("a few manufacturers connect the %s's %s to it", wire.Part, wire.Line)
		if wire.Part == rig.Keypad {
			why = "it controls the keypad shield's backlight, and on many shields setting it high causes a short circuit"
		}
		list = append(list, fmt.Sprintf("Leave %s free: %s.", c.board.pinText(wire.Pin), why))
	}
	for _, wire := range c.rig.Wires {
		list = append(list, c.wireCautions(wire)...)
	}
	return withoutRepeats(list)
}

func withoutRepeats(items []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(items, func(item string) bool {
		defer func() { seen[item] = true }()
		return seen[item]
	})
}

func (c circuit) partCautions(f *fitted) []string {
	templates := f.cautions
	if f.plugged {
		templates = slices.Concat(templates, f.plug.cautions)
	} else if f.plug != nil {
		templates = slices.Concat(templates, f.plug.wiredCautions)
	}
	var list []string
	for _, template := range templates {
		applies := true
		caution := os.Expand(template, func(line string) string {
			pin, ok := c.rig.Pin(f.kind, line)
			applies = applies && ok
			return c.board.pinText(pin)
		})
		if applies {
			list = append(list, caution)
		}
	}
	return list
}

// wireCautions returns those that come of the pin that a wire is on.
func (c circuit) wireCautions(wire rig.Wire) []string {
	owner := slices.IndexFunc(c.parts, func(f *fitted) bool { return !f.plugged && (f.kind == wire.Part || wire.Part == rig.Touch) })
	if owner < 0 || wire.Part == rig.Touch && c.rig.Display.Bus != rig.SPI {
		return nil
	}
	var list []string
	pin := c.board.pinText(wire.Pin)
	if slices.Contains(c.board.uploadPins, wire.Pin) {
		caution := "Take any wire out of ${pin} before you upload, since that pin is also the serial port."
		if own := c.parts[owner].uploadCaution; own != "" {
			caution = own
		}
		list = append(list, strings.ReplaceAll(caution, "${pin}", pin))
	}
	if cover := c.pluggedIn(); cover != nil {
		if cover.plug.lastSD != 0 && cover.plug.firstSD <= wire.Pin && wire.Pin <= cover.plug.lastSD {
			list = append(list, fmt.Sprintf("Leave any SD slot empty: it may share %s with the %s.", pin, wire.Part))
		}
		list = append(list, fmt.Sprintf(
			"If the %s covers %s and GND, solder to its pins from above, or fit a screw-terminal shield under it.", cover.plug.name, pin))
	}
	return list
}
